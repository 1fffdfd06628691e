//! One kept world in two tabs, or on two devices.

use serde_json::json;

use super::page::{
    current_save, edit_rules, kept, kept_names, last_contents, pixel, place, player, send, stored_contents, tap,
};
use super::storing::{
    GAME, OWN_RULES, STORE, WORLD, answer_read, read_requests, rename_newest, resumed_in_another_tab, run,
};
use super::{count, sample_text};
use crate::engine::game::Game;
use crate::engine::input::{Input, Key, Point};
use crate::engine::testing::Player;
use crate::gaia::Gaia;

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
fn a_tab_that_is_editing_a_games_start_goes_on_doing_so_when_another_plays_it() {
    let mut editor = player(&sample_text("my-game"));
    send(&mut editor, json!("edit_start"));
    let mut other = resumed_in_another_tab(&mut editor);
    send(&mut other, json!("play"));
    tap(&mut other, "*U");
    other.command(STORE);
    editor.catch_up();
    editor.wait(0);
    answer_read(&mut editor, &stored_contents(&other));
    place(&mut editor, "crate", 1, 1);
    editor.command(STORE);
    other.catch_up();
    other.wait(0);
    answer_read(&mut other, &stored_contents(&editor));
    send(&mut other, json!("play"));
    assert_eq!((count(other.game.session.world(), "crate"), kept(&mut other).len()), (1, 1));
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
fn a_game_waits_in_the_other_tab_once_it_is_steered_or_paused() {
    let moves: [fn(&mut Player<Gaia>); 2] = [|player| player.press(Key::Left), |player| player.command(r#""pause""#)];
    for make_move in moves {
        let mut played = player(GAME);
        let mut idle = resumed_in_another_tab(&mut played);
        make_move(&mut played);
        run(&mut played, 1);
        played.command(STORE);
        idle.catch_up();
        idle.wait(0);
        answer_read(&mut idle, &stored_contents(&played));
        run(&mut idle, 30);
        assert_eq!(idle.state()["time_ms"], played.state()["time_ms"]);
    }
}
