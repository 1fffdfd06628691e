//! The statistics that tell a player's habit from chance.

use super::field::{DIRECTIONS, Direction};

/// Fewer values than this show nothing.
const FEWEST: usize = 5;
/// In radii. A pointer further than this from a target was not aimed at it.
pub(crate) const AIMED: f64 = 3.0;

#[derive(Clone, Copy)]
pub(crate) struct Spread {
    pub mean: f64,
    pub deviation: f64,
    /// How many independent values they are worth. A pointer that drifts makes each much like the one before.
    count: f64,
}

impl Spread {
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let likeness: f64 = values.windows(2).map(|pair| (pair[0] - mean) * (pair[1] - mean)).sum();
        let correlation = (likeness / squares).max(0.0);
        (values.len() >= FEWEST).then(|| Self {
            mean,
            deviation: (squares / (count - 1.0)).sqrt(),
            count: count * (1.0 - correlation) / (1.0 + correlation),
        })
    }

    /// The mean, which is a habit where it is at least `notable` and so many standard errors from zero.
    fn finding(self, notable: f64, errors: f64) -> Finding {
        let is_habit = self.mean.abs() >= notable.max(errors * self.deviation / self.count.sqrt());
        Finding { amount: self.mean, is_habit }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub amount: f64,
    /// Large enough to matter, and too large to be chance.
    pub is_habit: bool,
}

/// How far past the centre of a target the pointer tends to be, from offsets in radii along the way that it goes.
pub(crate) fn bias(offsets: &[f64]) -> Option<Finding> {
    Some(Spread::of(offsets)?.finding(0.1, 2.0))
}

/// The direction with the highest mean loss, where a loss is a share by which a move was worse than the usual one.
pub(crate) fn weakest(losses: &[(Direction, f64)]) -> Option<(Direction, Finding)> {
    let finding = |direction| {
        let own: Vec<f64> = losses.iter().filter(|(way, _)| *way == direction).map(|&(_, loss)| loss).collect();
        // More errors than for a bias, as the worst of four is picked.
        Some((direction, Spread::of(&own)?.finding(0.06, 2.5)))
    };
    let worst = DIRECTIONS.into_iter().filter_map(finding).max_by(|a, b| a.1.amount.total_cmp(&b.1.amount));
    worst.filter(|(_, finding)| finding.amount >= 0.03)
}
