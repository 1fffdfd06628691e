//! The figures and the advice, against scripted players of known speed and error.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use serde_json::Value;

use super::drills::{LANDSCAPE, PORTRAIT, point_at, start_drill, targets};
use super::*;
use crate::engine::input::Point;
use crate::targets::rules::analysis::Analysis;

const RADIUS: f64 = 36.0;

/// A player of Flick who shoots at the oldest target. Lengths are in radii, along the direction of each move.
#[derive(Clone, Copy)]
pub(super) struct ScriptedPlayer {
    pub bits_per_second: f64,
    pub deviation: f64,
    pub overshoot: f64,
    /// The factor by which moves to the left of the screen take longer.
    pub slowness_leftward: f64,
}

pub(super) const STEADY: ScriptedPlayer =
    ScriptedPlayer { bits_per_second: 8.0, deviation: 0.3, overshoot: 0.0, slowness_leftward: 1.0 };

/// A value from the standard normal distribution, by the Box-Muller transform.
pub(super) fn normal(random: &mut Random) -> f64 {
    (-2.0 * (1.0 - random.between(0.0, 1.0)).ln()).sqrt() * random.between(0.0, TAU).cos()
}

impl ScriptedPlayer {
    pub(super) fn play_on(self, player: &mut Player<Targets>, seed: u64) {
        let mut random = Random::new(seed, "test", 0);
        let mut from = Vec2::ZERO;
        while is_playing(player) {
            let target = targets(player)[0];
            let (heading, distance) = (target - from).normalize_and_length();
            let bits = (distance / RADIUS / (4.133 * self.deviation) + 1.0).log2();
            let slowness = if -heading.x > heading.y.abs() { self.slowness_leftward } else { 1.0 };
            player.wait((1000.0 * slowness * bits / self.bits_per_second).round() as u32);
            from = target + heading * RADIUS * (self.overshoot + self.deviation * normal(&mut random));
            player.click(from);
        }
    }

    fn play(self, seed: u64, seconds: u32, screen: Point) -> Player<Targets> {
        let mut player = start_drill(&format!("mode=flick&seed={seed}&seconds={seconds}"), screen);
        self.play_on(&mut player, seed);
        player
    }
}

/// Plays Track with the pointer always where the target was `lag_ms` ago, or `lag_leftward_ms` ago when it moves left.
fn follow(seed: u64, lag_ms: usize, lag_leftward_ms: usize) -> Player<Targets> {
    let mut player = start_drill(&format!("mode=track&seed={seed}"), LANDSCAPE);
    let mut path = VecDeque::from(vec![targets(&player)[0]; 50]);
    while is_playing(&player) {
        path.push_front(targets(&player)[0]);
        let heading = path[0] - path[1];
        let lag_ms = if -heading.x > heading.y.abs() { lag_leftward_ms } else { lag_ms };
        point_at(&mut player, path[lag_ms / 10]);
        player.wait(10);
    }
    player
}

/// Plays Track with a pointer that drifts about the target's centre by half a radius each way, and takes
/// about `memory_ms` to forget where it was.
fn drift(seed: u64, memory_ms: f64) -> Player<Targets> {
    let mut player = start_drill(&format!("mode=track&seed={seed}"), LANDSCAPE);
    let mut random = Random::new(seed, "test", 0);
    let mut offset = Vec2::ZERO;
    let decay = (-10.0 / memory_ms).exp();
    while is_playing(&player) {
        offset = offset * decay + vec2(normal(&mut random), normal(&mut random)) * 24.0 * (1.0 - decay * decay).sqrt();
        let Round::Drill(drill) = player.game.session.round() else { unreachable!() };
        // The pointer aims at where the target will be when this step ends.
        let ahead = drill.targets[0].center + drill.targets[0].velocity / 100.0;
        point_at(&mut player, ahead + offset);
        player.wait(10);
    }
    player
}

fn has_habit(player: &Player<Targets>) -> bool {
    let Analysis { bias, weakest_direction, .. } = analysis(player);
    bias.unwrap().is_significant || weakest_direction.is_some_and(|(_, estimate)| estimate.is_significant)
}

fn analysis(player: &Player<Targets>) -> &Analysis {
    &player.game.session.last_round().unwrap().analysis
}

fn remarks(player: &Player<Targets>) -> String {
    player.view("panel")["results"]["remarks"].to_string()
}

