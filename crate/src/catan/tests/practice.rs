//! Practice and the review, as the page drives them.

use serde_json::{Value, json};

use super::drafted;
use super::visit::Visit;
use crate::catan::files::batch::BatchMessage;
use crate::catan::files::links;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::practice::Practice;
use crate::catan::rules::simulation::tally::Tally;
use crate::engine::diagnostic::in_tenths;
use crate::engine::testing::{DAILY_SEED, Storage};

const PRACTICE: &str = "mode=practice&seed=11&seat=2&players=3";

impl Visit {
    pub(super) fn by_link(query: &str) -> Self {
        let mut visit = Self::first();
        visit.follow(query);
        visit
    }

    pub(super) fn practice(&self) -> &Practice {
        self.player.game.session.practice().unwrap().draft()
    }

    pub(super) fn address(&self) -> String {
        self.player.effects("set_link").pop().unwrap().as_str().unwrap().into()
    }

    pub(super) fn let_bots_place(&mut self) {
        for _ in 0..8 {
            self.wait(650);
        }
    }

    /// Places the player's settlement on the first open spot, and lets the bots answer.
    pub(super) fn place(&mut self) {
        self.place_without_waiting();
        self.let_bots_place();
    }

    fn place_without_waiting(&mut self) {
        self.let_bots_place();
        let board = self.practice().board.clone();
        let spot = board.layout.all_spots().find(|&spot| board.is_open(spot)).unwrap();
        self.send(json!({ "settle": spot }));
        self.send(json!({ "road": board.layout.spots[spot].neighbours[0] }));
        self.send("place");
    }

    /// Stands in for the workers, without playing games. The higher a pick's spot, the more often its seat wins.
    pub(super) fn answer_batches(&mut self) {
        loop {
            let Value::Object(round) = self.view("batches") else { panic!() };
            let answer = |batch: &Value| {
                let BatchMessage { board, games, .. } = serde_json::from_value(batch.clone()).unwrap();
                let board = board.to_board().unwrap();
                let games = games.len() as u32;
                let Seat(seat) = board.last_seat().unwrap();
                let won = games * board.settled.last().unwrap().spot.0 as u32 / 100;
                let mut wins = [0; 6];
                wins[seat] = won;
                wins[(seat + 1) % board.players] = games - won;
                Tally { wins, ..Tally::default() }
            };
            let results: Vec<_> = round["batches"].as_array().unwrap().iter().map(answer).collect();
            if results.is_empty() {
                return;
            }
            self.send(json!({ "batch_results": { "round_id": round["round_id"], "tallies": results } }));
        }
    }

    pub(super) fn finish_draft(&mut self) {
        while !self.practice().board.is_drafted() {
            self.place();
        }
        self.answer_batches();
    }

    fn result_count(&self) -> u64 {
        self.player.game.session.practice_history().losses().len() as u64
    }
}

pub(super) fn refusal_of(fields: &str) -> String {
    Visit::first().player.enter(&format!("mode=practice&{fields}")).unwrap_err().message
}

pub(super) fn link_of(board: &Board) -> String {
    links::board::write(board, &Dice::start(1, 100).unwrap())
}

#[test]
fn bots_place_one_at_a_time_and_a_pick_needs_its_road() {
    let mut visit = Visit::by_link("mode=practice&seed=11&seat=3");
    visit.send(json!({ "settle": 0 }));
    assert!(visit.view("practice")["pending"].is_null());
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
    visit.answer_batches();
    assert!(visit.view("review").is_null() && visit.player.game.session.jobs().advice().is_none());
    visit.finish_draft();
    let review = visit.view("review");
    let mut costs = Vec::new();
    for pick in review["picks"].as_array().unwrap() {
        let win = |whose: &str| pick[whose]["odds"]["win"].as_u64().unwrap();
        let cost = in_tenths((win("better") - win("own")) as u32);
        assert_eq!((&pick["grade"], &pick["grade_label"]), (&json!("blunder"), &json!(format!("Blunder −{cost}"))));
        assert!(pick["cost"].as_str().unwrap().starts_with(&format!("It cost {cost} ±")));
        costs.push(win("better") - win("own"));
    }
    assert_eq!(review["chances"].as_array().unwrap().len(), 3);
    let loss = format!("{} points a pick, over your first draft.", in_tenths((costs[0] + costs[1]).div_ceil(2) as u32));
    assert_eq!((visit.result_count(), &visit.view("practice")["recent_loss"]), (1, &json!(loss)));
}

