//! No round is lost to a link, a change of mode, a reload or another tab.

use serde_json::{Value, json};

use super::*;
use crate::engine::outbox::Effect;
use crate::engine::testing::project_file;

const CHALLENGE: &str = "rules=1&seed=7&mode=precision&beat=2";

/// The page blurs the game before it opens another link.
pub(super) fn follow_link(player: &mut Player<Targets>, query: &str) {
    player.input(Input::Blur);
    player.enter(query).unwrap();
}

/// Hits targets that the seed has made, as only those can be replayed.
pub(super) fn hit(player: &mut Player<Targets>, count: u32) {
    for _ in 0..count {
        player.wait(700);
        let round = arena(player);
        let newest = round.targets.last().unwrap().center - round.view_corner;
        player.click(newest);
    }
}

pub(super) fn play_round(player: &mut Player<Targets>, hits: u32) {
    player.press(S);
    player.press(P);
    hit(player, hits);
    player.wait(30_000);
}

/// A new tab that finds `stored`.
pub(super) fn reloaded_with(stored: &str) -> Player<Targets> {
    Storage::with_text(stored).open_tab("")
}

pub(super) fn reopen_newest(player: &mut Player<Targets>) {
    let panel = player.view("panel");
    let newest = if panel["interrupted"].is_null() { &panel["unfinished"][0] } else { &panel["interrupted"] };
    player.command(&json!({"reopen": newest["id"]}).to_string());
}

