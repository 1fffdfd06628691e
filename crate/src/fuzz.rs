//! Entries for `make fuzz` and for the seeded tests below. Whatever they are given, none may panic or hang.

use serde::Deserialize;
use serde_json::Value;

use crate::arcade::{Visitor, each_game};
use crate::engine::cabinet::{AnyCabinet, Cabinet, Request};
use crate::engine::game::Game;
use crate::engine::sketch::Sketch;
use crate::sorter::{self, Verdict};

/// A line of a script. `tests/fixtures/scripts/` has one for each game, with every command in it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Enter(String),
    Command(Value),
    Input(Value),
    WaitMs(u16),
    Draw(Value),
    Open(String),
    Reload,
}

/// One game, driven as the page drives it.
struct Driver {
    new: fn() -> Box<dyn AnyCabinet>,
    cabinet: Box<dyn AnyCabinet>,
    now_ms: f64,
}

fn is_refused(effects: &str) -> bool {
    effects.contains(r#"{"refuse":{"subject""#)
}

impl Driver {
    /// Returns whether the game took the step.
    fn take(&mut self, step: Step) -> bool {
        let (cabinet, now_ms) = (&mut self.cabinet, self.now_ms);
        !is_refused(&match step {
            Step::Enter(query) => cabinet.serve(Request::Enter { query: &query }),
            Step::Command(command) => cabinet.serve(Request::Command(&command.to_string())),
            Step::Input(input) => cabinet.serve(Request::Input { input: &input.to_string(), now_ms }),
            Step::Open(text) => cabinet.serve(Request::Open { name: "file", bytes: text.as_bytes(), doubt: None }),
            Step::WaitMs(ms) => return self.wait(ms),
            Step::Reload => return self.reload(),
            Step::Draw(surface) => {
                let mut effects = String::new();
                Sketch::of(|painter| effects = cabinet.serve(Request::Draw { surface: &surface.to_string(), painter }));
                effects
            }
        })
    }

    /// In long frames, with little time for work: a huge world or run is legal, and only slow.
    fn wait(&mut self, ms: u16) -> bool {
        for _ in 0..ms.div_ceil(400) {
            let mut slices = 0..2;
            self.now_ms += f64::from(ms.min(400));
            self.cabinet.serve(Request::Tick { now_ms: self.now_ms, budget: &mut || slices.next().is_some() });
        }
        true
    }

    /// Whatever a game stores must open again.
    fn reload(&mut self) -> bool {
        let effects: Vec<Value> =
            serde_json::from_str(&self.cabinet.serve(Request::StoreOver(None))).expect("effects are JSON");
        self.cabinet = (self.new)();
        for stored in effects.iter().filter_map(|effect| effect.get("store")) {
            let text = stored.get("text").unwrap_or(stored).as_str().expect("what is stored is text");
            let effects = self.cabinet.serve(Request::Restore(text));
            assert!(!is_refused(&effects), "{effects}");
        }
        self.take(Step::Enter(String::new()))
    }

    /// What was taken must also run, draw and be stored.
    fn exercise(&mut self) {
        self.take(Step::Input(serde_json::json!({"key_down": "action"})));
        self.wait(3000);
        self.take(Step::Draw("screen".into()));
        serde_json::from_str::<Value>(&self.cabinet.state()).expect("the state is JSON");
        self.reload();
    }
}

fn with_each_driver(drive: &mut dyn FnMut(&str, Driver)) {
    struct Each<'a>(&'a mut dyn FnMut(&str, Driver));
    impl Visitor for Each<'_> {
        fn visit<G: Game>(&mut self) {
            let new: fn() -> Box<dyn AnyCabinet> = || Box::new(Cabinet::<G>::new(1));
            self.0(G::NAME, Driver { new, cabinet: new(), now_ms: 0.0 });
        }
    }
    each_game(&mut Each(drive));
}

/// A file of any kind, in the game that the sorter gives it to.
pub fn file(bytes: &[u8]) {
    let Verdict::Open { game, doubt, .. } = sorter::sort("file", bytes.len(), bytes) else { return };
    with_each_driver(&mut |name, mut driver| {
        let open = Request::Open { name: "file", bytes, doubt: doubt.clone() };
        if name == game && !is_refused(&driver.cabinet.serve(open)) {
            driver.take(Step::Command("export".into()));
            // Sixteen times as fast, a world reaches its slowest timers.
            driver.take(Step::Command(serde_json::json!({"speed": 64})));
            driver.exercise();
        }
    });
}

pub fn link(bytes: &[u8]) {
    with_each_driver(&mut |_, mut driver| {
        if driver.take(Step::Enter(String::from_utf8_lossy(bytes).into())) {
            driver.exercise();
        }
    });
}

