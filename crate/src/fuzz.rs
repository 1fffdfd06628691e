//! An entry for each parser, shared by `make fuzz` and by the seeded tests below. None may panic or hang.

use crate::arcade::Arcade;
use crate::engine::game::Game;
use crate::engine::prelude::*;
use crate::engine::text;
use crate::{breakout, catan, gaia};

const GAMES: [&str; 4] = ["targets", "breakout", "catan", "gaia"];

/// What was read must also run, and be stored in a way that reads again.
fn exercise(game: &mut dyn Game) {
    let mut slices = 0..20;
    game.input(Input::KeyDown(Key::Action), &mut Outbox::default());
    game.tick(3000, &mut || slices.next().is_some(), &mut Outbox::default());
    let stored = game.keep(None).expect("there is nothing to merge");
    game.restore(&stored, &mut Outbox::default()).expect("what we store reads again");
}

fn open(game: &mut dyn Game, bytes: &[u8]) {
    if text::decode(bytes).and_then(|text| game.open("file", &text, &mut Outbox::default())).is_ok() {
        exercise(game);
    }
}

pub fn world(bytes: &[u8]) {
    let Ok(mut loaded) = text::decode(bytes).and_then(|text| gaia::files::load::file(&text, 1)) else { return };
    // A world of millions of cells is legal, and only slow.
    if loaded.world.grid().len() < 20_000 {
        let (mut slices, end_ms) = (0..20, loaded.world.now_ms() + 40_000);
        gaia::rules::turns::run_until(&mut loaded.world, end_ms, &mut || slices.next().is_some(), &mut |_| {});
        gaia::files::export::export(&loaded.world, &loaded.origin);
        gaia::files::save::read(&gaia::files::save::write(&loaded.world, &loaded.origin))
            .expect("what we save reads again");
    }
}

pub fn imagelist(bytes: &[u8]) {
    text::decode(bytes).and_then(|text| gaia::files::imagelist::parse(&text)).ok();
}

pub fn levels(bytes: &[u8]) {
    open(&mut *(breakout::LISTING.create)(1), bytes);
}

/// Layouts, deal files and typed boards.
pub fn catan(bytes: &[u8]) {
    open(&mut *(catan::LISTING.create)(1), bytes);
    catan::files::typed::read_typed(&String::from_utf8_lossy(bytes), 19).ok();
}

pub fn link(bytes: &[u8]) {
    let mut arcade = Arcade::new(1);
    for name in &GAMES[..3] {
        if arcade.enter(name, &String::from_utf8_lossy(bytes)).is_ok() {
            exercise(&mut *arcade.cabinet(name).game);
        }
    }
}

/// Records and boards. A stored world is a save, which `world` covers.
pub fn stored(bytes: &[u8]) {
    for listing in [crate::targets::LISTING, breakout::LISTING, catan::LISTING] {
        let mut game = (listing.create)(1);
        if game.restore(&String::from_utf8_lossy(bytes), &mut Outbox::default()).is_ok() {
            exercise(&mut *game);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;

    const AWKWARD: [&str; 16] = [
        "",
        "-1",
        "0",
        "2047",
        "4294967296",
        "99999999999999999999",
        "\n",
        " ",
        ":",
        ",",
        "[",
        "]",
        "\"",
        "é",
        ".",
        "null",
    ];

    /// A sample with a few stretches replaced by awkward words or by other parts of itself.
    fn mangled(sample: &str, seed: u64) -> Vec<u8> {
        let (mut random, original) =
            (Random::new(seed, "test", 0), std::fs::read(format!("{}/{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap());
        let mut bytes = original[..original.len().min(6000)].to_vec();
        for _ in 0..=random.below(3) {
            let (start, other) = (random.index(bytes.len()), &original[random.index(original.len())..]);
            let new =
                if random.below(4) == 0 { &other[..other.len().min(12)] } else { random.pick(&AWKWARD).as_bytes() };
            bytes.splice(start..bytes.len().min(start + random.index(3)), new.iter().copied());
        }
        bytes
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn no_mangled_input_panics(seed: u64) {
            for sample in ["assets/gaia.sav", "assets/worlds/gatherers.sav", "tests/fixtures/sections.sav", "tests/fixtures/tagged.sav", "tests/fixtures/gaia-v1.json"] {
                world(&mangled(sample, seed));
            }
            imagelist(&mangled("tests/fixtures/imagelist", seed));
            levels(&mangled("assets/campaign.levels", seed));
            ["assets/catan_layout.in", "tests/fixtures/deal.txt"].iter().for_each(|sample| catan(&mangled(sample, seed)));
            link(&mangled("tests/fixtures/link.txt", seed));
            GAMES[..3].iter().for_each(|game| stored(&mangled(&format!("tests/fixtures/{game}-v1.json"), seed)));
        }
    }
}
