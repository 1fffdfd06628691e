//! The Draft tab's advice, as the page drives it.

use serde_json::{Value, json};

use super::practice::{link_of, refusal_of};
use super::visit::Visit;
use super::{drafted, random_layout};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::simulation::tally::Tally;

fn drafting(board: &Board) -> Visit {
    let mut visit = Visit::by_link(&link_of(board));
    visit.send(json!({ "tab": "draft" }));
    visit
}

fn picks(visit: &Visit) -> Vec<Value> {
    visit.view("advice")["picks"].as_array().unwrap().clone()
}

#[test]
fn suggestions_come_at_once_and_keep_their_places_when_the_chances_arrive() {
    let mut visit = drafting(&drafted(1, 4).before(1));
    let quick = picks(&visit);
    assert!(quick.len() == 5 && quick.iter().all(|pick| pick["odds"].is_null()));
    visit.answer_batches();
    let judged = picks(&visit);
    for (before, after) in quick.iter().zip(&judged) {
        assert_eq!((&before["letter"], &before["spots"]), (&after["letter"], &after["spots"]));
    }
    let best = judged.iter().max_by_key(|pick| pick["odds"]["win"].as_u64().unwrap()).unwrap();
    assert_eq!(best["standing"], "best");

    let chances = visit.view("advice")["chances"].as_array().unwrap().clone();
    let total: u64 = chances.iter().map(|odds| odds["win"].as_u64().unwrap()).sum();
    assert!(chances.len() == 4 && chances[1] == best["odds"] && total.abs_diff(1000) <= 2);
}

#[test]
fn any_free_spot_is_judged_beside_the_best_and_a_taken_one_is_refused() {
    let board = drafted(1, 4).before(1);
    let mut visit = drafting(&board);
    visit.answer_batches();
    let listed = picks(&visit).len();
    visit.send(json!({ "ask": [board.layout.all_spots().find(|&spot| board.is_open(spot))] }));
    assert_eq!(visit.view("advice")["verdict"], "Here: playing games…");
    visit.answer_batches();
    assert!(visit.view("advice")["verdict"].as_str().unwrap().contains(" behind "));
    assert_eq!((picks(&visit).len(), visit.board()), (listed, &board));
    assert!(visit.refusal(json!({ "ask": [board.settled[0].spot] })).contains("settlement"));
}

#[test]
fn a_listed_pick_keeps_the_chance_that_it_got_when_it_was_asked_about() {
    let mut visit = drafting(&drafted(1, 4).before(1));
    visit.answer_batches();
    let mut asked_odds = Vec::new();
    for (index, pick) in picks(&visit).iter().enumerate() {
        visit.send(json!({ "ask": [pick["settlement"][0]] }));
        visit.answer_batches();
        asked_odds.push(picks(&visit)[index]["odds"].clone());
    }
    assert_eq!(picks(&visit).iter().map(|pick| pick["odds"].clone()).collect::<Vec<_>>(), asked_odds);
}

#[test]
fn asking_about_the_second_spot_of_the_best_pair_says_which_goes_first() {
    let mut visit = drafting(&drafted(1, 4).before(3));
    visit.answer_batches();
    let best = picks(&visit).into_iter().find(|pick| pick["standing"] == "best").unwrap();
    visit.send(json!({ "ask": [best["spots"][1]["spot"]] }));
    visit.answer_batches();
    let verdict = visit.view("advice")["verdict"].to_string();
    assert!(verdict.contains("is best") && verdict.contains("Its other spot goes first."), "{verdict}");
}

#[test]
fn the_last_seat_is_advised_on_pairs() {
    let mut visit = drafting(&drafted(1, 4).before(3));
    visit.answer_batches();
    assert!(picks(&visit).iter().all(|pick| pick["spots"].as_array().unwrap().len() == 2));
}

#[test]
fn results_for_an_earlier_position_are_dropped_and_undo_plays_nothing_twice() {
    let mut visit = Visit::first();
    visit.send(json!({ "tab": "draft" }));
    let early = visit.view("batches");
    visit.answer_batches();
    let advice = visit.view("advice");
    visit.send(json!({ "settle": 20 }));
    let fitting = |batch: &Value| {
        let [start, end] = ["start", "end"].map(|bound| batch["games"][bound].as_u64().unwrap() as u32);
        Tally { wins: [end - start, 0, 0, 0, 0, 0], ..Tally::default() }
    };
    let results: Vec<_> = visit.view("batches")["batches"].as_array().unwrap().iter().map(fitting).collect();
    visit.send(json!({ "batch_results": { "round_id": early["round_id"], "tallies": results } }));
    assert_eq!(visit.view("job_progress")["thousandths"], 0);
    visit.send("undo");
    assert_eq!((visit.view("advice"), &visit.view("batches")["batches"]), (advice, &json!([])));
}

#[test]
fn a_board_of_more_than_128_spots_keeps_the_quick_score_and_says_so() {
    let board = Board::dealt(random_layout(1, 70, 0).into(), Style::Plain, 1).unwrap();
    let mut visit = Visit::by_link(&link_of(&board));
    visit.send(json!({ "tab": "draft" }));
    let advice = visit.view("advice");
    assert!(advice["unplayable_note"].as_str().unwrap().contains("128 spots") && advice["picks"][0]["odds"].is_null());
    assert!(refusal_of(&link_of(&board)).contains("128 spots"));
}
