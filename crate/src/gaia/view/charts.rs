//! The charts of populations and deliveries.

use super::art::{Looks, Pose};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::diagnostic::minutes;
use crate::engine::prelude::*;
use crate::gaia::files::census::Census;
use crate::gaia::rules::world::World;

const MOST_SAMPLES: usize = 600;
const MOST_CURVES: usize = 6;
/// Of the picture at a curve's end.
const LABEL_SIDE: f64 = 20.0;

/// The whole run, at ever wider intervals.
pub(crate) struct Charts {
    pub census: Census,
    interval_ms: u64,
}

impl Default for Charts {
    fn default() -> Self {
        Self { census: Census::default(), interval_ms: 1000 }
    }
}

pub(crate) fn clock(ms: u64) -> String {
    minutes(ms / 1000)
}

/// Moves heights, which rise from first to last, until they are a label apart and between `top` and `bottom`.
fn spread(heights: &mut [f64], top: f64, bottom: f64) {
    let mut limit = bottom;
    for height in heights.iter_mut() {
        *height = height.min(limit);
        limit = *height - LABEL_SIDE;
    }
    let mut limit = top;
    for height in heights.iter_mut().rev() {
        *height = height.max(limit);
        limit = *height + LABEL_SIDE;
    }
}

impl Charts {
    pub(crate) fn follow(&mut self, world: &World) {
        let samples = &mut self.census.samples;
        if samples.last().is_some_and(|last| world.now_ms() / self.interval_ms == last.time_ms / self.interval_ms) {
            return;
        }
        if samples.len() == MOST_SAMPLES {
            *samples = std::mem::take(samples).into_iter().step_by(2).collect();
            self.interval_ms *= 2;
        }
        self.census.take(world);
    }

    fn chart(&self, painter: &mut dyn Painter, highest: u64) -> Option<Chart> {
        let samples = &self.census.samples;
        let [first, .., last] = &samples[..] else {
            placeholder(painter, "The chart begins as the world runs.");
            return None;
        };
        let chart = Chart::new(painter, LABEL_SIDE + 12.0, samples.len(), highest);
        chart.label(painter, 0, &clock(first.time_ms));
        chart.label(painter, samples.len() - 1, &clock(last.time_ms));
        Some(chart)
    }

    pub(crate) fn draw_deliveries(&self, painter: &mut dyn Painter) {
        let delivered: Vec<_> = self.census.samples.iter().map(|sample| sample.delivered).collect();
        if let Some(chart) = self.chart(painter, delivered.last().copied().unwrap_or(0)) {
            chart.curve(painter, &delivered, Color::hex(0x1f9d55));
        }
    }

    /// The kinds whose numbers have moved most, each with its counts. The one with the fewest now is first.
    fn curves(&self, world: &World) -> Vec<(usize, Vec<u64>)> {
        let Census { columns, samples } = &self.census;
        let mut candidates = Vec::new();
        for (column, name) in columns.iter().enumerate() {
            let counts: Vec<_> = samples.iter().map(|sample| u64::from(sample.count(column))).collect();
            let (least, most) = counts.iter().fold((u64::MAX, 0), |(least, most), &n| (least.min(n), most.max(n)));
            let is_telling = |&kind: &usize| most > least || (most > 0 && world.kinds()[kind].moves());
            candidates.extend(world.kind_named(name).filter(is_telling).map(|kind| (most - least, (kind, counts))));
        }
        let mut curves: Vec<(usize, Vec<u64>)> = Vec::new();
        while let Some(widest) =
            (0..candidates.len()).max_by_key(|&at| candidates[at].0).filter(|_| curves.len() < MOST_CURVES)
        {
            let (_, curve) = candidates.remove(widest);
            curves.insert(curves.partition_point(|(_, counts)| counts.last() < curve.1.last()), curve);
        }
        curves
    }

    /// A line leads from each curve's end to its kind's picture.
    pub(crate) fn draw_populations(&self, world: &World, looks: &Looks, painter: &mut dyn Painter) {
        let curves = self.curves(world);
        let highest = curves.iter().flat_map(|(_, counts)| counts).copied().max().unwrap_or(0);
        let Some(chart) = self.chart(painter, highest) else { return };
        let end = |counts: &[u64]| chart.point(counts.len() - 1, counts[counts.len() - 1] as f64);
        let mut heights: Vec<_> = curves.iter().map(|(_, counts)| end(counts).y).collect();
        spread(&mut heights, LABEL_SIDE / 2.0, painter.size().y - 1.2 * LABEL_SIDE);
        for ((kind, counts), height) in curves.iter().zip(heights) {
            let (guise, label) = (looks.kind(*kind), vec2(painter.size().x - LABEL_SIDE / 2.0, height));
            chart.curve(painter, counts, guise.color());
            painter.line(end(counts), label - vec2(LABEL_SIDE / 2.0, 0.0), guise.color().alpha(0.6), 1.0);
            guise.draw(painter, Rect::around(label, Vec2::splat(LABEL_SIDE / 2.0)), Pose::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_that_would_pile_up_are_spread_within_the_chart() {
        for (heights, expected) in [([100.0; 3], [100.0, 80.0, 60.0]), ([90.0, 12.0, 10.0], [90.0, 30.0, 10.0])] {
            let mut heights = heights;
            spread(&mut heights, 10.0, 100.0);
            assert_eq!(heights, expected);
        }
    }
}
