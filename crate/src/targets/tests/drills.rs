//! The rules of Flick and Track, and their records.

use serde_json::json;

use super::session::{follow_link, reloaded_with, reopen_newest};
use super::*;
use crate::engine::input::Point;
use crate::engine::testing::project_file;
use crate::targets::rules::challenge::ChallengeStatus;
use crate::targets::rules::drill::Drill;
use crate::targets::rules::drill::field::FIELD_SIZE;
use crate::targets::rules::mode::{COUNT_LIMITS, DrillKind, DrillSettings, SECONDS_LIMITS, SIZE_LIMITS, SPEED_LIMITS};
use crate::targets::session::ENDING_MS;

pub(super) const LANDSCAPE: Point = Point(960.0, 600.0);
pub(super) const PORTRAIT: Point = Point(600.0, 960.0);
/// No target reaches this point, so a shot there always misses.
const CORNER: Vec2 = Vec2::ZERO;
const FLICK: &str = "mode=flick&seed=7";
const TRACK: &str = "mode=track&seed=7";

/// On the screens `LANDSCAPE` and `PORTRAIT`, a pixel is one unit of the field.
pub(super) fn start_drill(query: &str, screen: Point) -> Player<Targets> {
    let mut player = at_start(query);
    player.input(Input::Resize(screen));
    player.press(Key::Action);
    player
}

/// Where the targets are on the screen, oldest first.
pub(super) fn targets(player: &Player<Targets>) -> Vec<Vec2> {
    let center = |circle: &serde_json::Value| vec2(circle["x"].as_f64().unwrap(), circle["y"].as_f64().unwrap());
    player.state()["targets"].as_array().unwrap().iter().map(center).collect()
}

pub(super) fn point_at(player: &mut Player<Targets>, at: Vec2) {
    player.input(Input::Move(Point(at.x, at.y)));
}

/// Hits or follows the oldest target for so many half seconds.
fn play_well(player: &mut Player<Targets>, half_seconds: u32) {
    for _ in 0..half_seconds {
        for _ in 0..25 {
            point_at(player, targets(player)[0]);
            player.wait(20);
        }
        player.click(targets(player)[0]);
    }
}

fn score_of(player: &Player<Targets>) -> u32 {
    player.game.session.round().score()
}

#[test]
fn flick_has_three_targets_for_thirty_seconds_and_a_hit_replaces_only_its_own() {
    let mut player = start_drill(FLICK, LANDSCAPE);
    let before = targets(&player);
    player.wait(29_999);
    assert_eq!((before.len(), &targets(&player)), (3, &before));
    player.click(before[1] + vec2(35.9, 0.0));
    let after = targets(&player);
    assert_eq!((score_of(&player), after.len(), &after[..2]), (1, 3, &[before[0], before[2]][..]));
    player.wait(1);
    assert_eq!(player.state()["phase"], "over");
}

#[test]
fn a_miss_costs_a_point_down_to_nothing_and_the_starting_double_tap_is_no_miss() {
    let mut player = at_start(FLICK);
    player.input(Input::Resize(LANDSCAPE));
    (0..2).for_each(|_| player.click(CORNER));
    play_well(&mut player, 2);
    let scores = [(); 3].map(|()| {
        player.click(CORNER);
        score_of(&player)
    });
    player.wait(30_000);
    assert_eq!((scores, &player.view("panel")["results"]["figures"][0]["value"]), ([1, 0, 0], &"40%".into()));
}

