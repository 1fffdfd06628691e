//! Games outlast reloads, tabs, links and files.

use serde_json::{Value, json};

use super::visit::{Tab, started};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan_play::files::stored::Stored;
use crate::catan_play::session::choices::Choice;
use crate::engine::collection::item::read_items;
use crate::engine::testing::{Storage, project_file};

fn assert_survives_reload(tab: Tab) -> Tab {
    let before = (tab.record(), tab.play().game.unfinished, tab.view("turn")["picker"].take());
    let tab = tab.reloaded();
    assert_eq!((tab.record(), tab.play().game.unfinished, tab.view("turn")["picker"].take()), before);
    tab
}

#[test]
fn a_game_that_is_reloaded_after_every_step_is_the_same_game() {
    let fields = "seed=8&level=medium&players=3";
    let mut steady = started(fields);
    steady.play_to_review();
    let mut reloaded = started(fields);
    while reloaded.is_in_play() {
        reloaded.step();
        reloaded = reloaded.reloaded();
    }
    assert_eq!(reloaded.record(), steady.record());
}

#[test]
fn a_reload_comes_back_to_a_half_made_pick_offer_trade_or_discard() {
    let mut tab = started("seed=2&level=medium&seat=1");
    let spot = tab.play().choices()[0];
    tab.tap(spot);
    tab.tap(spot);
    let mut tab = assert_survives_reload(tab);
    assert!(matches!(tab.play().choices()[0], Choice::Pick(_)));
    tab.send(json!("cancel"));

    tab.play_until(|play| play.game.unfinished.bot_offer.is_some());
    let mut tab = assert_survives_reload(tab);
    tab.send(json!("trade"));
    let mut tab = assert_survives_reload(tab);
    assert_eq!(tab.view("turn")["picker"].as_array().unwrap().len(), 2);

    // A player who only rolls and ends soon has too many cards.
    while !(tab.play().game.is_players_move() && tab.play().game.table.phase() == Some(Phase::Discard)) {
        if tab.play().game.may_play(Move::End) { tab.send(json!("proceed")) } else { tab.step() }
    }
    let card = Hand::one(tab.play().game.hand().cards().next().unwrap());
    tab.pick_cards("give", card);
    assert_eq!(assert_survives_reload(tab).play().game.picker().unwrap().cards.give, card);
}

#[test]
fn a_roll_that_was_never_stored_comes_out_the_same_again() {
    let mut tab = started("seed=4");
    for _ in 0..5 {
        tab.play_until_legal(|chosen| chosen == Move::Roll);
        let mut earlier: Tab = Storage::with_text(&tab.stored_text()).open_tab(&tab.address());
        for copy in [&mut tab, &mut earlier] {
            copy.prepare(Move::Roll);
            copy.send(json!("proceed"));
            copy.wait(500);
        }
        assert_eq!(earlier.record(), tab.record());
    }
}

#[test]
fn a_second_tab_follows_the_game_with_the_moves_that_are_taken_back() {
    let mut first = started("seed=5&level=medium");
    let mut second = first.another_tab("mode=play");
    let road = first.play_until_legal(|chosen| matches!(chosen, Move::Road(_)));
    first.prepare(road);
    first.send(json!("proceed"));
    second.catch_up();
    let built = second.record();
    assert_eq!(built, first.record());
    second.send(json!("undo"));
    first.catch_up();
    assert!(first.record() == second.record() && first.record() != built);
}

#[test]
fn a_game_that_another_tab_deletes_goes_on_and_is_kept_again() {
    let mut playing = started("seed=5");
    playing.play_until_legal(|chosen| chosen == Move::Roll);
    let mut other = playing.another_tab("mode=play&seed=6");
    other.send(json!({ "delete_game": other.view("setup")["games"][0]["id"] }));
    playing.catch_up();
    playing.step();
    assert_survives_reload(playing);
}

fn restore(tab: &mut Tab, backup: &str) {
    for item in read_items::<Stored>(backup).unwrap() {
        tab.call(|game, _| game.session.collection().restore(item, false));
    }
}

fn listed_games(tab: &mut Tab) -> Vec<Value> {
    tab.send(json!("new_game"));
    tab.view("setup")["games"].as_array().unwrap().clone()
}

fn delete_and_restore(tab: &mut Tab, backup: &str) {
    let id = listed_games(tab)[0]["id"].clone();
    tab.send(json!({ "delete_game": id }));
    assert!(listed_games(tab).is_empty());
    restore(tab, backup);
    tab.send(json!({ "open_game": id }));
}

#[test]
fn a_game_that_is_deleted_and_restored_is_kept_as_it_goes_on() {
    let mut tab = started("seed=5&level=medium&players=3");
    let backup = tab.stored_text();
    for _ in 0..2 {
        delete_and_restore(&mut tab, &backup);
        tab.play_until_legal(|chosen| chosen == Move::End);
        tab = assert_survives_reload(tab);
    }
    tab.play_to_review();
    tab.run_workers();
    let games = listed_games(&mut tab.reloaded());
    assert!(games.len() == 1 && games[0]["detail"].as_str().unwrap().contains("% lost a move"), "{games:?}");
}

