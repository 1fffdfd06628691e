//! Scripted players of any skill, by mouse and by touch, from whom the ranks and the Daily's stars are set.
//!
//! Their limits were chosen, and not measured on people.

use std::collections::VecDeque;

use super::figures::normal;
use super::*;
use crate::engine::daily::calibration::{self, quantile};
use crate::engine::daily::twists::targets::TARGETS;
use crate::targets::rules::daily::setup_of;
use crate::targets::rules::drill::Drill;
use crate::targets::rules::drill::field::FIELD_SIZE;
use crate::targets::rules::mode::DrillKind;
use crate::targets::rules::training::ranks::{Ladder, RANKS};

/// A skill multiplies a player's speed, and divides their lag and their drift.
const FLICK_SKILLS: [f64; RANKS] = [0.45, 0.62, 0.8, 1.0, 1.25, 1.55];
/// These are closer together, as Track's score ends at 30 s.
const TRACK_SKILLS: [f64; RANKS] = [0.4, 0.52, 0.65, 0.8, 0.97, 1.2];
const DAILY_SKILLS: [f64; 3] = [0.4, 0.68, 1.0];
const FRAME_MS: u32 = 10;

/// A player's limits at a skill of 1.
struct Hand {
    bits_per_second: f64,
    /// However small the target, shots scatter by this standard deviation, in units.
    least_scatter: f64,
    lag_ms: f64,
}

fn hand(device: Device) -> Hand {
    match device {
        Device::Mouse => Hand { bits_per_second: 4.3, least_scatter: 2.0, lag_ms: 110.0 },
        Device::Touch => Hand { bits_per_second: 5.5, least_scatter: 8.0, lag_ms: 130.0 },
    }
}

fn scatter(random: &mut Random) -> Vec2 {
    vec2(normal(random), normal(random))
}

/// Goes for the nearest target, in the time that Fitts's law gives. A moving one is aimed at a little late.
fn flick(drill: &mut Drill, hand: &Hand, skill: f64, random: &mut Random) {
    let deviation = (0.38 * drill.settings.radius()).max(hand.least_scatter);
    let mut pointer = FIELD_SIZE / 2.0;
    while drill.time_left_ms() > 0 {
        let chosen = drill.nearest(pointer).center;
        let index = drill.targets.iter().position(|target| target.center == chosen).unwrap();
        let bits = (pointer.distance(chosen) / (4.133 * deviation) + 1.0).log2().max(1.5);
        drill.advance((1000.0 * bits / (hand.bits_per_second * skill)) as u32, None);
        let target = &drill.targets[index];
        pointer = target.center - target.velocity * 0.4 * hand.lag_ms / skill / 1000.0 + scatter(random) * deviation;
        if drill.time_left_ms() > 0 {
            drill.shoot(pointer);
        }
    }
}

/// Points at where the target was a moment ago, and drifts about that.
fn track(drill: &mut Drill, hand: &Hand, skill: f64, random: &mut Random) {
    let frames_late = (hand.lag_ms / skill / f64::from(FRAME_MS)) as usize;
    let mut seen = VecDeque::from(vec![(drill.targets[0].center, Vec2::ZERO); frames_late]);
    let decay = (-f64::from(FRAME_MS) / 300.0).exp();
    let mut drift = Vec2::ZERO;
    while drill.time_left_ms() > 0 {
        seen.push_back((drill.targets[0].center, drill.targets[0].velocity));
        let (center, velocity) = seen.pop_front().unwrap();
        drift = drift * decay + scatter(random) * 20.0 / skill * (1.0 - decay * decay).sqrt();
        // The player guesses half of the way that the target has gone since.
        drill.advance(FRAME_MS, Some(center + velocity * hand.lag_ms / skill / 2000.0 + drift));
    }
}

fn score(Category { setup, device }: Category, skill: f64, seed: u64) -> u32 {
    let Round::Drill(mut drill) = Round::new(setup, seed) else { panic!("this is an arena") };
    let play = if drill.kind == DrillKind::Flick { flick } else { track };
    play(&mut drill, &hand(device), skill, &mut Random::new(seed, "scripted player", 0));
    // Track's goals are whole tenths of a second.
    if drill.kind == DrillKind::Track { drill.score() / 100 * 100 } else { drill.score() }
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn ranks() {
        println!("\nTargets' ranks: the median score of 201 rounds at each skill");
        let mut is_stale = false;
        for (mode, skills) in [(Mode::Flick, FLICK_SKILLS), (Mode::Track, TRACK_SKILLS)] {
            for device in [Device::Mouse, Device::Touch] {
                let category = Category { setup: Setup::standard(mode), device };
                let medians =
                    skills.map(|skill| quantile((0..201).map(|seed| score(category, skill, seed).into()), 0.5) as u32);
                println!("(Mode::{mode:?}, Device::{device:?}) => {medians:?},");
                is_stale |= medians != Ladder::of(category).unwrap().0;
            }
        }
        assert!(!is_stale, "give the ranks the scores above");
    }

    /// A day's stars are the same on every device, so each try is the mean of one by mouse and one by touch.
    #[test]
    #[ignore = "a benchmark"]
    fn twist_stars() {
        calibration::check("Targets", &TARGETS, 1, |day| {
            let twist = TARGETS.on(day);
            let step = if setup_of(twist).mode() == Mode::Track { 100 } else { 1 };
            DAILY_SKILLS.map(|skill| {
                let [mouse, touch] = [Device::Mouse, Device::Touch]
                    .map(|device| score(Category { setup: setup_of(twist), device }, skill, day.seed()));
                calibration::Try { score: (mouse + touch) / 2 / step * step, seconds: twist.change.seconds.into() }
            })
        });
    }
}