#[test]
fn choosing_the_open_mode_does_nothing() {
    let mut player = start_arena(CHALLENGE);
    hit(&mut player, 1);
    let before = (player.state(), player.out.effects.len());
    player.command(r#"{"mode":"precision"}"#);
    assert_eq!((player.state(), player.out.effects.len()), before);
}

#[test]
fn a_round_that_is_left_can_be_finished_after_a_reload_and_is_then_offered_no_more() {
    let ways_to_leave: [fn(&mut Player<Targets>); 3] = [
        |player| player.command(r#"{"mode":"classic"}"#),
        |player| follow_link(player, CHALLENGE),
        |player| player.input(Input::Blur),
    ];
    for leave in ways_to_leave {
        let mut player = start_arena("mode=moving");
        hit(&mut player, 6);
        player.press(Key::Left);
        player.wait(300);
        let mut before = player.state();
        before["paused"] = true.into();
        leave(&mut player);

        let mut later = player.another_tab("");
        assert_eq!(later.state()["phase"], "start");
        reopen_newest(&mut later);
        assert_eq!(later.state(), before);
        later.press(Key::Action);
        later.wait(30_000);
        let panel = player.reload("").view("panel");
        assert_eq!((&panel["interrupted"], &panel["unfinished"]), (&Value::Null, &json!([])));
        assert_eq!(later.view("panel")["best"], "6");
    }
}

#[test]
fn no_unfinished_round_pushes_another_out() {
    let mut player = at_start("");
    for (seed, hits) in [(10, 4), (11, 1), (12, 2), (13, 1)] {
        follow_link(&mut player, &format!("seed={seed}&mode=precision"));
        player.press(P);
        hit(&mut player, hits);
    }
    follow_link(&mut player, CHALLENGE);
    let scores: Vec<_> = player.game.session.other_unfinished().map(|round| round.rebuild().score()).collect();
    assert_eq!(scores, [1, 2, 1, 4]);
}

#[test]
fn a_challenge_goes_on_under_its_own_link_or_none() {
    let mut friend = start_arena(CHALLENGE);
    hit(&mut friend, 1);
    for query in [CHALLENGE, "", CHALLENGE] {
        follow_link(&mut friend, query);
        assert_eq!((&friend.state()["score"], &friend.view("panel")["goal"]["score"]), (&1.into(), &"2".into()));
    }
}

#[test]
fn a_challenge_that_was_left_and_then_finished_can_be_played_again() {
    let ways_back: [fn(Player<Targets>) -> Player<Targets>; 3] = [
        |mut player| {
            player.command(r#"{"mode":"classic"}"#);
            reopen_newest(&mut player);
            player
        },
        |mut player| {
            player.input(Input::Blur);
            let mut later = player.another_tab("");
            reopen_newest(&mut later);
            later
        },
        |mut player| {
            follow_link(&mut player, "");
            player
        },
    ];
    for leave_and_go_back in ways_back {
        let mut player = start_arena(CHALLENGE);
        hit(&mut player, 1);
        let mut player = leave_and_go_back(player);
        player.press(Key::Action);
        player.wait(30_000);
        player.press(S);
        assert_eq!(player.state()["phase"], "start");
        assert_eq!(player.view("panel")["goal"], json!({"label": "To beat", "score": "2"}));
        assert_eq!(player.effects("set_link").pop().unwrap(), "seed=7&mode=precision&beat=2");
    }
}

#[test]
fn the_front_pages_link_opens_the_kept_round_and_the_next_round_is_what_it_would_have_been() {
    for query in ["mode=precision", "seed=7&mode=precision", "seed=7&mode=precision&beat=2"] {
        let mut player = start_arena(query);
        hit(&mut player, 1);
        player.input(Input::Blur);
        let kept = player.state();
        let resume = summarize(&player.storage.collection()).resume.unwrap();
        for mut tab in [player.another_tab(""), player] {
            follow_link(&mut tab, &resume.query);
            assert_eq!(tab.state(), kept);
            assert_eq!(tab.effects("set_link").pop().unwrap_or(resume.query.as_str().into()), query);
        }
    }
}

#[test]
fn once_a_round_has_ended_an_empty_link_opens_classic() {
    for (query, phase) in [("mode=moving", "start"), ("mode=classic", "over")] {
        let mut player = at_start(query);
        play_round(&mut player, 1);
        follow_link(&mut player, "");
        assert_eq!([&player.state()["mode"], &player.state()["phase"]], ["classic", phase]);
    }
}

#[test]
fn the_challenge_message_is_about_the_open_round_and_a_win_shows_at_once() {
    let mut friend = at_start(CHALLENGE);
    for (hits, words) in [(1, "still 2"), (2, "A tie"), (3, "You beat")] {
        play_round(&mut friend, hits);
        assert!(friend.view("panel")["challenge_message"].as_str().unwrap().contains(words));
    }
    friend.press(S);
    friend.press(P);
    for (hits, words) in [(2, "Beat it"), (1, "You beat")] {
        hit(&mut friend, hits);
        assert!(friend.view("panel")["challenge_message"].as_str().unwrap().contains(words));
    }
}

#[test]
fn another_mode_ends_a_challenge_but_a_seed_without_a_score_stays_and_says_so() {
    for (query, is_fixed) in [(CHALLENGE, false), ("seed=7", true)] {
        let mut player = at_start(query);
        player.command(r#"{"mode":"moving"}"#);
        assert_eq!(player.effects("set_link"), [if is_fixed { "seed=7&mode=moving" } else { "mode=moving" }]);
        let [first, second] = [(); 2].map(|()| {
            play_round(&mut player, 0);
            player.view("panel")
        });
        assert_eq!(first["results"]["challenge_query"] == second["results"]["challenge_query"], is_fixed);
        assert_eq!(second["instructions"].as_str().unwrap().contains("every round the same"), is_fixed);
        assert_eq!(second["challenge_message"], Value::Null);
    }
}

#[test]
fn a_score_that_another_tab_has_beaten_is_no_new_best_in_words_or_in_sound() {
    let storage = Storage::default();
    for (seed, hits, is_new_best) in [(1, 4, true), (2, 2, false), (3, 4, false), (4, 5, true)] {
        let mut tab = Player::in_storage(Targets::new(seed), &storage, "");
        play_round(&mut tab, hits);
        tab.out.effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        tab.wait(16);
        assert_eq!(tab.view("panel")["results"]["is_new_best"], is_new_best);
        assert_eq!(tab.effects("sound").len(), if is_new_best { 4 } else { 3 });
    }
}

#[test]
fn version_2_opens_with_its_unfinished_round() {
    let mut later = reloaded_with(&project_file("tests/fixtures/targets-unfinished-v2.json"));
    reopen_newest(&mut later);
    assert_eq!((&later.state()["score"], &later.view("panel")["goal"]["score"]), (&1.into(), &"2".into()));
}

#[test]
fn a_result_and_its_challenge_link_outlast_a_reload_but_not_the_day() {
    let mut player = at_start("mode=precision");
    play_round(&mut player, 3);
    let results = player.view("panel")["results"].clone();
    assert!(player.another_tab("mode=moving").view("panel")["results"].is_null());
    let later = player.reload("mode=precision");
    assert_eq!((&later.view("panel")["results"], &later.state()["phase"]), (&results, &json!("start")));
    later.storage.date_after(24 * 60 * 60 * 1000);
    assert!(later.reload("mode=precision").view("panel")["results"].is_null());
}

#[test]
fn a_round_that_is_open_in_two_tabs_follows_the_one_that_plays_on() {
    let mut first = start_arena(CHALLENGE);
    hit(&mut first, 1);
    first.input(Input::Blur);
    let mut second = first.another_tab(CHALLENGE);
    first.press(Key::Action);
    hit(&mut first, 2);
    first.input(Input::Blur);
    second.catch_up();
    assert_eq!((second.state(), &second.state()["score"]), (first.state(), &json!(3)));

    first.press(Key::Action);
    first.wait(30_000);
    second.catch_up();
    assert_eq!((&second.state()["phase"], &second.view("panel")["results"]["score"]), (&json!("start"), &json!("3")));
}
