//! Advice, practice and the review, as the page drives them.

use serde_json::{Value, json};

use super::visit::Visit;
use super::{drafted, random_layout};
use crate::catan::files::{practice_link, share};
use crate::catan::rules::board::Board;
use crate::catan::rules::dealer::Style;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::practice::Practice;
use crate::engine::link::Link;

const PRACTICE: &str = "mode=practice&seed=11&seat=2&players=3";

impl Visit {
    pub(super) fn by_link(query: &str) -> Self {
        let mut visit = Self::first();
        visit.follow(query);
        visit
    }

    pub(super) fn practice(&self) -> &Practice {
        &self.player.game.sitting.as_ref().unwrap().practice
    }

    pub(super) fn address(&self) -> String {
        self.player.effects("set_link").pop().unwrap().as_str().unwrap().into()
    }

    pub(super) fn let_bots_place(&mut self) {
        for _ in 0..8 {
            self.wait(650);
        }
    }

    /// On the first open spot.
    pub(super) fn place(&mut self) {
        self.let_bots_place();
        let board = self.practice().board.clone();
        let spot = (0..).find(|&spot| board.is_open(spot)).unwrap();
        self.send(json!({ "settle": spot }));
        self.send(json!({ "road": board.layout.spots[spot].neighbours[0] }));
        self.send("place");
        self.let_bots_place();
    }

    /// In place of the workers, and of their games: a seat wins more, the higher the spot of the pick.
    fn answer_trials(&mut self) {
        loop {
            let Value::Object(round) = self.view("trials") else { panic!() };
            let answer = |trial: &Value| {
                let link = Link::parse(crate::catan::rules::VERSION, trial.as_str().unwrap()).unwrap();
                let (board, _) = share::follow(&link).unwrap().unwrap();
                let games = link.number::<u32>("to").unwrap().unwrap() - link.number::<u32>("from").unwrap().unwrap();
                let turn = board.settled.len() - 1;
                let (seat, won) = (board.seat(turn).unwrap(), games * board.settled[turn].spot as u32 / 100);
                let mut wins = [0; 6];
                (wins[seat], wins[(seat + 1) % board.players]) = (won, games - won);
                wins
            };
            let results: Vec<_> = round["trials"].as_array().unwrap().iter().map(answer).collect();
            if results.is_empty() {
                return;
            }
            self.send(json!({ "played": [round["ticket"], results] }));
        }
    }

    pub(super) fn finish_draft(&mut self) {
        while !self.practice().board.is_drafted() {
            self.place();
        }
        self.answer_trials();
    }

    fn drafts(&self) -> u64 {
        self.view("practising")["recent_drafts"].as_u64().unwrap()
    }
}

fn refusal_of(fields: &str) -> String {
    practice_link::follow(&Link::parse(crate::catan::rules::VERSION, &format!("mode=practice&{fields}")).unwrap())
        .unwrap_err()
        .message
}

fn link_of(board: &Board) -> String {
    share::query(board, &Dice::start(1, 100).unwrap())
}

#[test]
fn the_quick_score_comes_at_once_and_the_chances_reorder_it() {
    let mut visit = Visit::first();
    visit.send(json!({ "tab": "draft" }));
    assert!(visit.view("advice")["picks"][0]["odds"].is_null());
    visit.answer_trials();
    let advice = visit.view("advice");
    let picks = advice["picks"].as_array().unwrap();
    assert!(picks.is_sorted_by_key(|pick| -pick["place"]["spot"].as_i64().unwrap()));
    assert_eq!(picks[0]["odds"]["win"], 10 * picks[0]["place"]["spot"].as_u64().unwrap());
    assert!(picks[0]["odds"]["margin"].as_u64().unwrap() <= 15);
}

#[test]
fn results_for_an_earlier_position_are_dropped_and_undo_plays_nothing_twice() {
    let mut visit = Visit::first();
    visit.send(json!({ "tab": "draft" }));
    let early = visit.view("trials");
    visit.answer_trials();
    let advice = visit.view("advice");
    visit.send(json!({ "settle": 20 }));
    let results = vec![[100, 0, 0, 0, 0, 0]; visit.view("trials")["trials"].as_array().unwrap().len()];
    visit.send(json!({ "played": [early["ticket"], results] }));
    assert_eq!(visit.view("studying")["thousandths"], 0);
    visit.send("undo");
    assert_eq!((visit.view("advice"), &visit.view("trials")["trials"]), (advice, &json!([])));
}

