//! What the panel says and offers.

use serde_json::{Value, json};

use super::daily::DAILY_SEED;
use super::session::{follow_link, hit, play_round};
use super::*;

/// The names of the controls on offer.
fn offers(player: &Player<Targets>) -> Vec<String> {
    let Value::Object(all) = player.view("panel")["offers"].take() else { panic!("the offers are an object") };
    let mut names: Vec<_> =
        all.into_iter().filter(|(_, value)| *value != false && !value.is_null()).map(|(name, _)| name).collect();
    names.sort();
    names
}

#[test]
fn the_instructions_suit_the_device_and_the_link() {
    let daily = format!("mode=flick&seed={DAILY_SEED}");
    let flick = "a target, and another takes its place at once. A miss costs a point.";
    for (query, device, expected) in [
        ("mode=flick", Device::Mouse, format!("Click {flick} R restarts.")),
        ("mode=flick&seed=7", Device::Touch, format!("Tap {flick} This link makes every round the same.")),
        (&daily, Device::Mouse, format!("Click {flick}")),
    ] {
        let mut player = at_start(query);
        player.input(Input::Device(device));
        assert_eq!(player.view("panel")["instructions"], expected);
    }
}

#[test]
fn an_arena_offers_the_key_that_suits_its_phase() {
    let mut player = at_start("");
    assert_eq!(offers(&player), ["modes", "scrolling", "start"]);
    player.press(P);
    player.press(Key::Escape);
    assert_eq!(offers(&player), ["modes", "resume", "round_controls", "scrolling"]);
    player.press(Key::Action);
    player.wait(20_000);
    assert_eq!(offers(&player), ["modes", "scrolling"]);
    player.wait(1000);
    assert_eq!(offers(&player), ["modes", "return_to_start", "scrolling"]);
}

#[test]
fn the_dailys_round_offers_no_restart_and_no_other_setup() {
    assert_eq!(offers(&at_start("mode=flick")), ["custom_round", "modes", "restart", "start_drill", "times_chart"]);
    assert_eq!(offers(&at_start(&format!("mode=flick&seed={DAILY_SEED}"))), ["start_drill", "times_chart"]);
}

#[test]
fn the_goal_is_a_friends_score_or_else_the_best() {
    let mut player = at_start("mode=precision&beat=1");
    assert_eq!(player.view("panel")["goal"], json!({"label": "To beat", "score": "1"}));
    play_round(&mut player, 2);
    assert_eq!(player.view("panel")["goal"], json!({"label": "Beaten!", "score": "1"}));
    follow_link(&mut player, "mode=precision");
    assert_eq!(player.view("panel")["goal"], json!({"label": "Best", "score": "2"}));
}

#[test]
fn an_unfinished_round_is_shown_at_the_top_only_in_its_own_mode() {
    let mut player = start_arena("mode=precision");
    hit(&mut player, 1);
    player.input(Input::Blur);
    let mut later = player.another_tab("");
    let description = "Precision: 1, with 19 s left";
    assert!(later.view("panel")["interrupted"].is_null());
    assert_eq!(later.view("panel")["unfinished"][0]["description"], description);
    follow_link(&mut later, "mode=precision");
    assert_eq!(later.view("panel")["interrupted"]["description"], description);
    assert_eq!(later.view("panel")["unfinished"], json!([]));
}
