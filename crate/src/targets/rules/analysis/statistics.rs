//! The statistics that tell a player's habit from chance.

use crate::targets::rules::drill::field::{DIRECTIONS, Direction};

/// Fewer values than this are too few to go by.
const FEWEST_VALUES: usize = 5;

/// A bias is significant from this many radii, and this many standard errors.
const LEAST_BIAS: f64 = 0.1;
const BIAS_STANDARD_ERRORS: f64 = 2.0;
/// A direction is named as the weakest from this mean penalty.
const LEAST_NAMED_PENALTY: f64 = 0.03;
/// A weak direction is significant from this mean penalty, and this many standard errors. It needs more of those than
/// a bias does, because it is picked as the worst of four.
const LEAST_PENALTY: f64 = 0.06;
const PENALTY_STANDARD_ERRORS: f64 = 2.5;

#[derive(Clone, Copy)]
pub(crate) struct Distribution {
    pub mean: f64,
    pub standard_deviation: f64,
    /// How many independent values the series is worth. A drifting pointer makes each value much like the last.
    effective_count: f64,
}

impl Distribution {
    /// Returns None if there are too few values.
    pub(crate) fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let values: Vec<f64> = values.collect();
        if values.len() < FEWEST_VALUES {
            return None;
        }
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let lagged_products: f64 = values.windows(2).map(|pair| (pair[0] - mean) * (pair[1] - mean)).sum();
        let autocorrelation = (lagged_products / squares).max(0.0);
        Some(Self {
            mean,
            standard_deviation: (squares / (count - 1.0)).sqrt(),
            effective_count: count * (1.0 - autocorrelation) / (1.0 + autocorrelation),
        })
    }

    /// The mean is significant if it is at least `least`, and at least `standard_errors` from zero.
    fn estimate(self, least: f64, standard_errors: f64) -> Estimate {
        let margin = standard_errors * self.standard_deviation / self.effective_count.sqrt();
        Estimate { mean: self.mean, is_significant: self.mean.abs() >= least.max(margin) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub mean: f64,
    /// Whether the mean is large enough to matter, and too large to be chance.
    pub is_significant: bool,
}

/// How much worse one move was than the player's average, as a fraction of that average.
pub(crate) struct Penalty {
    pub direction: Direction,
    pub fraction: f64,
}

/// How far past a target's centre the pointer tends to be. `offsets` are in radii, along the direction of movement.
pub(crate) fn bias(offsets: impl Iterator<Item = f64>) -> Option<Estimate> {
    Some(Distribution::of(offsets)?.estimate(LEAST_BIAS, BIAS_STANDARD_ERRORS))
}

/// The direction with the highest mean penalty, if one stands out.
pub(crate) fn weakest_direction(penalties: &[Penalty]) -> Option<(Direction, Estimate)> {
    let estimate = |direction| {
        let own = penalties.iter().filter(|penalty| penalty.direction == direction);
        let distribution = Distribution::of(own.map(|penalty| penalty.fraction))?;
        Some((direction, distribution.estimate(LEAST_PENALTY, PENALTY_STANDARD_ERRORS)))
    };
    let worst = DIRECTIONS.into_iter().filter_map(estimate).max_by(|(_, a), (_, b)| a.mean.total_cmp(&b.mean));
    worst.filter(|(_, estimate)| estimate.mean >= LEAST_NAMED_PENALTY)
}
