//! Populations and deliveries over time, and their charts.

use super::art::Looks;
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;
use crate::gaia::rules::cast::Role;
use crate::gaia::rules::world::World;

const MOST_SAMPLES: usize = 120;
const MOST_CURVES: usize = 7;

struct Sample {
    time_ms: u64,
    delivered: u64,
    /// By kind.
    counts: Vec<u64>,
}

/// The whole run, at ever wider intervals.
pub(crate) struct Census {
    samples: Vec<Sample>,
    interval_ms: u64,
}

impl Default for Census {
    fn default() -> Self {
        Self { samples: Vec::new(), interval_ms: 1000 }
    }
}

pub(crate) fn clock(ms: u64) -> String {
    match ms / 1000 {
        seconds @ 0..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

impl Census {
    pub(crate) fn take(&mut self, world: &World) {
        if self.samples.last().is_some_and(|last| world.now_ms() < last.time_ms + self.interval_ms) {
            return;
        }
        if self.samples.len() == MOST_SAMPLES {
            self.samples = std::mem::take(&mut self.samples).into_iter().step_by(2).collect();
            self.interval_ms *= 2;
        }
        let counts = world.kinds().iter().map(|kind| kind.count as u64).collect();
        self.samples.push(Sample { time_ms: world.now_ms(), delivered: world.stats.delivered, counts });
    }

    fn chart(&self, painter: &mut dyn Painter, highest: u64) -> Option<Chart> {
        let [first, .., last] = &self.samples[..] else {
            placeholder(painter, "The chart begins as the world runs.");
            return None;
        };
        let chart = Chart::new(painter, 26.0, self.samples.len(), highest);
        chart.label(painter, 0, &clock(first.time_ms));
        chart.label(painter, self.samples.len() - 1, &clock(last.time_ms));
        Some(chart)
    }

    pub(crate) fn draw_deliveries(&self, painter: &mut dyn Painter) {
        let delivered: Vec<_> = self.samples.iter().map(|sample| sample.delivered).collect();
        if let Some(chart) = self.chart(painter, delivered.last().copied().unwrap_or(0)) {
            chart.curve(painter, &delivered, Color::hex(0x1f9d55));
        }
    }

    /// Each curve ends in its kind's picture.
    pub(crate) fn draw_populations(&self, world: &World, looks: &Looks, painter: &mut dyn Painter) {
        let series = |kind: usize| self.samples.iter().map(|sample| sample.counts[kind]).collect::<Vec<_>>();
        let is_alive = |kind: &usize| !matches!(world.kinds()[*kind].role, Role::Obstacle | Role::Depot | Role::Quake);
        let curves = (0..world.kinds().len()).filter(is_alive).map(|kind| (looks.kind(kind), series(kind)));
        let curves: Vec<_> =
            curves.filter(|(_, counts)| counts.iter().any(|&count| count > 0)).take(MOST_CURVES).collect();
        let highest = curves.iter().flat_map(|(_, counts)| counts).copied().max().unwrap_or(0);
        let Some(chart) = self.chart(painter, highest) else { return };
        for (art, counts) in &curves {
            chart.curve(painter, counts, art.color());
        }
        let mut ends: Vec<Vec2> = Vec::new();
        for (art, counts) in &curves {
            let mut end = chart.point(counts.len() - 1, counts[counts.len() - 1] as f64) + vec2(12.0, 0.0);
            while ends.iter().any(|other| other.distance(end) < 14.0) {
                end.x -= 18.0;
            }
            ends.push(end);
            painter.sprite(art.sprite(0), Rect::around(end, Vec2::splat(10.0)), false);
        }
    }
}