#[test]
fn throughput_is_the_players_own_whether_they_are_quick_or_careful() {
    for (bits_per_second, deviation) in [(4.0, 0.3), (8.0, 0.15), (8.0, 0.3), (8.0, 0.5), (12.0, 0.3)] {
        let player = ScriptedPlayer { bits_per_second, deviation, ..STEADY }.play(1, 120, LANDSCAPE);
        let measured = f64::from(analysis(&player).figures.throughput_centibits.unwrap()) / 100.0;
        assert!((measured / bits_per_second - 1.0).abs() < 0.05, "{measured} for {bits_per_second}, {deviation}");
    }
}

#[test]
fn accuracy_is_the_share_of_a_normal_error_that_lies_within_the_radius() {
    for (deviation, percent) in [(0.2, 100), (0.6, 90), (1.0, 68)] {
        let player = ScriptedPlayer { deviation, bits_per_second: 24.0, ..STEADY }.play(2, 120, LANDSCAPE);
        let measured = analysis(&player).figures.accuracy_percent.unwrap();
        assert!(measured.abs_diff(percent) <= 3, "{measured} for {percent}");
    }
}

#[test]
fn a_targets_time_includes_the_misses_before_it() {
    let mut player = start_drill("mode=flick", LANDSCAPE);
    for (ms, hits) in [(400, true), (300, false), (200, true), (600, true)] {
        player.wait(ms);
        player.click(if hits { targets(&player)[0] } else { Vec2::ZERO });
    }
    player.wait(30_000);
    let Analysis { target_times_ms, figures, .. } = analysis(&player);
    assert_eq!(
        (&target_times_ms[..], figures.ms_per_target, figures.throughput_centibits),
        (&[400, 500, 600][..], Some(500), None)
    );
    assert!(remarks(&player).contains("too little"));
}

#[test]
fn overshooting_and_falling_short_are_measured_and_named() {
    for (overshoot, words) in [(0.3, "You overshoot"), (-0.3, "You fall short"), (0.0, "neither overshoot")] {
        let player = ScriptedPlayer { overshoot, ..STEADY }.play(3, 30, LANDSCAPE);
        assert!((analysis(&player).bias.unwrap().mean - overshoot).abs() < 0.1);
        assert!(remarks(&player).contains(words), "{}", remarks(&player));
    }
}

#[test]
fn the_weakest_direction_is_named_as_the_player_saw_it() {
    for (screen, turned) in [(LANDSCAPE, PORTRAIT), (PORTRAIT, LANDSCAPE)] {
        let mut player = ScriptedPlayer { slowness_leftward: 1.3, ..STEADY }.play(4, 30, screen);
        player.input(Input::Resize(turned));
        player.wait(1000);
        assert!(remarks(&player).contains("is left") && !remarks(&player).contains("chance"), "{}", remarks(&player));
    }
}

#[test]
fn a_player_with_no_habit_is_seldom_told_of_one() {
    assert!((0..40).filter(|&seed| has_habit(&STEADY.play(seed, 30, LANDSCAPE))).count() <= 2);
    assert!((0..200).filter(|&seed| has_habit(&drift(seed, 600.0))).count() <= 16);
}

#[test]
fn a_followers_lag_shows_as_trailing_and_costs_time_on_target() {
    let [prompt, slow, late] = [0, 100, 250].map(|lag_ms| follow(5, lag_ms, lag_ms));
    let on_target = |player| analysis(player).figures.accuracy_percent.unwrap();
    assert_eq!((on_target(&prompt), analysis(&prompt).figures.best_streak), (100, Some(30_000)));
    assert!(on_target(&late) < 50 && remarks(&prompt).contains("nor trail"));
    // The lag and one step of 10 ms, at about 220 units a second, over a radius of 48.
    assert!((analysis(&slow).bias.unwrap().mean + 0.11 * 220.0 / 48.0).abs() < 0.06, "{}", remarks(&slow));
    assert!(remarks(&slow).contains("You trail"));
    assert!(remarks(&follow(5, 60, 160)).contains("is left"));
}

#[test]
fn each_figure_stands_beside_the_mean_of_earlier_rounds() {
    let mut player = start_drill("mode=flick", LANDSCAPE);
    let each_target = [400, 600, 300, 500].map(|pace_ms| {
        player.command(r#""restart""#);
        for _ in 0..10 {
            player.wait(pace_ms);
            player.click(targets(&player)[0]);
        }
        player.wait(30_000);
        let figure = &player.view("panel")["results"]["figures"][1];
        Value::from_iter([figure["usual"].clone(), figure["change"].clone()]).to_string()
    });
    assert_eq!(
        each_target,
        [
            "[null,null]",
            r#"["usually 400 ms","worse"]"#,
            r#"["usually 500 ms","better"]"#,
            r#"["usually 433 ms","worse"]"#
        ]
    );
}
