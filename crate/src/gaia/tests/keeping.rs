//! What the browser is asked to keep, and an author's sprites.

use serde_json::{Value, json};

use crate::engine::game::Game;
use crate::engine::input::Input;
use crate::engine::paint::Sprite;
use crate::engine::testing::Player;
use crate::gaia::Gaia;

const WORLD: &str = "background grass 0 0\nminer m 0 0 2 900 100";

fn opened() -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    player.open(WORLD).unwrap();
    player
}

fn last_record(player: &Player<Gaia>) -> Value {
    player.effects("store").pop().unwrap()
}

fn wears_own_sprite(player: &Player<Gaia>) -> bool {
    player.sketch().sprites.iter().any(|sprite| matches!(sprite, Sprite::Image(0)))
}

#[test]
fn a_sample_is_not_kept_and_an_own_world_is_kept_before_it_is_replaced() {
    let mut player = Player::new(Gaia::new(1), "");
    player.wait(10_000);
    player.open(WORLD).unwrap();
    assert!(player.effects("store").is_empty());
    [r#""pause""#, r#"{"sample":"ocean"}"#].into_iter().for_each(|command| player.command(command));
    let record = last_record(&player);
    assert_eq!((&record["name"], &record["paused"]), (&json!("file"), &json!(true)));
    player.wait(10_000);
    assert_eq!(player.effects("store").len(), 1);
}

#[test]
fn each_record_replaces_the_last_one_that_was_written() {
    let mut player = opened();
    player.wait(100);
    let first = last_record(&player);
    player.wait(5000);
    let second = last_record(&player);
    assert_eq!((&first["replaces"], &second["replaces"]), (&Value::Null, &first["key"]));
    player.command(&json!({"not_stored": {"key": second["key"], "replaces": second["replaces"]}}).to_string());
    player.wait(1);
    player.input(Input::Blur);
    let third = last_record(&player);
    assert!(third["key"] != second["key"] && third["replaces"] == first["key"]);
}

#[test]
fn a_kept_world_is_asked_for_once_and_not_over_an_opened_file() {
    let resumes = |mut player: Player<Gaia>| {
        (0..2).for_each(|_| player.command(r#""arrive""#));
        player.effects("view").iter().filter(|view| *view == "resume").count()
    };
    assert_eq!([Player::new(Gaia::new(1), ""), opened()].map(resumes), [1, 0]);
}

#[test]
fn pictures_are_matched_to_an_imagelist_and_stay_with_their_world() {
    let mut player = opened();
    player.open("miner ./images/Miner.bmp\nore art/ore.png\nvein lost.png").unwrap();
    player.command(r#"{"offer_pictures":["p/old/miner.bmp","p/Images/miner.bmp","p/ore.png","p/almost.png"]}"#);
    let decode = player.view("decode");
    let found: Vec<_> = decode["frames"].as_array().unwrap().iter().map(|frame| frame["picture"].as_u64()).collect();
    assert_eq!(found, [Some(1), Some(2), None]);

    player.command(
        &json!({"dress": {"world": decode["world"], "id": 7, "faults": [null, "broken", "missing"]}}).to_string(),
    );
    let panel = player.view("world");
    assert_eq!(panel["sprite_note"], "Using 1 of the author's 3 images.");
    assert!(panel["notes"][1]["message"].as_str().unwrap().starts_with("imagelist, line 3: lost.png is missing"));
    assert!(wears_own_sprite(&player) && last_record(&player)["wardrobe"] == 7);

    player.command(r#"{"sample":"miners"}"#);
    assert_eq!((wears_own_sprite(&player), player.view("wardrobes")), (false, json!({"worn": null, "spare": 7})));
    player.command(r#""go_back""#);
    assert!(wears_own_sprite(&player));
}
