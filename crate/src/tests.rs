//! What holds for every game.

mod contract;
mod layers;

use crate::arcade::{Visitor, each_game};
use crate::engine::collection::item::read_items;
use crate::engine::game::Game;
use crate::engine::host::{AnyHost, GameHost, Request};
use crate::engine::recording::Recording;
use crate::engine::testing::{Storage, project_file};

#[test]
fn a_bad_link_is_refused_and_the_game_opens_all_the_same() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self, name: &str) {
            let mut host = GameHost::<G>::new(1);
            let effects = host.handle(Request::Enter { query: "seed=x&date=x" }, 0);
            let refusal = r#"{"refuse":{"subject":"request","reason":"#;
            assert!(
                effects.contains(refusal) && effects.contains("“x”") && effects.contains(r#"{"view":"#),
                "{effects}"
            );
            let screen = Recording::of(|painter| _ = host.handle(Request::Draw { surface: "\"screen\"", painter }, 0));
            assert!(!screen.rects.is_empty(), "{name}");
        }
    }
    each_game(&mut Check);
}

#[test]
fn a_link_from_older_rules_opens_with_a_notice_and_one_from_newer_rules_is_refused() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self, name: &str) {
            let answer = |version: u32| {
                let query = &format!("rules={version}&seed=7&beat=4321");
                let effects = GameHost::<G>::new(1).handle(Request::Enter { query }, 0);
                (effects.contains(r#"{"notice":"#), effects.contains(r#"{"refuse":"#))
            };
            let current = G::RULES_VERSION;
            let answers = [0, current, current + 1].map(answer);
            assert_eq!(answers, [(true, false), (false, false), (false, true)], "{name}");
        }
    }
    each_game(&mut Check);
}

/// Each fixture was written by the first release to have its format, and must never be changed.
#[test]
fn the_first_version_of_each_stored_format_opens_whole_and_a_newer_one_is_left_alone() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self, name: &str) {
            // Gaia's own fixtures are saves, and its items are those of its list of worlds.
            let name = if name == "gaia" { "worlds" } else { name };
            let stored = project_file(&format!("tests/fixtures/{name}-v1.json"));
            let again = Storage::with_text(&stored).text::<G::ItemData>();
            let version = &serde_json::from_str::<serde_json::Value>(&again).unwrap()["version"];
            assert_eq!(again, project_file(&format!("tests/fixtures/{name}-v{version}.json")));

            let newer = stored.replace("\"version\":1", "\"version\":99");
            assert!(read_items::<G::ItemData>(&newer).is_err_and(|fault| fault.message.contains("version 99")));
            let storage = Storage::with_text(&newer);
            let tab = storage.open_tab::<G>("");
            assert_eq!((tab.effects("unreadable").len(), &storage.rows().temporary[0].text), (1, &newer));
        }
    }
    each_game(&mut Check);
}
