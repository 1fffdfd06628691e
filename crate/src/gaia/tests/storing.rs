//! Kept worlds: what is stored and when, and what a second opening does to it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::page::{current_save, empty, kept, kept_names, last_contents, place, player, stored_contents};
use crate::engine::game::Game;
use crate::engine::input::{Input, Key};
use crate::engine::testing::{Player, project_file};
use crate::gaia::Gaia;

pub(super) const WORLD: &str = "background grass 5 5\nminer m 0 0 2 900 100";
pub(super) const OWN_RULES: &str =
    "background grass 5 5\ngaia rules 1\nkind rabbit\n starts on 20% of the cells\n always: wander";
pub(super) const GAME: &str =
    "background grass 5 5\ngaia rules 1\nkind hero\n starts on 10% of the cells\n always: follow the keys";
pub(super) const STORE: &str = r#""store""#;

pub(super) fn read_requests(player: &Player<Gaia>) -> Vec<Value> {
    player.effects("view").into_iter().filter_map(|view| view.get("read_contents").cloned()).collect()
}

/// Stands in for the shell, which finds the contents that it was given under the key that the game asks for.
pub(super) fn answer_read(player: &mut Player<Gaia>, stored: &[Value]) {
    let request = read_requests(player).pop().unwrap();
    let contents = &stored.iter().find(|stored| stored["key"] == request["key"]).unwrap()["contents"];
    player.command(&json!({"contents_read": {"request": request, "contents": contents}}).to_string());
}

