//! What the shots of a Flick round show. Throughput follows ISO 9241-9, with the effective width.

use super::field::Direction;
use super::habits::{AIMED, Spread};
use crate::engine::geometry::{Vec2, vec2};

/// The width that holds 96% of normally spread shots, in standard deviations.
const WIDTH_IN_DEVIATIONS: f64 = 4.133;
/// In radii. Without a least width, shots with no spread would give an endless throughput.
const NARROWEST: f64 = 0.4;

#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub at: Vec2,
    pub at_ms: u32,
    /// The centre of the target that it hit or came nearest.
    pub target: Vec2,
    pub is_hit: bool,
}

/// The move from one shot to the next. Lengths are in radii.
pub(crate) struct Flick {
    /// From the target's centre: x past it, and y to the right of the way.
    pub offset: Vec2,
    pub is_hit: bool,
    direction: Direction,
    distance: f64,
    ms: f64,
}

/// A second try at the same target is none, and nor is a wild shot.
pub(crate) fn flicks(shots: &[Shot], radius: f64) -> Vec<Flick> {
    let flick = |(from, to): (&Shot, &Shot)| {
        let (way, error) = ((to.target - from.at) / radius, (to.at - to.target) / radius);
        let axis = way.normalize_or_zero();
        let is_second_try = !from.is_hit && way.length() <= AIMED;
        (!is_second_try && error.length() <= AIMED).then(|| Flick {
            offset: vec2(axis.dot(error), axis.perp_dot(error)),
            is_hit: to.is_hit,
            direction: Direction::of(way),
            distance: way.length(),
            ms: f64::from(to.at_ms - from.at_ms),
        })
    };
    shots.iter().zip(shots.iter().skip(1)).filter_map(flick).collect()
}

/// For each hit, the time since the one before or since the start.
pub(crate) fn target_times_ms(shots: &[Shot]) -> Vec<u32> {
    let hits = shots.iter().filter(|shot| shot.is_hit);
    hits.scan(0, |last_ms, shot| Some(shot.at_ms - std::mem::replace(last_ms, shot.at_ms))).collect()
}

/// Fitts's index of difficulty.
fn bits(distance: f64, width: f64) -> f64 {
    libm::log2(distance.max(0.0) / width + 1.0)
}

fn spread(flicks: &[Flick], value: &dyn Fn(&Flick) -> f64) -> Option<Spread> {
    Spread::of(&flicks.iter().map(value).collect::<Vec<_>>())
}

/// In bits a second.
pub(crate) fn throughput(flicks: &[Flick]) -> Option<f64> {
    let width = (WIDTH_IN_DEVIATIONS * spread(flicks, &|flick| flick.offset.x)?.deviation).max(NARROWEST);
    let difficulty = spread(flicks, &|flick| bits(flick.distance + flick.offset.x, width))?.mean;
    Some(1000.0 * difficulty / spread(flicks, &|flick| flick.ms)?.mean.max(1.0))
}

/// By what share each flick was slower than the player's own Fitts line gives for its length. Plain times would blame
/// the field's long axis.
pub(crate) fn losses(flicks: &[Flick]) -> Option<Vec<(Direction, f64)>> {
    let difficulty = |flick: &Flick| bits(flick.distance, 2.0);
    let (usual_bits, usual_ms) = (spread(flicks, &difficulty)?.mean, spread(flicks, &|flick| flick.ms)?.mean);
    let extra_bits = |flick: &Flick| difficulty(flick) - usual_bits;
    let covariance = spread(flicks, &|flick| extra_bits(flick) * (flick.ms - usual_ms))?.mean;
    let ms_a_bit = covariance / spread(flicks, &|flick| extra_bits(flick) * extra_bits(flick))?.mean.max(1e-9);
    let loss = |flick: &Flick| (flick.ms - usual_ms - ms_a_bit * extra_bits(flick)) / usual_ms.max(1.0);
    Some(flicks.iter().map(|flick| (flick.direction, loss(flick))).collect())
}
