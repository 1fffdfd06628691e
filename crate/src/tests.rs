//! What holds for every game.

mod contract;
mod rooms;

use crate::arcade::{Visitor, each_game};
use crate::engine::cabinet::{AnyCabinet, Cabinet, Request};
use crate::engine::game::Game;
use crate::engine::sketch::Sketch;
use crate::engine::testing::{Player, project_file, stores_anything};

#[test]
fn a_bad_link_is_refused_and_the_game_opens_all_the_same() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self) {
            let mut cabinet = Cabinet::<G>::new(1);
            let effects = cabinet.serve(Request::Enter { query: "seed=x&date=x" });
            let refusal = r#"{"refuse":{"subject":"request","reason":"#;
            assert!(
                effects.contains(refusal) && effects.contains("“x”") && effects.contains(r#"{"view":"#),
                "{effects}"
            );
            let screen = Sketch::of(|painter| _ = cabinet.serve(Request::Draw { surface: "\"screen\"", painter }));
            assert!(!screen.rects.is_empty(), "{}", G::NAME);
        }
    }
    each_game(&mut Check);
}

/// Each fixture was written by the first release to have its format, and must never be changed.
#[test]
fn the_first_version_of_each_stored_format_opens_whole_and_a_newer_one_is_left_alone() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self) {
            if !stores_anything(G::NAME) {
                return;
            }
            let stored = project_file(&format!("tests/fixtures/{}-v1.json", G::NAME));
            let mut player = Player::new(G::new(1), "");
            player.game.restore(&stored, &mut player.out).unwrap();
            let again = player.store_over(None).unwrap();
            let version = &serde_json::from_str::<serde_json::Value>(&again).unwrap()["version"];
            assert_eq!(again, project_file(&format!("tests/fixtures/{}-v{version}.json", G::NAME)));
            let newer = stored.replace("\"version\":1", "\"version\":99");
            assert!(player.game.restore(&newer, &mut player.out).unwrap_err().message.contains("version 99"));
            assert!(G::NAME == "gaia" || player.store_over(Some(&newer)).is_err());
        }
    }
    each_game(&mut Check);
}
