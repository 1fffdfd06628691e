//! Kept worlds: what is stored and when, and what other tabs and a second opening do to it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::page::{
    current_save, edit_rules, empty, kept, kept_names, last_contents, pixel, place, player, stored_contents,
};
use crate::engine::game::Game;
use crate::engine::input::{Input, Key, Point};
use crate::engine::testing::{Player, project_file};
use crate::gaia::Gaia;

const WORLD: &str = "background grass 5 5\nminer m 0 0 2 900 100";
const OWN_RULES: &str = "background grass 5 5\ngaia rules 1\nkind rabbit\n starts on 20% of the cells\n always: wander";
const GAME: &str =
    "background grass 5 5\ngaia rules 1\nkind hero\n starts on 10% of the cells\n always: follow the keys";
const STORE: &str = r#""store""#;

fn read_requests(player: &Player<Gaia>) -> Vec<Value> {
    player.effects("view").into_iter().filter_map(|view| view.get("read_contents").cloned()).collect()
}

/// Stands in for the shell, which finds the contents that it was given under the key that the game asks for.
fn answer_read(player: &mut Player<Gaia>, stored: &[Value]) {
    let request = read_requests(player).pop().unwrap();
    let contents = &stored.iter().find(|stored| stored["key"] == request["key"]).unwrap()["contents"];
    player.command(&json!({"contents_read": {"request": request, "contents": contents}}).to_string());
}

