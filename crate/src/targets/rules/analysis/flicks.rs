//! The moves between the shots of a Flick round. Throughput follows ISO 9241-9, with the effective width.

use super::statistics::{Distribution, Penalty};
use crate::engine::geometry::{Vec2, vec2};
use crate::targets::rules::drill::Shot;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::drill::target::AIMED_WITHIN_RADII;

/// The width that holds 96% of normally distributed shots, in standard deviations.
const WIDTH_IN_DEVIATIONS: f64 = 4.133;
/// Without a least width, shots with no spread would give an infinite throughput.
const LEAST_WIDTH_IN_RADII: f64 = 0.4;
const TARGET_WIDTH_IN_RADII: f64 = 2.0;

/// The move from one shot to the next. Lengths are in radii.
pub(crate) struct Flick {
    /// Where the shot fell from the target's centre: x past it, and y to the right of the move.
    pub offset: Vec2,
    pub is_hit: bool,
    direction: Direction,
    distance: f64,
    duration_ms: f64,
}

impl Flick {
    /// Returns None for a second try at the same target, and for a shot that was aimed at no target.
    fn between(from: &Shot, to: &Shot, radius: f64) -> Option<Self> {
        let path = (to.target - from.at) / radius;
        let error = (to.at - to.target) / radius;
        let axis = path.normalize_or_zero();
        let is_second_try = !from.is_hit && path.length() <= AIMED_WITHIN_RADII;
        (!is_second_try && error.length() <= AIMED_WITHIN_RADII).then(|| Self {
            offset: vec2(axis.dot(error), axis.perp_dot(error)),
            is_hit: to.is_hit,
            direction: Direction::nearest_to(path),
            distance: path.length(),
            duration_ms: f64::from(to.at_ms - from.at_ms),
        })
    }
}

pub(crate) fn from_shots(shots: &[Shot], radius: f64) -> Vec<Flick> {
    shots.windows(2).filter_map(|pair| Flick::between(&pair[0], &pair[1], radius)).collect()
}

/// Fitts's index of difficulty, in bits.
fn difficulty(distance: f64, width: f64) -> f64 {
    libm::log2(distance.max(0.0) / width + 1.0)
}

fn mean(flicks: &[Flick], value: impl Fn(&Flick) -> f64) -> Option<f64> {
    Some(Distribution::of(flicks.iter().map(value))?.mean)
}

/// The player's throughput, in bits a second.
pub(crate) fn throughput(flicks: &[Flick]) -> Option<f64> {
    let errors = Distribution::of(flicks.iter().map(|flick| flick.offset.x))?;
    let effective_width = (WIDTH_IN_DEVIATIONS * errors.standard_deviation).max(LEAST_WIDTH_IN_RADII);
    let mean_bits = mean(flicks, |flick| difficulty(flick.distance + flick.offset.x, effective_width))?;
    let mean_ms = mean(flicks, |flick| flick.duration_ms)?;
    Some(1000.0 * mean_bits / mean_ms.max(1.0))
}

/// How much slower each flick was than the player's own regression line of time on difficulty predicts.
///
/// Raw times would always blame left and right, because the field is wider than it is high.
pub(crate) fn penalties(flicks: &[Flick]) -> Option<Vec<Penalty>> {
    let bits = |flick: &Flick| difficulty(flick.distance, TARGET_WIDTH_IN_RADII);
    let mean_bits = mean(flicks, bits)?;
    let mean_ms = mean(flicks, |flick| flick.duration_ms)?;
    let extra_bits = |flick: &Flick| bits(flick) - mean_bits;
    let extra_ms = |flick: &Flick| flick.duration_ms - mean_ms;
    let covariance = mean(flicks, |flick| extra_bits(flick) * extra_ms(flick))?;
    let variance = mean(flicks, |flick| extra_bits(flick) * extra_bits(flick))?;
    let ms_per_bit = covariance / variance.max(1e-9);
    let penalty = |flick: &Flick| Penalty {
        direction: flick.direction,
        fraction: (extra_ms(flick) - ms_per_bit * extra_bits(flick)) / mean_ms.max(1.0),
    };
    Some(flicks.iter().map(penalty).collect())
}
