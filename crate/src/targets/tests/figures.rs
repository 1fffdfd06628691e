//! The figures and the advice, against scripted players of known speed and error.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use serde_json::Value;

use super::drills::{SIDEWAYS, UPRIGHT, drilling, point_at, targets};
use super::*;
use crate::engine::input::Point;
use crate::targets::rules::summary::Summary;

const RADIUS: f64 = 36.0;

/// Shoots at the oldest target. Lengths are in radii, along the way that it moves.
#[derive(Clone, Copy)]
struct Flicker {
    bits_a_second: f64,
    deviation: f64,
    overshoot: f64,
    /// Moves to the left of the screen take so many times as long.
    slowness_leftward: f64,
}

const STEADY: Flicker = Flicker { bits_a_second: 8.0, deviation: 0.3, overshoot: 0.0, slowness_leftward: 1.0 };

fn normal(random: &mut Random) -> f64 {
    (-2.0 * (1.0 - random.between(0.0, 1.0)).ln()).sqrt() * random.between(0.0, TAU).cos()
}

impl Flicker {
    fn play_on(self, player: &mut Player<Targets>, seed: u64) {
        let (mut random, mut from) = (Random::new(seed, "test", 0), Vec2::ZERO);
        while player.game.play.is_running() {
            let target = targets(player)[0];
            let (way, distance) = (target - from).normalize_and_length();
            let bits = (distance / RADIUS / (4.133 * self.deviation) + 1.0).log2();
            let slowness = if -way.x > way.y.abs() { self.slowness_leftward } else { 1.0 };
            player.wait((1000.0 * slowness * bits / self.bits_a_second).round() as u32);
            from = target + way * RADIUS * (self.overshoot + self.deviation * normal(&mut random));
            player.click(from);
        }
    }

    fn play(self, seed: u64, seconds: u32, screen: Point) -> Player<Targets> {
        let mut player = drilling(&format!("mode=flick&seed={seed}&seconds={seconds}"), screen);
        self.play_on(&mut player, seed);
        player
    }
}

/// Is always where the target was so long ago.
fn follow(seed: u64, lag_ms: usize, lag_leftward_ms: usize) -> Player<Targets> {
    let mut player = drilling(&format!("mode=track&seed={seed}"), SIDEWAYS);
    let mut path = VecDeque::from(vec![targets(&player)[0]; 50]);
    while player.game.play.is_running() {
        path.push_front(targets(&player)[0]);
        let way = path[0] - path[1];
        point_at(&mut player, path[if -way.x > way.y.abs() { lag_leftward_ms } else { lag_ms } / 10]);
        player.wait(10);
    }
    player
}

/// Drifts about the target's centre by half a radius each way, and takes about `memory_ms` to forget where it was.
fn drift(seed: u64, memory_ms: f64) -> Player<Targets> {
    let mut player = drilling(&format!("mode=track&seed={seed}"), SIDEWAYS);
    let (mut random, mut offset, kept) = (Random::new(seed, "test", 0), Vec2::ZERO, (-10.0 / memory_ms).exp());
    while player.game.play.is_running() {
        offset = offset * kept + vec2(normal(&mut random), normal(&mut random)) * 24.0 * (1.0 - kept * kept).sqrt();
        let Round::Drill(drill) = &player.game.play.round else { unreachable!() };
        // Where the target will be as the step ends.
        let ahead = drill.targets[0].center + drill.targets[0].velocity / 100.0;
        point_at(&mut player, ahead + offset);
        player.wait(10);
    }
    player
}

fn has_habit(player: &Player<Targets>) -> bool {
    let Summary { bias, weakest, .. } = summary(player);
    bias.unwrap().is_habit || weakest.is_some_and(|(_, finding)| finding.is_habit)
}

fn summary(player: &Player<Targets>) -> &Summary {
    &player.game.play.finished.as_ref().unwrap().summary
}

fn remarks(player: &Player<Targets>) -> String {
    player.view("panel")["results"]["remarks"].to_string()
}

