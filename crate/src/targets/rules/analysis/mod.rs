//! What a finished round shows about the player's aim.

mod flicks;
pub(crate) mod statistics;

use super::arena::{Arena, TARGET_SIZES, TargetSize};
use super::drill::Drill;
use super::drill::field::Direction;
use super::drill::tracking::Sample;
use super::mode::DrillKind;
use super::round::Round;
use crate::engine::geometry::Vec2;
use statistics::{Estimate, Penalty};

/// The numbers that the records keep of a round. One is None if it doesn't suit the mode, or had too little data.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Figures {
    /// The share of shots that hit, or in Track the share of the time on target.
    pub accuracy_percent: Option<u32>,
    /// The mean time from one hit to the next.
    pub ms_per_target: Option<u32>,
    /// The throughput, in hundredths of a bit a second.
    pub throughput_centibits: Option<u32>,
    /// The most hits in a row, or in Track the longest hold in milliseconds.
    pub best_streak: Option<u32>,
}

/// How many of an arena's targets of one size were hit.
pub(crate) struct SizeCount {
    pub size: TargetSize,
    pub hit: usize,
    pub spawned: u32,
}

/// Where a shot fell, or where the pointer was in Track.
pub(crate) struct AimPoint {
    /// The offset from the target's centre, in radii. In a drill, x is along the direction of movement.
    pub offset: Vec2,
    pub is_hit: bool,
}

#[derive(Default)]
pub(crate) struct Analysis {
    pub figures: Figures,
    pub aim_points: Vec<AimPoint>,
    /// Only an arena has these.
    pub size_counts: Vec<SizeCount>,
    /// Only Flick has these: for each hit, the time since the hit before it or since the start.
    pub target_times_ms: Vec<u32>,
    /// How many radii past the centre the player tends to aim in a drill.
    pub bias: Option<Estimate>,
    pub weakest_direction: Option<(Direction, Estimate)>,
}

impl Analysis {
    pub(crate) fn of(round: &Round) -> Self {
        match round {
            Round::Arena(arena) => Self::of_arena(arena),
            Round::Drill(drill) => match drill.kind {
                DrillKind::Flick => Self::of_flick(drill),
                DrillKind::Track => Self::of_track(drill),
            },
        }
    }

    fn of_arena(arena: &Arena) -> Self {
        let shots = &arena.shots;
        let hit_times_ms = shots.iter().filter(|shot| shot.hit.is_some()).map(|shot| shot.at_ms);
        let aim_points =
            shots.iter().filter_map(|shot| Some(AimPoint { offset: shot.offset?, is_hit: shot.hit.is_some() }));
        let size_count = |size| SizeCount {
            size,
            hit: shots.iter().filter(|shot| shot.hit == Some(size)).count(),
            spawned: arena.spawned(size),
        };
        Self {
            figures: Figures {
                ms_per_target: mean(&intervals(hit_times_ms)),
                ..accuracy_and_streak(shots.iter().map(|shot| shot.hit.is_some()))
            },
            aim_points: aim_points.collect(),
            size_counts: TARGET_SIZES.map(size_count).into(),
            ..Self::default()
        }
    }

    fn of_flick(drill: &Drill) -> Self {
        let flicks = flicks::from_shots(&drill.shots, drill.settings.radius());
        let hit_times_ms = drill.shots.iter().filter(|shot| shot.is_hit).map(|shot| shot.at_ms);
        let target_times_ms = intervals(std::iter::once(0).chain(hit_times_ms));
        Self {
            figures: Figures {
                ms_per_target: mean(&target_times_ms),
                throughput_centibits: flicks::throughput(&flicks).map(|bits| (100.0 * bits).round() as u32),
                ..accuracy_and_streak(drill.shots.iter().map(|shot| shot.is_hit))
            },
            aim_points: flicks.iter().map(|flick| AimPoint { offset: flick.offset, is_hit: flick.is_hit }).collect(),
            target_times_ms,
            bias: statistics::bias(flicks.iter().map(|flick| flick.offset.x)),
            weakest_direction: flicks::penalties(&flicks).and_then(|all| statistics::weakest_direction(&all)),
            ..Self::default()
        }
    }

    fn of_track(drill: &Drill) -> Self {
        let samples = &drill.tracking.samples;
        let aim_point = |sample: &Sample| AimPoint { offset: sample.offset(), is_hit: sample.is_on_target() };
        Self {
            figures: Figures {
                accuracy_percent: percent(drill.tracking.on_target_ms as usize, drill.elapsed_ms as usize),
                best_streak: Some(drill.tracking.longest_hold_ms),
                ..Figures::default()
            },
            aim_points: samples.iter().map(aim_point).collect(),
            bias: statistics::bias(samples.iter().map(|sample| sample.offset().x)),
            weakest_direction: statistics::weakest_direction(&tracking_penalties(samples)),
            ..Self::default()
        }
    }
}

/// `hits` says for each shot whether it hit.
fn accuracy_and_streak(hits: impl Iterator<Item = bool>) -> Figures {
    let hits: Vec<bool> = hits.collect();
    Figures {
        accuracy_percent: percent(hits.iter().filter(|&&is_hit| is_hit).count(), hits.len()),
        best_streak: hits.split(|is_hit| !is_hit).map(|streak| streak.len() as u32).max(),
        ..Figures::default()
    }
}

/// How much further from the target's centre each sample was than the average one.
fn tracking_penalties(samples: &[Sample]) -> Vec<Penalty> {
    let distance = |sample: &Sample| sample.offset().length();
    let average = samples.iter().map(distance).sum::<f64>() / samples.len() as f64;
    let penalty = |sample: &Sample| Penalty {
        direction: sample.heading,
        fraction: (distance(sample) - average) / average.max(0.1),
    };
    samples.iter().map(penalty).collect()
}

/// The time from each moment to the next.
fn intervals(moments_ms: impl Iterator<Item = u32>) -> Vec<u32> {
    let moments_ms: Vec<u32> = moments_ms.collect();
    moments_ms.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn percent(part: usize, whole: usize) -> Option<u32> {
    (100 * part + whole / 2).checked_div(whole).map(|percent| percent as u32)
}

fn mean(values: &[u32]) -> Option<u32> {
    values.iter().sum::<u32>().checked_div(values.len() as u32)
}