#[test]
fn a_board_of_more_than_128_spots_keeps_the_quick_score_and_says_so() {
    let board = Board::dealt(random_layout(1, 70, 0).into(), Style::Plain, 1).unwrap();
    let mut visit = Visit::by_link(&link_of(&board));
    visit.send(json!({ "tab": "draft" }));
    let advice = visit.view("advice");
    assert!(advice["only_quick"].as_str().unwrap().contains("128 spots") && advice["picks"][0]["odds"].is_null());
    assert!(refusal_of(&share::fields(&board, &Dice::start(1, 1).unwrap())).contains("128 spots"));
}

#[test]
fn bots_place_one_at_a_time_and_a_pick_needs_its_road() {
    let mut visit = Visit::by_link("mode=practice&seed=11&seat=3");
    visit.send(json!({ "settle": 0 }));
    assert!(visit.view("practising")["placing"].is_null());
    visit.wait(650);
    assert_eq!(visit.practice().board.settled.len(), 1);
    visit.let_bots_place();
    assert_eq!(visit.practice().board.settled.len(), 2);

    let taken = visit.practice().board.settled[0].spot;
    assert!(!visit.refusal(json!({ "settle": taken })).is_empty());
    visit.send(json!({ "settle": 0 }));
    assert!(visit.refusal(json!("place")).contains("road"));
    assert!(visit.refusal(json!({ "road": 53 })).contains("road"));
    assert_eq!(visit.practice().board.settled.len(), 2);
}

#[test]
fn practice_gives_no_hints_and_then_says_what_each_pick_cost() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.place();
    visit.answer_trials();
    assert!(visit.view("reviewed").is_null() && visit.player.game.coach.advice.is_none());
    visit.finish_draft();
    let review = visit.view("reviewed");
    for pick in review["picks"].as_array().unwrap() {
        let spot = |whose: &str| pick[whose]["place"]["spot"].as_u64().unwrap();
        assert_eq!((&pick["grade"], &pick["cost"]), (&json!("blunder"), &json!(10 * (spot("better") - spot("own")))));
    }
    assert_eq!(review["chances"].as_array().unwrap().len(), 3);
    let costs = [0, 1].map(|pick| review["picks"][pick]["cost"].as_u64().unwrap());
    assert_eq!((visit.drafts(), &visit.view("practising")["recent_loss"]), (1, &json!((costs[0] + costs[1]) / 2)));
}

#[test]
fn only_the_first_try_at_a_board_counts() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.finish_draft();
    let (first_try, finished) = (visit.practice().board.clone(), visit.address());
    for (pick, turn) in [(1, 4), (0, 1)] {
        visit.send(json!({ "try_again": pick }));
        assert_eq!(visit.practice().board, first_try.before(turn));
        visit.finish_draft();
        assert_eq!(visit.practice().board, first_try, "the bots answer a pick as they did before");
    }
    for link in [&finished, PRACTICE] {
        visit.reload();
        visit.follow(link);
        visit.finish_draft();
    }
    assert_eq!(visit.drafts(), 1);

    let mut friend = Visit::by_link(&finished);
    friend.answer_trials();
    assert_eq!((friend.view("reviewed"), friend.drafts()), (visit.view("reviewed"), 0));
}

#[test]
fn a_finished_draft_is_shared_without_its_picks() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.finish_draft();
    let friend = Visit::by_link(visit.view("practising")["link"].as_str().unwrap());
    assert_eq!(*friend.practice(), visit.practice().before_pick(0));
}

#[test]
fn a_draft_goes_on_after_a_reload_with_its_address_or_without_and_still_counts() {
    for has_address in [true, false] {
        let mut visit = Visit::by_link(PRACTICE);
        visit.place();
        let (half_done, address) = (visit.practice().clone(), visit.address());
        visit.reload();
        visit.follow(if has_address { &address } else { "mode=practice" });
        assert_eq!(*visit.practice(), half_done);
        visit.finish_draft();
        assert_eq!(visit.drafts(), 1);
    }
}