#[test]
fn a_restored_game_does_not_replace_a_copy_that_was_played_further() {
    let mut first = started("seed=5&level=medium&players=3");
    let (backup, address) = (first.stored_text(), first.address());
    let mut second: Tab = Storage::with_text(&backup).open_tab(&address);
    second.play_until_legal(|chosen| chosen == Move::End);
    let further = second.record();
    delete_and_restore(&mut first, &backup);

    restore(&mut second, &first.stored_text());
    restore(&mut first, &second.stored_text());
    for mut device in [first, second] {
        device.enter(&address).unwrap();
        assert_eq!(device.record(), further);
        device.step();
        let mut device = assert_survives_reload(device);
        assert_eq!(listed_games(&mut device).len(), 1);
        delete_and_restore(&mut device, &backup);
    }
}

#[test]
fn a_deletion_that_comes_to_light_late_leaves_a_game_that_was_played_further() {
    let mut playing = started("seed=5&level=medium&players=3");
    let mut other = playing.another_tab("mode=play");
    let id = listed_games(&mut other)[0]["id"].clone();
    let unaware = Storage::with_text(&playing.stored_text());
    other.send(json!({ "delete_game": id }));
    playing = unaware.open_tab("mode=play");
    playing.play_to_review();

    other.storage.put(unaware.rows().settled);
    assert_eq!(other.reload(&playing.address()).record(), playing.record());
}

#[test]
fn an_average_loss_is_that_of_the_ending_that_is_kept() {
    let mut first = started("seed=5&level=medium&players=3");
    let mut second: Tab = Storage::with_text(&first.stored_text()).open_tab("mode=play");
    second.play_until_legal(|chosen| matches!(chosen, Move::Road(_)));
    second.send(json!("proceed"));
    for device in [&mut first, &mut second] {
        device.play_until(|play| play.game.table.winner().is_some());
    }
    assert_ne!(first.record(), second.record());

    restore(&mut second, &first.stored_text());
    restore(&mut first, &second.stored_text());
    let [ours, theirs] = [first, second].map(|mut device| {
        device.send(json!("new_game"));
        device.run_workers();
        listed_games(&mut device)
    });
    assert_eq!(ours, theirs);
}

#[test]
fn a_review_leaves_its_game_as_it_was_stored() {
    let mut tab = started("seed=5&level=medium&players=3");
    tab.play_until(|play| play.game.table.winner().is_some());
    let unreviewed = listed_games(&mut tab)[0].clone();
    tab.wait(60_000);
    tab.run_workers();
    let reviewed = listed_games(&mut tab)[0].clone();
    assert!(reviewed["saved_at"] == unreviewed["saved_at"] && reviewed["detail"] != unreviewed["detail"]);
}

#[test]
fn a_friends_link_a_bad_file_and_a_new_game_leave_an_unfinished_game_in_the_list() {
    let mut tab = started("seed=5");
    tab.play_until_legal(|chosen| chosen == Move::End);
    let unfinished = tab.record();
    assert!(tab.open("{\"moves\": [").is_err() && tab.enter("mode=play&seed=5&players=9").is_err());
    assert_eq!(tab.record(), unfinished);

    tab.enter("mode=play&seed=5").unwrap();
    tab.send(json!("start"));
    tab.send(json!("new_game"));
    tab.send(json!({ "open_game": tab.view("setup")["games"][1]["id"] }));
    assert_eq!(tab.record(), unfinished);
}

#[test]
fn a_result_and_its_average_loss_are_kept_though_the_review_is_left_at_once() {
    let mut tab = started("seed=5&level=medium&players=3");
    tab.play_until(|play| play.game.table.winner().is_some());
    let mut tab = tab.reload("mode=play");
    tab.run_workers();
    let setup = tab.reload("mode=play").view("setup");
    assert!(setup["results"][0].as_str().unwrap().ends_with(" of 1"));
    assert!(setup["games"][0]["detail"].as_str().unwrap().contains("% lost a move"));
    assert_eq!((&setup["level"], &setup["players"]), (&json!("medium"), &json!(3)));
}

#[test]
fn the_first_stored_version_opens_in_mid_trade() {
    let mut tab: Tab = Storage::with_text(&project_file("tests/fixtures/catan_play-v1.json")).open_tab("mode=play");
    assert_eq!(tab.view("turn")["answers"].as_array().unwrap().len(), 1);
    tab.send(json!("new_game"));
    assert_eq!(tab.view("setup")["results"].as_array().unwrap().len(), 1);
    assert!(tab.view("setup")["games"][1]["detail"].as_str().unwrap().contains("0.41% lost"));
}
