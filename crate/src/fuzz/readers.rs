//! An entry for each reader alone. With no game around them they try hundreds of times as many cases, and each checks
//! that what was read can be written and read again.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::breakout::files::level_file;
use crate::catan::files::readers::{catanatron, deal, layout, position, typed};
use crate::catan::rules::board::layout::Layout;
use crate::catan_play::files::{link, record_file};
use crate::catan_play::rules::VERSION;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::setup::Setup;
use crate::engine::daily::day::Day;
use crate::engine::diagnostic::Reading;
use crate::engine::link::Link;
use crate::file_detection::decoding;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::stored::{save, save_writer, saved_start};
use crate::gaia::files::{image_check, imagelist, load, rules_text, world_link};
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::start::Start;
use crate::gaia::rules::turns::run_until;
use crate::{breakout, catan, daily, puzzle, targets};

const RUN_MS: u64 = 2500;
/// A larger world is read but not run, as a valid one would take most of the fuzzer's time.
const MOST_CELLS_RUN: usize = 5000;

/// Runs a world for a moment, and checks that its save and its start open.
fn run_and_reopen(Loaded { mut world, origin, .. }: Loaded) {
    if world.grid().len() > MOST_CELLS_RUN {
        return;
    }
    let start = saved_start::write(&Start::of(&world), &origin);
    assert_eq!(saved_start::read_start(&start).err(), None);
    let mut slices = 0..20;
    let end_ms = world.now_ms() + RUN_MS;
    run_until(&mut world, end_ms, &mut || slices.next().is_some(), &mut |_| {});
    assert_eq!(save::read(&save_writer::write(&world, &origin)).err(), None);
}

/// A world in any dialect, a game's maps, or a save.
pub(super) fn world(bytes: &[u8]) {
    if let Ok(loaded) = decoding::plain_text(bytes).and_then(|text| load::file(&text, 1)) {
        run_and_reopen(loaded);
    }
}

/// What a link's `start` unpacks to. No mutation of the link itself would get past its checksum.
pub(super) fn start(bytes: &[u8]) {
    if let Ok(loaded) = saved_start::read(&String::from_utf8_lossy(bytes)) {
        run_and_reopen(loaded);
    }
}

/// A file of rules, with its drawings and its game.
pub(super) fn rules(bytes: &[u8]) {
    let mut loaded = load::empty(12, 12, Cast::Miners, 1).expect("that is a small world");
    let Ok(Reading { value: change, .. }) = load::rules(&String::from_utf8_lossy(bytes), &loaded.world) else { return };
    change.apply(&mut loaded.world);
    let text = rules_text::write(&loaded.world, &kind_lists::listed(&loaded.world, &loaded.origin));
    assert_eq!(rules_text::read(&text, &loaded.world).err(), None);
    run_and_reopen(loaded);
}

/// An image's header.
pub(super) fn picture(bytes: &[u8]) {
    image_check::fault_of(&BASE64_STANDARD.encode(bytes), bytes.len() as u64);
}

pub(super) fn imagelist(bytes: &[u8]) {
    if let Ok(list) = imagelist::parse(&String::from_utf8_lossy(bytes)) {
        list.notes();
    }
}

/// A layout, a deal, typed tiles, a position or a game of Catanatron's.
pub(super) fn catan(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let base = Layout::base();
    _ = layout::read(&text);
    _ = deal::read_deal(&text, &base);
    _ = typed::read_typed(&text, base.all_tiles().count());
    _ = position::read(&text);
    _ = catanatron::read(&text);
}

/// A game of Catan, as a file or as a link's query.
pub(super) fn record(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let fresh = Setup::deal(1, 4, Level::default());
    let read_link = |query: &str| link::read(&Link::parse(VERSION, query)?, &fresh).map(|contents| contents.shared);
    let from_file = record_file::read(&text, &fresh).ok().map(|reading| reading.value);
    let Some(game) = from_file.or_else(|| read_link(text.trim_end()).ok()?) else { return };
    let reread = record_file::read(&record_file::write(&game), &fresh).expect("a written record opens").value;
    assert!(reread.table.record().moves == game.table.record().moves);
    assert_eq!(read_link(&link::to_record(&game)).err(), None);
}

pub(super) fn levels(bytes: &[u8]) {
    let Ok(set) = level_file::parse(&String::from_utf8_lossy(bytes)) else { return };
    let levels: Vec<_> = set.levels.into_iter().map(Into::into).collect();
    let reread = level_file::parse(&level_file::write(&levels)).expect("a written set opens").levels;
    assert!(reread.iter().map(|level| &level.cells).eq(levels.iter().map(|level| &level.cells)));
}

/// A link's query, in every game's reader that needs no game open.
pub(super) fn query(bytes: &[u8]) {
    let Ok(link) = Link::parse(u32::MAX, String::from_utf8_lossy(bytes).trim_end()) else { return };
    _ = targets::files::link::read(&link);
    _ = breakout::files::link::read(&link, 16);
    _ = catan::files::links::read(&link);
    _ = world_link::read(&link);
    _ = puzzle::files::linked_piece_count(&link);
    _ = daily::files::link::read(&link, Day::new(2026, 3, 8).expect("that is a date"));
    daily::files::link::read_stars(&link);
}