#[test]
fn throughput_is_the_players_own_whether_they_are_quick_or_careful() {
    for (bits_a_second, deviation) in [(4.0, 0.3), (8.0, 0.15), (8.0, 0.3), (8.0, 0.5), (12.0, 0.3)] {
        let player = Flicker { bits_a_second, deviation, ..STEADY }.play(1, 120, SIDEWAYS);
        let measured = f64::from(summary(&player).figures.centibits.unwrap()) / 100.0;
        assert!((measured / bits_a_second - 1.0).abs() < 0.05, "{measured} for {bits_a_second}, {deviation}");
    }
}

#[test]
fn accuracy_is_the_share_of_a_normal_error_that_lies_within_the_radius() {
    for (deviation, percent) in [(0.2, 100), (0.6, 90), (1.0, 68)] {
        let player = Flicker { deviation, bits_a_second: 24.0, ..STEADY }.play(2, 120, SIDEWAYS);
        let measured = summary(&player).figures.accuracy_percent.unwrap();
        assert!(measured.abs_diff(percent) <= 3, "{measured} for {percent}");
    }
}

#[test]
fn a_targets_time_includes_the_misses_before_it() {
    let mut player = drilling("mode=flick", SIDEWAYS);
    for (ms, hits) in [(400, true), (300, false), (200, true), (600, true)] {
        player.wait(ms);
        player.click(if hits { targets(&player)[0] } else { Vec2::ZERO });
    }
    player.wait(30_000);
    let Summary { target_times_ms, figures, .. } = summary(&player);
    assert_eq!((&target_times_ms[..], figures.ms_a_target, figures.centibits), (&[400, 500, 600][..], Some(500), None));
    assert!(remarks(&player).contains("too little"));
}

#[test]
fn overshooting_and_falling_short_are_measured_and_named() {
    for (overshoot, words) in [(0.3, "You overshoot"), (-0.3, "You fall short"), (0.0, "neither overshoot")] {
        let player = Flicker { overshoot, ..STEADY }.play(3, 30, SIDEWAYS);
        assert!((summary(&player).bias.unwrap().amount - overshoot).abs() < 0.1);
        assert!(remarks(&player).contains(words), "{}", remarks(&player));
    }
}

#[test]
fn the_weakest_direction_is_named_as_the_player_saw_it() {
    for (screen, turned) in [(SIDEWAYS, UPRIGHT), (UPRIGHT, SIDEWAYS)] {
        let mut player = Flicker { slowness_leftward: 1.3, ..STEADY }.play(4, 30, screen);
        player.input(Input::Resize(turned));
        player.wait(1000);
        assert!(remarks(&player).contains("is left") && !remarks(&player).contains("chance"), "{}", remarks(&player));
    }
}

#[test]
fn an_even_player_is_seldom_told_of_a_habit() {
    assert!((0..40).filter(|&seed| has_habit(&STEADY.play(seed, 30, SIDEWAYS))).count() <= 2);
    assert!((0..200).filter(|&seed| has_habit(&drift(seed, 600.0))).count() <= 16);
}

#[test]
fn a_followers_lag_shows_as_trailing_and_costs_time_on_target() {
    let [prompt, slow, late] = [0, 100, 250].map(|lag_ms| follow(5, lag_ms, lag_ms));
    let on_target = |player| summary(player).figures.accuracy_percent.unwrap();
    assert_eq!((on_target(&prompt), summary(&prompt).figures.best_streak), (100, Some(30_000)));
    assert!(on_target(&late) < 50 && remarks(&prompt).contains("nor trail"));
    // The lag and one step of 10 ms, at about 220 units a second, over a radius of 48.
    assert!((summary(&slow).bias.unwrap().amount + 0.11 * 220.0 / 48.0).abs() < 0.06, "{}", remarks(&slow));
    assert!(remarks(&slow).contains("You trail"));
    assert!(remarks(&follow(5, 60, 160)).contains("is left"));
}

#[test]
fn each_figure_stands_beside_the_mean_of_earlier_rounds() {
    let mut player = drilling("mode=flick", SIDEWAYS);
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
        ["[null,null]", r#"["400 ms","worse"]"#, r#"["500 ms","better"]"#, r#"["433 ms","worse"]"#]
    );
}
