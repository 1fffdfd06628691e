//! The charts of populations and deliveries.

use std::cmp::Reverse;

use super::kind_styles::{KindStyles, Pose};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::diagnostic::minutes;
use crate::engine::prelude::*;
use crate::gaia::files::census::Census;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::world::World;

const MOST_CURVES: usize = 6;
/// The side, in pixels, of the picture at a curve's end.
const LABEL_SIDE: f64 = 20.0;

pub(crate) fn clock(ms: u64) -> String {
    minutes(ms / 1000)
}

/// Moves the labels' y coordinates, given from the bottom up, until they are a label apart and within the bounds.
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

fn chart(census: &Census, painter: &mut dyn Painter, highest: u64) -> Option<Chart> {
    let samples = &census.samples;
    let [first, .., last] = &samples[..] else {
        placeholder(painter, "The chart begins as the world runs.");
        return None;
    };
    let chart = Chart::new(painter, LABEL_SIDE + 12.0, samples.len(), highest);
    chart.label(painter, 0, &clock(first.time_ms));
    chart.label(painter, samples.len() - 1, &clock(last.time_ms));
    Some(chart)
}

pub(crate) fn draw_deliveries(census: &Census, painter: &mut dyn Painter) {
    let delivered: Vec<_> = census.samples.iter().map(|sample| sample.delivered).collect();
    if let Some(chart) = chart(census, painter, delivered.iter().copied().max().unwrap_or(0)) {
        chart.curve(painter, &delivered, Color::hex(0x1f9d55));
    }
}

/// The kinds whose numbers have varied most, each with its counts. The kind with the fewest entities now comes
/// first.
fn curves(census: &Census, world: &World) -> Vec<(KindId, Vec<u64>)> {
    let Census { columns, samples } = census;
    let mut candidates = Vec::new();
    for (column, name) in columns.iter().enumerate() {
        let counts: Vec<_> = samples.iter().map(|sample| u64::from(sample.count(column))).collect();
        let (least, most) = counts.iter().fold((u64::MAX, 0), |(least, most), &n| (least.min(n), most.max(n)));
        let is_worth_charting = |&kind: &KindId| most > least || (most > 0 && world.kinds()[kind].moves());
        candidates.extend(world.kind_named(name).filter(is_worth_charting).map(|kind| (most - least, (kind, counts))));
    }
    // Reversing first lets the later column win a tie.
    candidates.reverse();
    candidates.sort_by_key(|&(range, _)| Reverse(range));
    let mut curves: Vec<_> = candidates.into_iter().take(MOST_CURVES).map(|(_, curve)| curve).rev().collect();
    curves.sort_by_key(|(_, counts)| counts.last().copied());
    curves
}

/// A line leads from each curve's end to its kind's picture.
pub(crate) fn draw_populations(census: &Census, world: &World, styles: &KindStyles, painter: &mut dyn Painter) {
    let curves = curves(census, world);
    let highest = curves.iter().flat_map(|(_, counts)| counts).copied().max().unwrap_or(0);
    let Some(chart) = chart(census, painter, highest) else { return };
    let end = |counts: &[u64]| chart.point(counts.len() - 1, counts[counts.len() - 1] as f64);
    let mut heights: Vec<_> = curves.iter().map(|(_, counts)| end(counts).y).collect();
    spread(&mut heights, LABEL_SIDE / 2.0, painter.size().y - 1.2 * LABEL_SIDE);
    for ((kind, counts), height) in curves.iter().zip(heights) {
        let style = styles.kind(*kind);
        let label = vec2(painter.size().x - LABEL_SIDE / 2.0, height);
        chart.curve(painter, counts, style.color());
        painter.line(end(counts), label - vec2(LABEL_SIDE / 2.0, 0.0), style.color().alpha(0.6), 1.0);
        style.draw(painter, Rect::around(label, Vec2::splat(LABEL_SIDE / 2.0)), Pose::default());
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