#[test]
fn only_the_first_try_at_a_board_counts() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.finish_draft();
    let first_try = visit.practice().board.clone();
    let finished = visit.address();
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
    assert_eq!(visit.result_count(), 1);

    let mut friend = Visit::by_link(&finished);
    friend.answer_batches();
    assert_eq!((friend.view("review"), friend.result_count()), (visit.view("review"), 0));
}

#[test]
fn a_finished_draft_is_shared_without_its_picks() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.finish_draft();
    let friend = Visit::by_link(visit.view("practice")["link"].as_str().unwrap());
    assert_eq!(*friend.practice(), visit.practice().before_pick(0));
}

#[test]
fn a_draft_shared_midway_says_whose_pick_it_has_and_can_be_begun_afresh() {
    let note = |visit: &Visit| visit.view("practice")["linked_note"].clone();
    let mut visit = Visit::by_link(PRACTICE);
    visit.place();
    let shared = visit.view("practice")["link"].as_str().unwrap().to_string();
    visit.reload();
    visit.follow(&shared);
    assert!(note(&visit).is_null());

    for starts_afresh in [false, true] {
        let mut friend = Visit::by_link(&shared);
        assert!(note(&friend).as_str().unwrap().starts_with("The first pick was made by whoever shared"));
        if starts_afresh {
            friend.send(json!({ "try_again": 0 }));
        }
        friend.finish_draft();
        assert_eq!((note(&friend).is_null(), friend.result_count()), (starts_afresh, starts_afresh.into()));
    }
}

