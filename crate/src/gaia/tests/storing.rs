//! What the browser is asked to keep.

use serde_json::{Value, json};

use super::page::{empty, last_record, place, player};
use crate::engine::game::Game;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::files::stored::save_writer;

const WORLD: &str = "background grass 0 0\nminer m 0 0 2 900 100";
const STORE: &str = r#""store""#;

#[test]
fn a_sample_is_not_kept_and_an_own_world_is_kept_before_it_is_replaced() {
    let mut player = Player::new(Gaia::new(1), "");
    player.wait(10_000);
    player.open(WORLD).unwrap();
    assert!(player.effects("store").is_empty());
    for command in [r#""pause""#, r#""default_world""#] {
        player.command(command);
    }
    let record = last_record(&player);
    assert_eq!((&record["name"], &record["paused"]), (&json!("file"), &json!(true)));
    player.wait(10_000);
    assert_eq!(player.effects("store").len(), 1);
}

#[test]
fn each_record_replaces_the_last_one_and_says_whether_more_than_time_has_passed() {
    let mut player = player(WORLD);
    player.wait(100);
    let first = last_record(&player);
    player.wait(5000);
    let second = last_record(&player);
    assert_eq!((&first["replaces"], &second["replaces"]), (&Value::Null, &first["key"]));
    assert!(second["id"] == first["id"] && second["key"] != first["key"]);
    assert!(first["has_edits"] == true && second["has_edits"] == false);
}

#[test]
fn an_edit_of_a_large_world_waits_to_be_stored_unless_it_is_asked_for() {
    let mut player = empty(2000, 2000);
    player.command(STORE);
    place(&mut player, "gorgon", 1000, 1000);
    player.wait(100);
    assert_eq!(player.effects("store").len(), 1);
    for _ in 0..2 {
        player.command(STORE);
    }
    assert!(player.effects("store").len() == 2 && last_record(&player)["has_edits"] == true);
}

#[test]
fn a_large_world_is_stored_in_parts_as_it_was_when_they_began_and_an_edit_begins_them_anew() {
    let mut player =
        player(&(0..3000).map(|x| format!("miner m {} {} 2 900 100\n", x % 300, x / 300 * 9)).collect::<String>());
    let parts = |player: &Player<Gaia>| {
        player.effects("view").into_iter().filter_map(|view| view.get("save_part").cloned()).collect::<Vec<_>>()
    };
    let wait_for_first_part = |player: &mut Player<Gaia>| {
        player.out.effects.clear();
        while parts(player).is_empty() {
            player.wait(50);
        }
    };
    wait_for_first_part(&mut player);
    place(&mut player, "gorgon", 150, 40);
    wait_for_first_part(&mut player);
    let whole = save_writer::write(player.game.session.world(), player.game.session.current().origin());
    while player.effects("store").is_empty() {
        player.wait(1000);
    }
    let parts = parts(&player);
    let record = last_record(&player);
    assert!(
        parts.len() > 1 && parts[0]["is_first"] == true && record["is_in_parts"] == true && record["has_edits"] == true
    );
    assert!(parts.iter().chain([&record]).map(|part| part["text"].as_str().unwrap()).collect::<String>() == whole);
    player.command(STORE);
    assert_eq!(last_record(&player)["replaces"], record["key"]);
}

#[test]
fn a_restored_world_has_its_name_notes_and_pause_and_continues_its_record() {
    let mut before = player(&format!("{WORLD}\nore twice 0 0 900"));
    for command in [r#""pause""#, STORE] {
        before.command(command);
    }
    let record = last_record(&before);
    let mut after = Player::new(Gaia::new(2), "");
    after.game.restore(record["text"].as_str().unwrap(), &mut after.out).unwrap();
    after.command(&json!({"restored": record}).to_string());
    assert_eq!(after.state(), before.state());
    assert_eq!(after.view("world")["notes"][0]["line"], 3);
    let next = last_record(&after);
    assert!(next["replaces"] == record["key"] && next["paused"] == true && next["has_edits"] == false);
}

#[test]
fn the_world_before_can_be_renamed_comes_back_paused_and_is_not_offered_once_it_is_deleted() {
    let mut player = player(WORLD);
    for command in [r#""pause""#, r#""default_world""#] {
        player.command(command);
    }
    let id = player.view("open_worlds")["previous"].clone();
    player.command(&json!({"renamed": {"id": id, "name": "Pond"}}).to_string());
    player.command(r#""go_back""#);
    assert!(player.view("world")["name"] == "Pond" && player.view("readings")["paused"] == true);

    for command in [r#""default_world""#, r#"{"deleted":"another"}"#] {
        player.command(command);
    }
    assert_eq!(player.view("world")["previous"], "Pond");
    player.command(&json!({"deleted": id}).to_string());
    assert!(player.view("world")["previous"].is_null());
}

#[test]
fn a_record_has_the_size_of_its_world_and_a_small_picture_in_its_shape() {
    for (cols, rows, width, height) in [(3, 2, 3, 2), (400, 200, 56, 28), (1, 2048, 1, 56)] {
        let mut player = empty(cols, rows);
        player.command(STORE);
        let thumbnail = &last_record(&player)["thumbnail"];
        assert!(thumbnail["cols"] == cols && thumbnail["rows"] == rows && thumbnail["width"] == width);
        assert_eq!(thumbnail["rgba"].as_array().unwrap().len(), 4 * width * height);
    }
}

#[test]
fn a_kept_world_is_asked_for_once_and_not_over_an_opened_file() {
    let resumes = |mut player: Player<Gaia>| {
        for _ in 0..2 {
            player.command(r#""prepare""#);
        }
        player.effects("view").iter().filter(|view| *view == "resume").count()
    };
    assert_eq!([Player::new(Gaia::new(1), ""), player(WORLD)].map(resumes), [1, 0]);
}