pub fn stored(bytes: &[u8]) {
    with_each_driver(&mut |_, mut driver| {
        if !is_refused(&driver.cabinet.serve(Request::Restore(&String::from_utf8_lossy(bytes)))) {
            driver.exercise();
        }
    });
}

/// A game's name, and then its steps, a line each.
pub fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    with_each_driver(&mut |name, mut driver| {
        if text.starts_with(name) {
            text.lines().filter_map(|line| serde_json::from_str(line).ok()).for_each(|step| _ = driver.take(step));
            driver.exercise();
        }
    });
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ts_rs::{Config, TS};

    use super::*;
    use crate::engine::game::{CommandOf, SurfaceOf};
    use crate::engine::random::Random;
    use crate::engine::testing::{project_file, seeded};

    const FILES: [&str; 9] = [
        "assets/gaia.sav",
        "assets/worlds/gatherers.sav",
        "assets/campaign.levels",
        "assets/catan_layout.in",
        "tests/fixtures/sections.sav",
        "tests/fixtures/tagged.sav",
        "tests/fixtures/gaia-v1.json",
        "tests/fixtures/imagelist",
        "tests/fixtures/deal.txt",
    ];
    const NUMBERS: [&str; 8] = ["-1", "0", "1", "7", "30", "255", "4294967295", "99999999999999999999"];
    const MARKS: [&str; 12] = ["", "2047", "\n", " ", ":", ",", "[", "]", "\"", "é", ".", "null"];

    fn script_of(game: &str) -> String {
        project_file(&format!("tests/fixtures/scripts/{game}.txt"))
    }

    /// A sample with a few stretches replaced by awkward words or by other parts of itself.
    fn mangled(sample: &str, random: &mut Random) -> Vec<u8> {
        let original = project_file(sample).into_bytes();
        let mut bytes = original[..original.len().min(6000)].to_vec();
        for _ in 0..=random.below(3) {
            let (start, other) = (random.index(bytes.len()), &original[random.index(original.len())..]);
            let choices =
                [&other[..other.len().min(12)], random.pick(&NUMBERS).as_bytes(), random.pick(&MARKS).as_bytes()];
            bytes.splice(start..bytes.len().min(start + random.index(3)), random.pick(&choices).iter().copied());
        }
        bytes
    }

    /// Steps of a script in any order, with some of their numbers changed.
    fn scrambled(game: &str, random: &mut Random) -> String {
        let script = script_of(game);
        let steps: Vec<_> = script.lines().skip(1).collect();
        let chosen: String = (0..40).flat_map(|_| ["\n", random.pick(&steps)]).collect();
        let runs = chosen
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .map(|run| str::from_utf8(run).unwrap());
        let changed = runs
            .map(|run| if run.parse::<u32>().is_ok() && random.below(5) == 0 { random.pick(&NUMBERS) } else { run });
        [game].into_iter().chain(changed).collect()
    }

    #[test]
    fn each_script_is_taken_whole_and_has_every_command_and_surface() {
        struct Check;
        impl Visitor for Check {
            fn visit<G: Game>(&mut self) {
                // In a declaration, the variants' names are what stands in quotation marks.
                let config = Config::new();
                for (step, declaration) in
                    [("command", CommandOf::<G>::decl(&config)), ("draw", SurfaceOf::<G>::decl(&config))]
                {
                    for variant in declaration.split('"').skip(1).step_by(2) {
                        let script = script_of(G::NAME).replace('{', "");
                        assert!(script.contains(&format!("\"{step}\":\"{variant}\"")), "{}: {variant}", G::NAME);
                    }
                }
            }
        }
        each_game(&mut Check);
        with_each_driver(&mut |game, mut driver| {
            for line in script_of(game).lines().skip(1) {
                assert!(driver.take(serde_json::from_str(line).unwrap()), "{game}: {line}");
            }
        });
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn no_mangled_file_link_or_record_panics(seed: u64) {
            let random = &mut Random::new(seed, "test", 0);
            FILES.iter().for_each(|sample| file(&mangled(sample, random)));
            link(&mangled("tests/fixtures/link.txt", random));
            with_each_driver(&mut |game, _| stored(&mangled(&format!("tests/fixtures/{game}-v1.json"), random)));
        }

        #[test]
        fn no_commands_inputs_drawing_or_reloads_in_any_order_panic(seed: u64) {
            let random = &mut Random::new(seed, "test", 0);
            with_each_driver(&mut |game, _| script(scrambled(game, random).as_bytes()));
        }
    }
}
