//! A game at the table, through the contract.

use serde_json::{Value, json};

use super::visit::{Tab, started};
use crate::catan::files::links::play;
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::ids::Seat;
use crate::catan::tests::drafted;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::session::play::Play;
use crate::catan_play::view::words::names::color_name;
use crate::engine::prelude::*;
use crate::engine::testing::Storage;

fn rolls(record: &Value) -> Vec<Value> {
    record["moves"].as_array().unwrap().iter().filter_map(|played| played.get("total").cloned()).collect()
}

#[test]
fn a_game_is_played_to_its_review_with_any_number_of_seats_at_every_level() {
    for (players, level) in [(2, "hard"), (3, "easy"), (4, "hard"), (5, "medium"), (6, "easy")] {
        let mut tab = started(&format!("seed={players}&players={players}&level={level}"));
        tab.play_to_review();
        let points = tab.view("table")["seats"].as_array().unwrap().iter().map(|seat| seat["points"].as_u64()).max();
        assert!(points.flatten() >= Some(if players == 2 { 15 } else { 10 }));
        assert!(tab.view("review")["headline"].as_str().unwrap().contains(" won with "));
    }
}

#[test]
fn a_friends_link_has_the_same_board_and_dice_however_the_game_is_played() {
    let mut own = started("seed=11&level=easy");
    own.play_to_review();
    let link = own.view("menu")["friend_link"].as_str().unwrap().replace("level=easy", "level=medium");
    let mut friend: Tab = Storage::default().open_tab(&link);
    friend.send(json!("start"));
    friend.play_to_review();

    let [own, friends] = [own.record(), friend.record()];
    assert_eq!((&own["tiles"], &own["harbours"]), (&friends["tiles"], &friends["harbours"]));
    assert_ne!(own["placed"], friends["placed"]);
    assert!(rolls(&own).into_iter().zip(rolls(&friends)).all(|(ours, theirs)| ours == theirs));
}

#[test]
fn a_game_goes_on_from_the_picks_of_a_draft() {
    let whole = drafted(3, 4);
    for board in [whole.before(3), whole] {
        let mut tab: Tab = Storage::default().open_tab(&play::write(&board, 3, Some(Seat(2)), ()));
        tab.send(json!("start"));
        tab.play_until_legal(|chosen| chosen == Move::Roll);
        let game = &tab.play().game;
        assert_eq!((game.table.board().before(board.settled.len()), game.seat), (board, Seat(2)));
    }
}

#[test]
fn a_build_needs_a_confirmation_and_can_be_taken_back_but_a_roll_and_a_bought_card_cannot() {
    let mut tab = started("seed=5&level=medium");
    let road = tab.play_until_legal(|chosen| matches!(chosen, Move::Road(_)));
    let before = tab.record();
    assert_eq!(tab.view("turn")["can_take_back"], false);
    tab.tap(Choice::Move(road));
    assert_eq!((tab.record(), tab.view("turn")["main_label"].take()), (before.clone(), json!("Build road")));
    tab.tap(Choice::Move(road));
    assert_ne!(tab.record(), before);
    tab.send(json!("undo"));
    tab.send(json!("undo"));
    assert_eq!(tab.record(), before);

    let purchase = tab.play_until_legal(|chosen| chosen == Move::BuyCard);
    tab.prepare(purchase);
    tab.send(json!("proceed"));
    let bought = tab.record();
    tab.send(json!("undo"));
    assert_eq!(tab.record(), bought);
}