#[test]
fn a_first_try_still_counts_after_a_pick_on_a_friends_board() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.place();
    let half_done = visit.address();
    visit.follow("mode=practice&seed=12");
    visit.place();
    visit.reload();
    visit.follow(&half_done);
    visit.finish_draft();
    assert_eq!(visit.drafts(), 1);
}

#[test]
fn practice_leaves_a_friends_board_on_the_table_and_the_users_own_in_storage() {
    let mut visit = Visit::first();
    let own = visit.board().clone();
    visit.follow("seed=7&settled=9.20");
    let friends = visit.board().clone();
    visit.send(json!({ "tab": "practice" }));
    visit.place();
    visit.send(json!({ "tab": "analysis" }));
    assert_eq!((visit.board(), Visit::by_link(&visit.address()).board()), (&friends, &friends));
    visit.reload();
    assert_eq!(*visit.board(), own);
}

#[test]
fn two_tabs_keep_each_others_drafts_and_the_table_is_left_alone() {
    let mut one = Visit::first();
    one.send(json!({ "settle": 9 }));
    let (table, mut other) = (one.board().clone(), one.another_tab());
    one.follow(PRACTICE);
    other.follow("mode=practice&seed=12");
    one.finish_draft();
    other.finish_draft();
    one.send(json!({ "tab": "analysis" }));
    one.send("roll_again");
    one.finish_rolling();
    one.reload();
    assert_eq!(*one.board(), table);
    one.follow("mode=practice");
    assert_eq!(one.drafts(), 2);
}

#[test]
fn a_real_tables_draft_ends_with_the_same_review_for_any_seat() {
    let board = drafted(4, 4);
    let mut visit = Visit::by_link(&link_of(&board));
    visit.send(json!({ "tab": "draft" }));
    visit.send(json!({ "review_seat": 2 }));
    visit.answer_trials();
    let mut practice = Visit::by_link(&practice_link::query(&Practice { board: board.clone(), seat: 2, seed: 1 }));
    practice.answer_trials();
    assert_eq!(visit.view("reviewed"), practice.view("reviewed"));
    assert_eq!(visit.view("reviewed")["picks"][1]["own"]["place"]["spot"], board.settled[5].spot);

    visit.send(json!({ "try_again": 1 }));
    assert_eq!(*visit.board(), board.before(5));
    visit.send("undo");
    assert_eq!(*visit.board(), board);

    visit.send(json!({ "robber": board.layout.spots[board.settled[5].spot].tiles[0] }));
    assert_eq!(visit.view("reviewed"), practice.view("reviewed"), "the robber starts in the desert");
}

#[test]
fn stored_practice_opens_whole_and_its_marked_board_is_known_again() {
    let stored = include_str!("../../../../tests/fixtures/catan-v2-practice.json");
    let mut visit = Visit::with(std::rc::Rc::new(Some(stored.into()).into()));
    visit.follow("mode=practice");
    assert!(visit.practice().seed == 12 && visit.practice().has_player_placed());
    visit.follow(PRACTICE);
    visit.finish_draft();
    assert_eq!(visit.drafts(), 1);
}

#[test]
fn a_watched_game_runs_to_a_winner_and_the_next_is_another() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.finish_draft();
    let mut watch = || {
        visit.send("watch");
        for _ in 0..600 {
            visit.wait(100);
        }
        visit.view("watched")
    };
    let (game, next) = (watch(), watch());
    assert!(game["seats"][game["winner"].as_u64().unwrap() as usize]["points"].as_u64().unwrap() >= 10);
    assert_ne!(game, next);
}

#[test]
fn a_practice_link_with_a_bad_seat_or_table_is_refused() {
    for (fields, cause) in
        [("seat=0", "seat"), ("seat=5", "seat"), ("players=5", "players"), ("layout=large", "players")]
    {
        assert!(refusal_of(&format!("seed=1&{fields}")).contains(cause), "{fields}");
    }
    assert!(refusal_of("players=2").contains("seed"));
}
