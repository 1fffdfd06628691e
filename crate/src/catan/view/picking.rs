//! Which of some points on the board a tap or an arrow means.

use crate::engine::geometry::Vec2;

pub(crate) fn nearest(points: &[Vec2], cost: impl Fn(Vec2) -> f64) -> Option<usize> {
    let costs = points.iter().map(|&point| cost(point)).enumerate().filter(|(_, cost)| cost.is_finite());
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The index of the point that is nearest to `at`, if it is within `reach`.
pub(crate) fn nearest_within(points: &[Vec2], at: Vec2, reach: f64) -> Option<usize> {
    nearest(points, |point| point.distance(at)).filter(|&index| points[index].distance(at) <= reach)
}

/// The index of the next point from `from` in a direction. A straighter step is preferred to a shorter one.
pub(crate) fn next_in_direction(points: &[Vec2], from: usize, direction: Vec2) -> usize {
    let cost = |point: Vec2| {
        let step = point - points[from];
        if step.dot(direction) > 0.1 {
            step.dot(direction) + 2.0 * step.perp_dot(direction).abs()
        } else {
            f64::INFINITY
        }
    };
    nearest(points, cost).unwrap_or(from)
}
