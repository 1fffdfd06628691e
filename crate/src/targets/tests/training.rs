//! Ranks, and the routine.

use serde_json::{Value, json};

use super::drills::{LANDSCAPE, point_at, start_drill, targets};
use super::figures::{STEADY, ScriptedPlayer};
use super::*;
use crate::engine::daily::day::Day;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::training::ranks::Ladder;
use crate::targets::session::ENDING_MS;

fn routine(player: &Player<Targets>) -> Value {
    player.view("panel")["routine"].clone()
}

fn in_routine() -> Player<Targets> {
    let mut player = at_start("");
    player.input(Input::Resize(LANDSCAPE));
    player.command(r#""routine""#);
    player
}

/// Plays the open step, and goes to the next one's start screen.
fn play_step(player: &mut Player<Targets>, flicker: ScriptedPlayer) {
    player.press(Key::Action);
    if player.state()["mode"] == "flick" {
        flicker.play_on(player, 1);
    }
    while is_playing(player) {
        point_at(player, targets(player)[0]);
        player.wait(100);
    }
    player.wait(ENDING_MS as u32);
    if routine(player)["steps_done"] != 7 {
        player.press(Key::Action);
    }
}

#[test]
fn a_routine_practises_what_its_first_round_showed() {
    let exercises = |flicker| {
        let mut player = in_routine();
        [(); 2].map(|()| {
            play_step(&mut player, flicker);
            routine(&player)["heading"].as_str().unwrap().split_once(": ").unwrap().1.to_string()
        })
    };
    assert_eq!(exercises(STEADY), ["Tempo", "On the move"]);
    assert_eq!(exercises(ScriptedPlayer { overshoot: 0.8, ..STEADY }), ["Brakes", "Care"]);
    assert_eq!(exercises(ScriptedPlayer { slowness_leftward: 1.5, ..STEADY }), ["Weak side", "Tempo"]);
}

#[test]
fn a_routine_survives_reloads_takes_about_five_minutes_and_ends_with_what_improved() {
    let mut player = in_routine();
    let mut played_ms = 0;
    for step in 0..7 {
        assert_eq!(routine(&player)["steps_done"], step);
        played_ms += player.state()["time_left_ms"].as_u64().unwrap();
        play_step(&mut player, ScriptedPlayer { bits_per_second: 4.0 + f64::from(step), ..STEADY });
        player = player.reload("routine=1");
        player.input(Input::Resize(LANDSCAPE));
    }
    assert_eq!(played_ms, 255_000);
    assert!(
        routine(&player)["text"].as_str().unwrap().starts_with("Improved: flick score, time per target, throughput")
    );
    player.press(Key::Action);
    assert_eq!((routine(&player), player.effects("set_link").pop()), (Value::Null, Some(json!("mode=flick"))));
}

#[test]
fn a_step_that_is_left_for_another_mode_goes_on_from_there() {
    let mut player = in_routine();
    player.press(Key::Action);
    player.wait(1000);
    player.click(targets(&player)[0]);
    player.press(Key::Letter('r'));
    player.command(r#"{"mode":"flick"}"#);
    assert_eq!(json!([routine(&player), player.state()["score"]]), json!([null, 0]));
    player.command(r#""routine""#);
    assert_eq!(json!([player.state()["score"], player.state()["time_left_ms"]]), json!([1, 29_000]));
}

#[test]
fn a_weak_side_gets_most_of_the_moves() {
    let mut player = start_drill("mode=flick&count=1&size=64&towards=up&seed=3", LANDSCAPE);
    let is_up = |_: &u32| {
        let from = targets(&player)[0];
        player.click(from);
        Direction::nearest_to(targets(&player)[0] - from) == Direction::Up
    };
    // Without `towards`, about a sixth of the moves go up.
    assert!((0..200).filter(is_up).count() >= 90);
}

#[test]
fn a_rank_is_earned_by_its_score_on_its_own_device() {
    let mut player = start_drill("mode=flick", LANDSCAPE);
    let Ladder([_, bronze, silver, ..]) = Ladder::of(player.game.session.category()).unwrap();
    for _ in 0..bronze {
        player.click(targets(&player)[0]);
    }
    assert!(player.screen().says(&format!("Silver at {silver}")));
    player.wait(30_000);
    let rank =
        |player: &Player<Targets>| json!(["name", "is_new"].map(|field| player.view("panel")["rank"][field].clone()));
    assert_eq!(rank(&player), json!(["Bronze", true]));
    let mut later = player.reload("mode=flick");
    later.input(Input::Device(Device::Touch));
    assert_eq!(rank(&later), json!(["No rank yet", false]));
    assert!(at_start("mode=flick&size=160").view("panel")["rank"].is_null());
}

#[test]
fn a_round_belongs_to_the_day_on_the_players_own_clock() {
    // 23:30 UTC on 8 March 2026.
    let days = [-60, 0, 60].map(|offset| Day::from_time(1_773_012_600_000, offset).unwrap().short_name());
    assert_eq!(days, ["8 Mar", "8 Mar", "9 Mar"]);
    assert_eq!(Day::from_time(0, 0), None);
}