fn resumed_in_another_tab(player: &mut Player<Gaia>) -> Player<Gaia> {
    player.command(STORE);
    let mut tab = player.another_tab("");
    tab.command(r#""prepare""#);
    answer_read(&mut tab, &stored_contents(player));
    tab
}

fn rename_newest(player: &mut Player<Gaia>, name: &str) {
    let item = kept(player)[0]["item"].clone();
    player.command(&json!({"rename_kept": {"item": item, "name": name}}).to_string());
}

fn run(player: &mut Player<Gaia>, seconds: u32) {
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
fn a_tab_follows_another_that_has_edited_its_world_or_run_it_well_ahead() {
    let changes: [fn(&mut Player<Gaia>); 2] = [|player| place(player, "gorgon", 3, 3), |player| run(player, 20)];
    for change in changes {
        let mut first = player(WORLD);
        let mut second = resumed_in_another_tab(&mut first);
        run(&mut second, 1);
        second.command(STORE);
        first.catch_up();
        first.wait(0);
        assert!(read_requests(&first).is_empty(), "a second's lead is no reason to jump");

        change(&mut second);
        second.command(STORE);
        first.catch_up();
        first.wait(0);
        answer_read(&mut first, &stored_contents(&second));
        assert_eq!((first.state(), kept(&mut first).len()), (second.state(), 1));
    }
}

#[test]
fn two_tabs_that_edit_one_world_at_once_keep_both_results_under_names_that_differ() {
    let mut first = player(WORLD);
    let mut second = resumed_in_another_tab(&mut first);
    for (tab, kind) in [(&mut first, "gorgon"), (&mut second, "blacksmith")] {
        place(tab, kind, 3, 3);
        tab.command(STORE);
    }
    let mut tabs = [first, second];
    for tab in &mut tabs {
        tab.catch_up();
        tab.wait(0);
        let open = kept(tab).into_iter().find(|world| world["is_open"] == true).unwrap();
        assert_eq!(open["name"], tab.view("world")["name"]);
        assert_eq!(tab.effects("notice").len(), usize::from(open["name"] == "file (2)"));
        assert!(read_requests(tab).iter().all(|request| request["purpose"] == "resume"));
    }
    assert_ne!(tabs[0].view("world")["name"], tabs[1].view("world")["name"]);
    let [ours, theirs] = tabs.each_mut().map(kept_names);
    assert_eq!(ours, theirs);
}

#[test]
fn another_tabs_edit_does_not_cut_a_stroke_short_and_both_are_kept() {
    let mut first = player(WORLD);
    let mut second = resumed_in_another_tab(&mut first);
    let at = pixel(&first, 2, 2);
    first.command(r#"{"tool":{"kind":"blacksmith"}}"#);
    first.input(Input::Press(Point(at.x, at.y)));
    place(&mut second, "gorgon", 3, 3);
    second.command(STORE);
    first.catch_up();
    first.wait(0);
    assert!(read_requests(&first).is_empty());
    first.input(Input::Release(Point(at.x, at.y)));
    first.command(STORE);
    assert_eq!(kept_names(&mut first), ["file", "file (2)"]);
}

#[test]
fn one_file_or_link_is_one_world_until_it_is_changed_and_two_of_one_name_can_be_told_apart() {
    let mut author = player(WORLD);
    author.command(r#""share""#);
    let link = author.view("shared")["query"].as_str().unwrap().to_string();
    for by_link in [false, true] {
        let open = |player: &mut Player<Gaia>| if by_link { player.enter(&link) } else { player.open(WORLD) }.unwrap();
        let mut player = Player::new(Gaia::new(1), "");
        for _ in 0..2 {
            open(&mut player);
            assert!(player.state()["time_ms"] == 0 && player.view("world")["previous"].is_null());
            run(&mut player, 3);
        }
        let mut player = player.reload("");
        open(&mut player);
        place(&mut player, "gorgon", 3, 3);
        open(&mut player);
        player.open(OWN_RULES).unwrap();
        player.command(STORE);
        assert_eq!(kept_names(&mut player), ["file (3)", "file (2)", "file"]);
    }
}

#[test]
fn a_link_that_is_opened_again_goes_on_with_its_world_however_long_that_has_run() {
    let mut author = player(WORLD);
    author.command(r#""share""#);
    let link = author.view("shared")["query"].as_str().unwrap().to_string();
    let mut first = Player::new(Gaia::new(1), &link);
    run(&mut first, 60);
    first.command(STORE);
    let mut again = first.another_tab(&link);
    again.wait(0);
    answer_read(&mut again, &stored_contents(&first));
    assert_eq!((again.state(), kept(&mut again).len()), (first.state(), 1));
}

#[test]
fn neither_running_nor_a_new_name_in_another_tab_ends_an_undo_history_or_moves_a_paused_world() {
    let preparations: [fn(&mut Player<Gaia>); 2] =
        [|player| place(player, "gorgon", 3, 3), |player| player.command(r#""pause""#)];
    for prepare in preparations {
        let mut first = player(WORLD);
        prepare(&mut first);
        let mut second = resumed_in_another_tab(&mut first);
        second.game.session.current_mut().set_paused(false);
        run(&mut second, 30);
        rename_newest(&mut second, "Pond");
        first.catch_up();
        first.wait(0);
        assert!(read_requests(&first).is_empty() && first.view("world")["name"] == "Pond");
    }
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
fn a_tab_that_has_missed_an_edit_as_well_as_a_new_name_takes_the_world_over() {
    let mut first = player(WORLD);
    let mut second = resumed_in_another_tab(&mut first);
    place(&mut second, "gorgon", 3, 3);
    rename_newest(&mut second, "Pond");
    first.catch_up();
    first.wait(0);
    answer_read(&mut first, &stored_contents(&second));
    assert_eq!(first.state(), second.state());
}

#[test]
fn a_new_name_outlasts_the_running_and_the_next_edit_of_a_tab_that_had_not_heard_of_it() {
    let mut running = player(WORLD);
    let mut other = resumed_in_another_tab(&mut running);
    rename_newest(&mut other, "Pond");
    assert_eq!(stored_contents(&other).pop().unwrap()["has_edits"], true, "leaving the page must wait for the name");
    run(&mut running, 9);
    running.catch_up();
    place(&mut running, "gorgon", 3, 3);
    running.command(STORE);
    assert_eq!(kept_names(&mut running.reload("")), ["Pond"]);
}

#[test]
fn an_unfinished_card_outlasts_another_tabs_edit() {
    let mut first = player(OWN_RULES);
    let mut second = resumed_in_another_tab(&mut first);
    first.command(r#"{"show_rules":"rabbit"}"#);
    edit_rules(&mut first, "rabbit", json!({"add_rule": "make a KIND"}));
    let cards = first.view("rules")["rules"].take();
    assert!(cards[0]["unfinished"].is_string());
    place(&mut second, "rabbit", 3, 3);
    second.command(STORE);
    first.catch_up();
    first.wait(0);
    answer_read(&mut first, &stored_contents(&second));
    assert_eq!((first.state(), &first.view("rules")["rules"]), (second.state(), &cards));
}

/// A paused tab, and another that has run its world for twelve seconds more.
fn paused_tab_and_one_far_ahead() -> [Player<Gaia>; 2] {
    let mut paused = player(WORLD);
    paused.command(r#""pause""#);
    let mut ahead = resumed_in_another_tab(&mut paused);
    ahead.command(r#""pause""#);
    run(&mut ahead, 12);
    ahead.command(STORE);
    paused.catch_up();
    paused.wait(0);
    [paused, ahead]
}

#[test]
fn a_paused_tab_that_is_far_behind_catches_up_once_it_runs_and_asks_only_once() {
    let [mut behind, ahead] = paused_tab_and_one_far_ahead();
    behind.command(r#""pause""#);
    run(&mut behind, 1);
    assert_eq!(read_requests(&behind).len(), 1);
    answer_read(&mut behind, &stored_contents(&ahead));
    assert_eq!(behind.state(), ahead.state());
}

#[test]
fn an_edit_in_a_tab_that_is_far_behind_leaves_the_further_run_beside_it() {
    let [mut behind, mut ahead] = paused_tab_and_one_far_ahead();
    for x in [2, 3] {
        place(&mut behind, "gorgon", x, 3);
        behind.command(STORE);
    }
    ahead.catch_up();
    ahead.wait(0);
    behind.wait(0);
    assert_eq!(kept_names(&mut ahead), ["file (2)", "file"]);
    assert!(behind.view("world")["name"] == "file (2)" && behind.effects("notice").len() == 1);
    assert!(read_requests(&ahead).iter().all(|request| request["purpose"] == "resume"));
}

#[test]
fn a_new_name_in_a_tab_that_is_far_behind_goes_on_the_further_run() {
    let [mut behind, ahead] = paused_tab_and_one_far_ahead();
    rename_newest(&mut behind, "Pond");
    answer_read(&mut behind, &stored_contents(&ahead));
    assert_eq!((kept_names(&mut behind), &behind.view("world")["name"]), (vec![json!("Pond")], &json!("Pond")));
    assert_eq!(last_contents(&behind)["save"], last_contents(&ahead)["save"]);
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
fn a_game_that_has_been_played_is_kept_beside_its_long_run_in_a_tab_that_has_not_heard_of_it() {
    let mut played = player(GAME);
    let mut idle = resumed_in_another_tab(&mut played);
    played.press(Key::Left);
    run(&mut played, 1);
    played.command(STORE);
    run(&mut idle, 30);
    assert_eq!(stored_contents(&played).pop().unwrap()["has_edits"], false, "playing doesn't hold the page");
    let save = current_save(&played);
    played.catch_up();
    assert_eq!((kept_names(&mut played).len(), read_requests(&played)), (2, Vec::new()));
    let item = kept(&mut played)[1]["item"].clone();
    let mut later = played.another_tab("");
    later.command(&json!({ "open_kept": item }).to_string());
    answer_read(&mut later, &stored_contents(&played));
    assert_eq!(current_save(&later), save);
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
fn fresh_starts_of_a_file_do_not_add_up_to_replace_its_long_run_elsewhere() {
    let mut restarted = player(WORLD);
    let mut elsewhere = resumed_in_another_tab(&mut restarted);
    run(&mut elsewhere, 30);
    elsewhere.command(STORE);
    for _ in 0..5 {
        restarted.call(|game, out| game.open("file", WORLD, out)).unwrap();
        run(&mut restarted, 8);
        restarted.command(STORE);
    }
    assert_eq!(kept_names(&mut restarted).len(), 1);
    restarted.catch_up();
    assert_eq!(kept_names(&mut restarted).len(), 2);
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
fn a_world_that_another_tab_has_deleted_runs_on_and_is_kept_again_only_if_it_is_edited() {
    let mut player = player(WORLD);
    player.command(STORE);
    let mut other = player.another_tab("");
    let item = kept(&mut other)[0]["item"].clone();
    other.command(&json!({ "delete_kept": item }).to_string());
    player.catch_up();
    run(&mut player, 10);
    assert!(kept(&mut player).is_empty() && player.view("world")["name"] == "file");
    place(&mut player, "gorgon", 3, 3);
    player.command(STORE);
    assert_eq!(kept_names(&mut player), ["file"]);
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