pub(super) fn resumed_in_another_tab(player: &mut Player<Gaia>) -> Player<Gaia> {
    player.command(STORE);
    let mut tab = player.another_tab("");
    tab.command(r#""prepare""#);
    answer_read(&mut tab, &stored_contents(player));
    tab
}

pub(super) fn rename_newest(player: &mut Player<Gaia>, name: &str) {
    let item = kept(player)[0]["item"].clone();
    player.command(&json!({"rename_kept": {"item": item, "name": name}}).to_string());
}

pub(super) fn run(player: &mut Player<Gaia>, seconds: u32) {
    (0..10 * seconds).for_each(|_| player.wait(100));
}

#[test]
fn a_sample_is_not_kept_and_an_own_world_is_kept_before_it_is_replaced() {
    let mut player = Player::new(Gaia::new(1), "");
    player.wait(10_000);
    player.open(WORLD).unwrap();
    assert!(player.effects("store").is_empty());
    for command in [r#""pause""#, r#""default_world""#] {
        player.command(command);
    }
    assert_eq!((kept_names(&mut player), &last_contents(&player)["paused"]), (vec![json!("file")], &json!(true)));
    player.wait(10_000);
    assert_eq!(player.effects("store").len(), 1);
}

#[test]
fn a_samples_game_is_kept_from_its_first_move() {
    let mut player = Player::new(Gaia::new(1), "");
    let _ = player.game.session.open_sample(&project_file("assets/worlds/vault.sav")).unwrap();
    player.wait(400);
    player.input(Input::Blur);
    assert!(kept_names(&mut player).is_empty());
    player.press(Key::Action);
    player.press(Key::Right);
    player.wait(400);
    player.input(Input::Blur);
    assert_eq!(kept_names(&mut player).len(), 1);
}

#[test]
fn each_row_replaces_the_last_one_has_its_contents_and_says_whether_more_than_time_has_passed() {
    let mut player = player(WORLD);
    player.wait(100);
    player.wait(5000);
    let [first, second] = &stored_contents(&player)[..] else { panic!() };
    let rows = player.storage.rows().settled;
    assert!(rows.len() == 1 && second["key"] == rows[0].key && first["key"] != rows[0].key);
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
    assert!(player.effects("store").len() == 2 && stored_contents(&player)[1]["has_edits"] == true);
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
    let whole = current_save(&player);
    while player.effects("store").is_empty() {
        player.wait(1000);
    }
    let parts = parts(&player);
    let stored = stored_contents(&player).remove(0);
    assert!(parts.len() > 1 && parts[0]["is_first"] == true);
    assert!(stored["is_in_parts"] == true && stored["has_edits"] == true);
    let texts = parts.iter().map(|part| &part["text"]).chain([&stored["contents"]["save"]]);
    assert!(texts.map(|text| text.as_str().unwrap()).collect::<String>() == whole);
    player.command(STORE);
    assert_eq!((stored_contents(&player).len(), player.storage.rows().settled.len()), (2, 1));
}

#[test]
fn a_resumed_world_has_its_name_notes_pause_and_charts_and_stays_one_world() {
    let csv = |player: &mut Player<Gaia>| {
        player.command(r#""save_census""#);
        player.effects("download").pop().unwrap()["text"].as_str().unwrap().to_string()
    };
    let mut before = player(&format!("{WORLD}\nore twice 0 0 900"));
    run(&mut before, 7);
    before.command(r#""pause""#);
    let mut after = resumed_in_another_tab(&mut before);
    assert_eq!((after.state(), csv(&mut after)), (before.state(), csv(&mut before)));
    assert!(after.view("world")["notes"][0]["line"] == 3 && after.view("readings")["paused"] == true);
    for tab in [&mut before, &mut after] {
        tab.command(r#""pause""#);
        run(tab, 3);
    }
    assert_eq!((csv(&mut after), csv(&mut after).lines().count()), (csv(&mut before), 12));
    after.catch_up();
    assert_eq!(kept_names(&mut after), ["file"]);
}

#[test]
fn one_file_is_one_world_until_it_is_changed_and_two_of_one_name_can_be_told_apart() {
    let mut player = Player::new(Gaia::new(1), "");
    for _ in 0..2 {
        player.open(WORLD).unwrap();
        assert!(player.state()["time_ms"] == 0 && player.view("world")["previous"].is_null());
        run(&mut player, 3);
    }
    let mut player = player.reload("");
    player.open(WORLD).unwrap();
    place(&mut player, "gorgon", 3, 3);
    player.open(WORLD).unwrap();
    player.open(OWN_RULES).unwrap();
    player.command(STORE);
    assert_eq!(kept_names(&mut player), ["file (3)", "file (2)", "file"]);
}

#[test]
fn a_new_name_that_another_world_has_gets_the_number() {
    let mut player = player(WORLD);
    for text in [OWN_RULES, GAME] {
        player.command(STORE);
        rename_newest(&mut player, "Pond");
        player.open(text).unwrap();
    }
    player.command(STORE);
    assert_eq!(kept_names(&mut player), ["file", "Pond (2)", "Pond"]);
}

#[test]
fn a_world_that_has_been_played_or_has_run_for_long_is_not_replaced_by_its_file() {
    let changes: [fn(&mut Player<Gaia>); 2] = [|player| player.press(Key::Left), |player| run(player, 10)];
    for change in changes {
        let mut player = player(GAME);
        change(&mut player);
        run(&mut player, 1);
        player.open(GAME).unwrap();
        player.command(STORE);
        assert_eq!(kept_names(&mut player), ["file (2)", "file"]);
    }
}

#[test]
fn moves_under_a_held_arrow_make_a_new_revision_after_each_store() {
    let mut player = player(GAME);
    player.input(Input::KeyDown(Key::Left));
    let edits_after_a_second = |player: &mut Player<Gaia>| {
        player.wait(1000);
        player.command(STORE);
        kept(player)[0]["item"]["revision"]["edits"].clone()
    };
    assert_ne!(edits_after_a_second(&mut player), edits_after_a_second(&mut player));
    player.input(Input::KeyUp(Key::Left));
    assert_eq!(edits_after_a_second(&mut player), edits_after_a_second(&mut player));
}

#[test]
fn a_tapped_step_that_comes_after_a_store_makes_a_new_revision() {
    let mut player = player(GAME);
    player.press(Key::Left);
    let [at_the_tap, after_the_step, later] = [0, 3000, 3000].map(|ms| {
        player.wait(ms);
        player.command(STORE);
        kept(&mut player)[0]["item"]["revision"]["edits"].clone()
    });
    assert_ne!(at_the_tap, after_the_step);
    assert_eq!(after_the_step, later);
}

#[test]
fn a_world_that_is_left_lets_go_of_its_arrow() {
    let mut player = player(GAME);
    player.input(Input::KeyDown(Key::Left));
    player.open(WORLD).unwrap();
    player.command(r#""go_back""#);
    let world = player.game.session.world();
    assert!(world.has_player() && world.steering.held.is_none());
}

#[test]
fn a_file_of_rules_that_replaces_the_users_own_goes_on_one_copy_of_the_world() {
    let mut player = player(OWN_RULES);
    player.call(|game, out| game.open("fox.rules", "gaia rules 1\nkind fox\n always: stroll", out)).unwrap();
    let own = current_save(&player);
    for act in ["stroll", "vanish"] {
        let rules = format!("gaia rules 1\nkind rabbit\n always: {act}");
        player.call(|game, out| game.open("teacher.rules", &rules, out)).unwrap();
    }
    player.command(STORE);
    let stored = stored_contents(&player);
    let mut later = player.reload("");
    assert_eq!(kept_names(&mut later), ["file with teacher.rules", "file"]);
    let item = kept(&mut later)[1]["item"].clone();
    later.command(&json!({ "open_kept": item }).to_string());
    answer_read(&mut later, &stored);
    assert_eq!(current_save(&later), own);
}

#[test]
fn the_world_before_can_be_renamed_comes_back_paused_and_is_not_offered_once_it_is_deleted() {
    let mut player = player(WORLD);
    for command in [r#""pause""#, r#""default_world""#] {
        player.command(command);
    }
    let item = kept(&mut player)[0]["item"].clone();
    player.command(&json!({"rename_kept": {"item": item, "name": "Pond"}}).to_string());
    let stored = stored_contents(&player);
    answer_read(&mut player, &stored);
    assert_eq!(last_contents(&player), stored[0]["contents"]);
    player.command(r#""go_back""#);
    assert!(player.view("world")["name"] == "Pond" && player.view("readings")["paused"] == true);

    player.command(r#""default_world""#);
    assert_eq!((kept_names(&mut player), &player.view("world")["previous"]), (vec![json!("Pond")], &json!("Pond")));
    player.command(&json!({"delete_kept": item}).to_string());
    assert!(player.view("world")["previous"].is_null() && kept(&mut player).is_empty());
}

#[test]
fn an_item_has_the_size_of_its_world_and_a_small_picture_in_its_shape() {
    for (cols, rows, width, height) in [(3, 2, 3, 2), (400, 200, 56, 28), (1, 2048, 1, 56)] {
        let mut player = empty(cols, rows);
        player.command(STORE);
        let thumbnail = &kept(&mut player)[0]["thumbnail"];
        assert!(thumbnail["cols"] == cols && thumbnail["rows"] == rows && thumbnail["width"] == width);
        assert_eq!(BASE64_STANDARD.decode(thumbnail["rgba"].as_str().unwrap()).unwrap().len(), 4 * width * height);
    }
}

#[test]
fn a_kept_world_is_asked_for_once_and_not_over_an_opened_file() {
    let resumes = |mut player: Player<Gaia>| {
        for _ in 0..2 {
            player.command(r#""prepare""#);
        }
        read_requests(&player).len()
    };
    let mut with_file = player(WORLD);
    with_file.command(STORE);
    assert_eq!([with_file.another_tab(""), with_file].map(resumes), [1, 0]);
}

/// A world that is too large to store within a frame, and that has run for a second since it was last stored.
fn large_running_world() -> Player<Gaia> {
    let mut player =
        player("background grass 99 99\ngaia rules 2\nkind ant\nstarts on 70% of the cells\nalways: stroll");
    player.command(r#""store""#);
    player.wait(500);
    player.wait(500);
    player
}

/// The save that the shell has last been given, put together from its parts.
fn save_from_parts(player: &Player<Gaia>) -> String {
    let parts: Vec<_> = player.effects("view").into_iter().filter_map(|view| view.get("save_part").cloned()).collect();
    let first = parts.iter().rposition(|part| part["is_first"] == true).unwrap();
    let ending = last_contents(player)["save"].take();
    parts[first..].iter().map(|part| &part["text"]).chain([&ending]).map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn a_large_world_that_has_only_run_is_stored_in_parts_as_it_is_left_with_or_without_frames() {
    let leavings: [fn(&mut Player<Gaia>); 2] =
        [|player| player.input(Input::Blur), |player| player.command(r#""default_world""#)];
    for (leave, has_frames) in leavings.into_iter().zip([false, true]) {
        let mut player = large_running_world();
        let as_left = current_save(&player);
        leave(&mut player);
        assert_eq!(stored_contents(&player).len(), 1);
        for _ in 0..30 {
            if has_frames { player.wait(16) } else { player.command(r#""store_part""#) }
        }
        assert!(stored_contents(&player).len() == 2 && save_from_parts(&player) == as_left);
    }
}

#[test]
fn a_large_world_is_stored_at_once_if_it_has_edits_or_the_page_is_closing_or_another_is_left() {
    for commands in [
        &[r#"{"renewal":false}"#, r#""default_world""#][..],
        &[r#""default_world""#, r#""store""#],
        &[r#""default_world""#; 2],
    ] {
        let mut player = large_running_world();
        commands.iter().for_each(|command| player.command(command));
        assert!(last_contents(&player)["save"].as_str().unwrap().contains(r#""time_ms":1000"#), "{commands:?}");
    }
}