#[test]
fn a_draft_goes_on_after_a_reload_with_its_address_or_without_and_still_counts() {
    for has_address in [true, false] {
        let mut visit = Visit::by_link(PRACTICE);
        visit.place();
        let half_done = visit.practice().clone();
        let address = visit.address();
        visit.reload();
        visit.follow(if has_address { &address } else { "mode=practice" });
        assert_eq!(*visit.practice(), half_done);
        visit.finish_draft();
        assert_eq!(visit.result_count(), 1);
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
    assert_eq!(visit.result_count(), 1);
}

#[test]
fn a_draft_is_offered_again_after_a_friends_board_has_been_finished() {
    let mut visit = Visit::by_link(PRACTICE);
    visit.place();
    let half_done = visit.practice().clone();
    visit.follow("mode=practice&seed=12");
    visit.finish_draft();
    visit.reload();
    visit.follow("mode=practice");
    assert_eq!(*visit.practice(), half_done);
}

#[test]
fn practice_leaves_a_friends_board_open_and_the_users_own_in_storage() {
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
fn two_tabs_keep_each_others_drafts_and_the_open_board_is_left_alone() {
    let mut one = Visit::first();
    one.send(json!({ "settle": 9 }));
    let own = one.board().clone();
    let mut other = one.another_tab();
    one.follow(PRACTICE);
    other.follow("mode=practice&seed=12");
    one.finish_draft();
    other.finish_draft();
    one.send(json!({ "tab": "analysis" }));
    one.send("roll_again");
    one.finish_rolling();
    one.reload();
    assert_eq!(*one.board(), own);
    one.follow("mode=practice");
    assert_eq!(one.result_count(), 2);
}

#[test]
fn a_draft_counts_although_it_is_left_before_the_bots_last_picks() {
    let mut visit = Visit::by_link("mode=practice&seed=2&seat=4&players=4");
    (0..2).for_each(|_| visit.place_without_waiting());
    assert!(!visit.practice().board.is_drafted());
    visit.send(json!({ "new_practice": 4 }));
    visit.answer_batches();
    assert_eq!(visit.result_count(), 1);
}

#[test]
fn a_draft_counts_although_it_is_left_before_its_review_is_ready() {
    let ways_to_leave: [fn(&mut Visit); 3] = [
        |visit| visit.send(json!({ "new_practice": 2 })),
        |visit| visit.send(json!({ "tab": "analysis" })),
        Visit::reload,
    ];
    let link = format!("mode=practice&seed={DAILY_SEED}");
    let mut patient = Visit::by_link(&link);
    patient.finish_draft();
    for leave in ways_to_leave {
        let mut visit = Visit::by_link(&link);
        (0..2).for_each(|_| visit.place());
        leave(&mut visit);
        assert!(visit.player.game.session.practice_history().losses().is_empty());
        visit.answer_batches();
        assert_eq!(visit.player.effects("late_daily_result"), [patient.player.report()]);
        assert_eq!(visit.another_tab().result_count(), 1);
    }
}

#[test]
fn two_tabs_on_one_draft_end_with_the_picks_that_made_the_score() {
    let link = format!("mode=practice&seed={DAILY_SEED}");
    let mut first = Visit::by_link(&link);
    let mut second = first.another_tab();
    second.follow(&link);
    first.finish_draft();
    // The second tab has heard nothing of this, and makes other picks.
    second.let_bots_place();
    second.send(json!({ "settle": 50 }));
    second.send(json!({ "road": second.practice().board.layout.spots[Spot(50)].neighbours[0] }));
    second.send("place");
    second.finish_draft();
    assert_ne!(second.practice(), first.practice());
    second.reload();
    second.follow(&link);
    assert_eq!((second.practice(), second.player.report()), (first.practice(), first.player.report()));
}

#[test]
fn a_link_to_an_unfinished_draft_goes_on_from_its_furthest_pick_and_an_open_tab_follows() {
    let mut first = Visit::by_link(PRACTICE);
    let mut open = first.another_tab();
    open.follow(PRACTICE);
    first.place();
    open.player.catch_up();
    let mut later = first.another_tab();
    later.follow(PRACTICE);
    assert_eq!((open.practice(), later.practice()), (first.practice(), first.practice()));
}

#[test]
fn an_entered_draft_ends_with_the_same_review_for_any_seat() {
    let board = drafted(4, 4);
    let mut visit = Visit::by_link(&link_of(&board));
    visit.send(json!({ "tab": "draft" }));
    visit.send(json!({ "review_seat": 2 }));
    visit.answer_batches();
    let mut practice =
        Visit::by_link(&links::practice::write(&Practice { board: board.clone(), seat: Seat(2), seed: 1 }));
    practice.answer_batches();
    assert_eq!(visit.view("review"), practice.view("review"));
    assert_eq!(visit.player.game.session.jobs().review().unwrap().picks[1].own.picks, [board.settled[5]]);

    visit.send(json!({ "try_again": 1 }));
    assert_eq!(*visit.board(), board.before(5));
    visit.send("undo");
    assert_eq!(*visit.board(), board);

    visit.send(json!({ "robber": board.layout.spots[board.settled[5].spot].tiles[0] }));
    assert_eq!(visit.view("review"), practice.view("review"), "the robber starts in the desert");
}

#[test]
fn stored_practice_opens_whole_and_its_reviewed_board_is_known_again() {
    let text = include_str!("../../../../tests/fixtures/catan-v2-practice.json");
    let mut visit = Visit::with(&Storage::with_text(text));
    visit.follow("mode=practice");
    assert!(visit.practice().seed == 12 && visit.practice().has_player_placed());
    visit.follow(&links::practice::write(
        &super::migrations::migrated(text).first_tries[0].draft.as_ref().unwrap().at_start(),
    ));
    visit.finish_draft();
    assert_eq!(visit.result_count(), 1);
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
        visit.view("replay")
    };
    let game = watch();
    let next = watch();
    let winner = game["heading"].as_str().unwrap().strip_prefix("Seat ").unwrap()[..1].parse::<usize>().unwrap();
    assert!(game["seats"][winner - 1]["points"].as_u64().unwrap() >= 10);
    assert_ne!(game, next);
}

#[test]
fn a_practice_link_with_a_bad_seat_or_number_of_players_is_refused() {
    for (fields, cause) in
        [("seat=0", "seat"), ("seat=5", "seat"), ("players=5", "players"), ("layout=large", "players")]
    {
        assert!(refusal_of(&format!("seed=1&{fields}")).contains(cause), "{fields}");
    }
    assert!(refusal_of("players=2").contains("seed"));
}