#[test]
fn a_second_press_while_the_dice_tumble_does_not_end_the_turn() {
    let mut tab = started("seed=5&seat=1");
    tab.play_until_legal(|chosen| chosen == Move::Roll);
    tab.press(Key::Action);
    tab.press(Key::Action);
    assert_eq!(tab.record()["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_purchase_that_cannot_be_made_says_why() {
    let mut tab = started("seed=5&seat=1");
    let reason = |tab: &mut Tab, purchase| {
        tab.send(json!({ "build": purchase }));
        tab.view("turn")["prompt"].as_str().unwrap().to_owned()
    };
    assert!(reason(&mut tab, "road").starts_with("Building starts once"));
    tab.play_until_legal(|chosen| chosen == Move::Roll);
    assert!(reason(&mut tab, "settlement").starts_with("Build roads first"));
    assert!(reason(&mut tab, "city").starts_with("A city needs "));
}

#[test]
fn the_arrows_and_enter_make_a_pick() {
    let mut tab = started("seed=5&seat=1");
    for key in [Key::Left, Key::Up, Key::Action, Key::Right, Key::Action] {
        tab.press(key);
    }
    assert!(tab.record()["placed"][0]["road"].is_string());
}

#[test]
fn a_hint_lists_the_best_moves_with_chances_selects_the_first_and_marks_the_game() {
    let mut tab = started("seed=5&level=medium");
    tab.play_until_legal(|chosen| matches!(chosen, Move::Rob { .. }));
    tab.send(json!("hint"));
    assert_eq!(tab.view("turn")["hint"], json!([]));
    tab.run_workers();
    let turn = tab.view("turn");
    assert!(turn["hint"][0]["chance"].as_str().unwrap().contains("% ± ") && turn["hint"][0]["is_chosen"] == true);
    assert!(turn["prompt"].as_str().unwrap().starts_with("It stops "));
    tab.send(json!("proceed"));
    assert_ne!(tab.play().game.table.phase(), Some(Phase::Robber));

    let mut tab = tab.reloaded();
    tab.play_to_review();
    assert_eq!(tab.view("review")["details"], "Against Medium · with hints");
}

#[test]
fn tips_teach_the_first_game_and_no_later_one() {
    let mut tab = started("seed=5&seat=1");
    let mut tips = std::collections::BTreeSet::new();
    while tab.play().game.table.winner().is_none() {
        let turn = tab.view("turn");
        tips.extend(turn["prompt"].as_str().filter(|_| turn["is_tip"] == true).map(String::from));
        tab.step();
    }
    for words in ["Race to 10", "starts with a roll", "build a road", "build a settlement", "Move the robber"] {
        assert!(tips.iter().any(|tip| tip.contains(words)), "{words}: {tips:?}");
    }
    tab.play_to_review();
    tab.send(json!("new_game"));
    tab.send(json!("start"));
    assert_eq!(tab.view("turn")["is_tip"], false);
}

#[test]
fn a_search_that_the_workers_dropped_is_handed_out_again() {
    let mut tab = started("seed=5&seat=2&level=hard");
    tab.send(json!("take_task"));
    tab.send(json!("workers_failed"));
    tab.wait(3000);
    assert_eq!(tab.record()["placed"], json!([]));
    tab.step();
    assert_eq!(tab.record()["placed"].as_array().unwrap().len(), 1);
}

#[test]
fn the_main_button_does_not_end_the_turn_while_a_purchase_awaits_its_place() {
    let mut tab = started("seed=5&level=medium&players=3");
    tab.play_until(|play| {
        let roads = play.game.legal_moves().into_iter().filter(|chosen| matches!(chosen, Move::Road(_)));
        roads.count() > 1 && play.game.may_play(Move::End)
    });
    let before = tab.record();
    tab.send(json!({ "build": "road" }));
    tab.send(json!("proceed"));
    assert_eq!((tab.record(), tab.view("turn")["main_label"].take()), (before, json!("Choose a place")));
}

#[test]
fn passing_all_lasts_until_the_players_own_turn() {
    let mut tab = started("seed=5&level=medium&players=6&seat=1");
    let public = |play: &Play| play.game.table.state().public;
    tab.play_until(|play| play.can_pass() && public(play).on_turn.0 < 3);
    let first_move = tab.play().game.table.record().moves.len();
    tab.send(json!("pass_all"));
    tab.play_until(|play| play.can_pass() || public(play).on_turn == play.game.seat);
    let game = &tab.play().game;
    let since = &game.table.record().moves[first_move..];
    let passes = since.iter().filter(|played| played.seat == game.seat && played.chosen == Move::End).count();
    assert!(passes > 1 && !tab.play().can_pass(), "{passes}");
    tab.play_until(Play::can_pass);
}

#[test]
fn the_prompt_before_a_roll_names_each_robbery_since_the_last_turn() {
    let mut tab = started("seed=5&level=medium&seat=1");
    tab.send(json!({ "tips": false }));
    let mut robberies = 0;
    while tab.play().game.table.winner().is_none() {
        if tab.play().game.may_play(Move::Roll) {
            let turn = tab.view("turn");
            let prompt = turn["prompt"].as_str().unwrap();
            let newest_first = tab.play().game.table.record().moves.iter().rev();
            let is_own_turn =
                |played: &PlayedMove| played.seat == Seat(0) && matches!(played.chosen, Move::End | Move::Rob { .. });
            let mut may_have_lost = false;
            for played in newest_first.take_while(|played| !is_own_turn(played)) {
                if let (Move::Rob { victim: Some(Seat(0)), .. }, Draw::Stolen(good)) = (played.chosen, played.draw) {
                    assert!(prompt.contains(color_name(played.seat)) && prompt.contains(good.name()), "{prompt}");
                    robberies += 1;
                }
                may_have_lost |= matches!(played.chosen, Move::Rob { victim: Some(Seat(0)), .. } | Move::Monopoly(_));
            }
            assert!(may_have_lost || !prompt.contains("took"), "{prompt}");
        }
        tab.step();
    }
    assert!(robberies > 0);
}

#[test]
fn the_log_says_when_the_robber_has_blocked_a_roll() {
    let mut tab = started("seed=5&level=medium&seat=1");
    tab.play_until(|Play { game, .. }| {
        let public = game.table.state().public;
        let own_tile = public.robber.filter(|&tile| public.shares[tile][game.seat] > 0);
        let number = own_tile.map(|tile| game.table.board().faces[tile].number).filter(|&number| number != 7);
        number.is_some_and(|number| game.table.record().moves.last().unwrap().draw == Draw::Total(number))
    });
    let log = tab.view("log");
    assert!(log[0]["text"].as_str().unwrap().contains("The robber blocked you"), "{log}");
}
