use super::*;
use crate::engine::game::{POSTER, SCREEN};
use crate::engine::testing::Sketch;

fn asset(name: &str) -> String {
    std::fs::read_to_string(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_file_goes_to_its_game_by_its_content_and_a_faulty_one_to_the_nearest() {
    for (text, game) in [
        (asset("assets/campaign.levels"), "breakout"),
        ("Level:\nAda\n".into(), "breakout"),
        (asset("assets/catan_layout.in"), "catan"),
        ("1 2 3 4 5\n".into(), "catan"),
        ("0 ore 6\n1 ore 8\n".into(), "catan"),
        ("ore 6\nwheat 8\nsheep 4\nwood 3\nbrick 9\nore 5\n".into(), "catan"),
        (asset("assets/gaia.sav"), "gaia"),
        (asset("assets/worlds/forest.sav"), "gaia"),
        ("ore 6 8\n".into(), "gaia"),
        ("miner m 9999 1\n".into(), "gaia"),
        ("miner images/miner1.bmp\n".into(), "gaia"),
    ] {
        assert_eq!(recognise(&text), Ok(game), "{text:.40}");
    }
    assert!(recognise("Dear diary,\nnothing happened.").unwrap_err().message.contains("Gaia world"));
}

#[test]
fn every_game_draws_without_changing_and_survives_a_bad_link() {
    let mut arcade = Arcade::new(1);
    assert_eq!(arcade.state(), r#"{"game":null}"#);
    for Listing { name, .. } in GAMES {
        assert!(arcade.enter(name, "seed=x").is_err() && arcade.take_effects().is_some());
        let state = arcade.state();
        for surface in [SCREEN, POSTER] {
            let mut sketch = Sketch::default();
            arcade.cabinet(name).game.draw(surface, &mut sketch);
            assert!(!sketch.rects.is_empty());
        }
        assert_eq!(arcade.state(), state);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&state).unwrap()["game"], name);
    }
}

/// The fixtures were written by the first release, and must never be changed.
#[test]
fn the_first_version_of_each_stored_format_opens_whole_and_a_newer_one_is_left_alone() {
    for Listing { name, create, .. } in GAMES {
        let (stored, mut game) = (asset(&format!("tests/fixtures/{name}-v1.json")), create(1));
        game.restore(&stored, &mut Outbox::default()).unwrap();
        assert_eq!(game.keep(None).unwrap(), stored);
        let newer = stored.replace("\"version\":1", "\"version\":99");
        assert!(game.restore(&newer, &mut Outbox::default()).unwrap_err().message.contains("version 99"));
        assert!(name == "gaia" || game.keep(Some(&newer)).is_err());
    }
}