#[test]
fn a_double_tap_on_resume_is_neither_a_miss_nor_a_restart() {
    let mut player = start_drill(FLICK, LANDSCAPE);
    play_well(&mut player, 3);
    player.press(Key::Escape);
    player.command(r#""resume""#);
    let scores = [299, 1].map(|ms| {
        player.wait(ms);
        player.click(CORNER);
        let after_miss = score_of(&player);
        player.command(r#""restart""#);
        [after_miss, score_of(&player)]
    });
    assert_eq!(scores, [[3, 3], [2, 0]]);
}

#[test]
fn a_faster_player_scores_more_without_a_ceiling() {
    for pace_ms in [500, 250, 50] {
        let mut player = start_drill(FLICK, LANDSCAPE);
        while is_playing(&player) {
            player.click(targets(&player)[0]);
            player.wait(pace_ms);
        }
        assert_eq!(score_of(&player), 30_000 / pace_ms);
    }
}

#[test]
fn each_hit_of_a_streak_sounds_higher_and_vibrates() {
    let mut player = start_drill(FLICK, LANDSCAPE);
    player.out.effects.clear();
    play_well(&mut player, 5);
    player.click(CORNER);
    play_well(&mut player, 1);
    let pitches: Vec<_> = player.effects("sound").iter().map(|tone| tone["from_hz"].as_u64().unwrap()).collect();
    assert!(pitches[..5].is_sorted_by(|a, b| a < b) && pitches[6] == pitches[0], "{pitches:?}");
    assert_eq!(player.effects("vibrate").len(), 6);
}

#[test]
fn track_scores_the_time_on_target_and_a_lifted_finger_scores_nothing() {
    for (device, after_lifting) in [(Device::Mouse, 1500), (Device::Touch, 1000)] {
        let mut player = start_drill("mode=track&speed=0", LANDSCAPE);
        player.input(Input::Device(device));
        for (offset, ms) in [(47.9, 1000), (48.1, 700)] {
            point_at(&mut player, FIELD_SIZE / 2.0 + vec2(offset, 0.0));
            player.wait(ms);
        }
        assert_eq!(score_of(&player), 1000);
        player.click(FIELD_SIZE / 2.0);
        player.wait(500);
        assert_eq!(score_of(&player), after_lifting);
    }
}

#[test]
fn a_pointer_that_stays_put_scores_little_in_track() {
    for seed in 0..10 {
        let mut player = start_drill(&format!("mode=track&seed={seed}"), LANDSCAPE);
        point_at(&mut player, FIELD_SIZE / 2.0);
        player.wait(30_000);
        assert!(score_of(&player) < 7000, "{seed}: {}", score_of(&player));
    }
}

#[test]
fn a_seed_is_the_same_round_in_portrait_and_landscape() {
    for query in [FLICK, TRACK] {
        let [landscape, portrait] = [LANDSCAPE, PORTRAIT].map(|screen| {
            let mut player = start_drill(query, screen);
            play_well(&mut player, 12);
            player
        });
        let turned: Vec<_> = targets(&landscape).iter().map(|at| vec2(600.0 - at.y, at.x)).collect();
        assert!(turned.iter().zip(targets(&portrait)).all(|(one, other)| one.distance(other) < 1e-9));
        assert_eq!([score_of(&landscape), score_of(&portrait)], [if query == FLICK { 12 } else { 6000 }; 2]);
        assert_eq!(portrait.state()["view"], json!({"x": 0.0, "y": 0.0, "width": 600.0, "height": 960.0}));
    }
}

#[test]
fn one_key_restarts_at_any_time_but_a_late_tap_does_not() {
    for query in [FLICK, TRACK] {
        let mut player = start_drill(query, LANDSCAPE);
        let fresh = player.state();
        for before_restart in [Input::Cancel, Input::Blur] {
            play_well(&mut player, 2);
            player.input(before_restart);
            player.press(Key::Letter('r'));
            assert_eq!(player.state(), fresh);
        }
        player.wait(30_000);
        player.wait(ENDING_MS as u32 - 1);
        player.click(CORNER);
        assert_eq!(player.view("panel")["phase"], "ending");
        player.wait(1);
        assert_eq!(player.view("panel")["phase"], "over");
        player.click(CORNER);
        assert_eq!(player.state(), fresh);
    }
}

#[test]
fn a_flick_challenge_is_won_only_at_the_end_as_a_miss_can_still_lose_it() {
    let mut player = start_drill("mode=flick&seed=7&beat=1", LANDSCAPE);
    play_well(&mut player, 2);
    assert_eq!(player.game.session.challenge_status(), Some(ChallengeStatus::Undecided));
    player.wait(30_000);
    assert_eq!(player.game.session.challenge_status(), Some(ChallengeStatus::Won));
}

#[test]
fn a_custom_round_is_a_link_and_has_its_own_records() {
    let mut player = start_drill(FLICK, LANDSCAPE);
    player.wait(30_000);
    player.command(r#"{"customize":{"size":30,"count":5,"speed":100,"seconds":12}}"#);
    assert_eq!(player.effects("set_link"), ["seed=7&mode=flick&size=30&count=5&speed=100&seconds=12"]);
    let panel = player.view("panel");
    assert!(panel["best"].is_null());

    let mut friend = start_drill(panel["custom_query"].as_str().unwrap(), LANDSCAPE);
    let state = friend.state();
    let before = targets(&friend);
    assert_eq!(
        (before.len(), &state["targets"][0]["radius"], &state["time_left_ms"]),
        (5, &15.0.into(), &12_000.into())
    );
    friend.wait(2000);
    assert!(before.iter().zip(targets(&friend)).all(|(then, now)| *then != now));

    player.command(r#"{"customize":{"size":72,"count":3,"speed":0,"seconds":30}}"#);
    assert_eq!(
        (&player.view("panel")["category"], &player.view("panel")["best"]),
        (&"Flick by mouse".into(), &"0".into())
    );
}

#[test]
fn the_sliders_have_the_limits_of_the_rules() {
    let html = project_file("www/games/targets/panel.html");
    for (name, limits) in
        [("size", SIZE_LIMITS), ("count", COUNT_LIMITS), ("speed", SPEED_LIMITS), ("seconds", SECONDS_LIMITS)]
    {
        assert!(html.contains(&format!("name=\"{name}\" min=\"{}\" max=\"{}\"", limits.start(), limits.end())));
    }
}

#[test]
fn an_empty_link_opens_classic_and_a_drill_that_it_replaces_outlasts_a_reload() {
    for query in [FLICK, TRACK, "mode=flick&speed=200&count=2"] {
        let mut player = start_drill(query, LANDSCAPE);
        play_well(&mut player, 5);
        player.input(Input::Blur);
        let before = player.state();
        follow_link(&mut player, "");
        assert_eq!(player.state()["mode"], "classic");

        let mut later = player.another_tab("");
        later.input(Input::Resize(LANDSCAPE));
        reopen_newest(&mut later);
        assert_eq!(later.state(), before);
    }
}

#[test]
fn a_restart_gives_a_round_up_but_one_that_was_paused_is_kept_as_it_was_left() {
    for (was_paused, kept) in [(false, &[][..]), (true, &[5])] {
        let mut player = start_drill(FLICK, LANDSCAPE);
        play_well(&mut player, 2);
        if was_paused {
            // The first press pauses, and the second resumes.
            press_all(&mut player, &[Key::Escape, Key::Escape]);
        }
        play_well(&mut player, 3);
        player.press(Key::Letter('r'));
        let later = player.another_tab("");
        assert_eq!(
            later.game.session.other_unfinished().map(|round| round.rebuild().score()).collect::<Vec<_>>(),
            kept
        );
    }
}

#[test]
fn an_unfinished_round_of_track_has_no_more_time_on_target_than_has_passed() {
    let mut player = start_drill(TRACK, LANDSCAPE);
    play_well(&mut player, 2);
    player.input(Input::Blur);
    let stored = player.stored_text();
    let damaged = stored.replace(r#""on_target_ms":1000"#, &format!(r#""on_target_ms":{}"#, u32::MAX));
    assert_ne!(damaged, stored);
    let mut later = reloaded_with(&damaged);
    reopen_newest(&mut later);
    assert_eq!(score_of(&later), 1000);
}

#[test]
fn mouse_and_touch_have_their_own_records_and_a_round_with_an_unknown_device_counts_for_both() {
    let mut player = reloaded_with(&project_file("tests/fixtures/targets-v1.json"));
    let best = |player: &mut Player<Targets>, device| {
        player.input(Input::Device(device));
        player.view("panel")["best"].clone()
    };
    assert_eq!([best(&mut player, Device::Touch), best(&mut player, Device::Mouse)], ["17", "17"]);

    follow_link(&mut player, FLICK);
    player.input(Input::Resize(LANDSCAPE));
    // One hit by a finger makes a touch round.
    for devices in [&[Device::Mouse; 2][..], &[Device::Mouse, Device::Touch, Device::Mouse]] {
        player.command(r#""restart""#);
        for &device in devices {
            player.input(Input::Device(device));
            play_well(&mut player, 1);
        }
        player.wait(30_000);
    }
    let mut later = player.another_tab("");
    follow_link(&mut later, FLICK);
    assert_eq!([best(&mut later, Device::Touch), best(&mut later, Device::Mouse)], ["3", "2"]);
}

#[test]
fn golden_seed_7() {
    let after_five_seconds = |query| {
        let mut player = start_drill(query, LANDSCAPE);
        play_well(&mut player, 10);
        targets(&player).iter().map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(after_five_seconds(FLICK), "784.60 205.33, 190.77 496.55, 82.39 444.95");
    assert_eq!(after_five_seconds(TRACK), "641.44 375.68");
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn targets_stay_on_the_field_and_move_alike_at_any_frame_rate(
        seed: u64, size in SIZE_LIMITS, count in COUNT_LIMITS, speed in SPEED_LIMITS, frame_ms in 1..200u32,
    ) {
        let settings = DrillSettings { size, count, speed, seconds: 10, towards: None };
        let mut framed = Drill::new(DrillKind::Track, settings, seed);
        let mut whole = Drill::new(DrillKind::Track, settings, seed);
        let inside = Rect::at(Vec2::ZERO, FIELD_SIZE).grown(-settings.radius());
        while framed.time_left_ms() > 0 {
            framed.advance(frame_ms, Some(FIELD_SIZE / 2.0));
            prop_assert!(framed.targets.iter().all(|target| inside.contains(target.center)));
        }
        whole.advance(10_000, Some(FIELD_SIZE / 2.0));
        let outcome = |drill: &Drill| (drill.score(), drill.targets.iter().map(|target| target.center).collect::<Vec<_>>());
        prop_assert_eq!(outcome(&framed), outcome(&whole));
    }

    #[test]
    fn a_new_flick_target_touches_neither_the_others_nor_the_one_that_was_hit(seed: u64) {
        let mut player = start_drill(&format!("mode=flick&seed={seed}"), LANDSCAPE);
        for hit in 0..100 {
            let before = targets(&player);
            player.click(before[hit % 3]);
            prop_assert!(before.iter().all(|old| old.distance(targets(&player)[2]) > 72.0));
        }
    }
}
