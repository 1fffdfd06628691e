//! The charts of a run: its populations, its total, and the figures that its author has chosen.

use std::cmp::Reverse;

use super::kind_styles::{KindStyles, Pose, TINTS, tint_of};
use super::plot::{Axis, Plot, rounded, title, with_unit};
use crate::engine::chart::placeholder;
use crate::engine::diagnostic::{grouped, minutes};
use crate::engine::prelude::*;
use crate::gaia::files::census::{Census, Sample};
use crate::gaia::rules::figures::{charted_kind, counter_values, figure};
use crate::gaia::rules::kinds::language::{CounterId, KindId};
use crate::gaia::rules::kinds::settings::Chart;
use crate::gaia::rules::world::World;

const MOST_CURVES: usize = 6;
const MOST_BARS: u32 = 25;
/// The side, in pixels, of the picture at a curve's end.
const LABEL_SIDE: f64 = 20.0;
/// A longer run is charted in minutes.
const LONGEST_IN_SECONDS_MS: u64 = 600_000;
pub(crate) const CURVE_COLOR: Color = Color::hex(0x1f9d55);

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

/// A figure in each of a census's samples.
struct Curve {
    name: String,
    values: Vec<Option<f64>>,
    color: Color,
    kind: Option<KindId>,
}

/// All that a run's charts are drawn from.
pub(crate) struct Charts<'a> {
    pub census: &'a Census,
    pub world: &'a World,
    pub styles: &'a KindStyles,
    /// Where the pointer is on the chart that is being drawn.
    pub pointer: Option<Vec2>,
}

impl Charts<'_> {
    pub(crate) fn draw_populations(&self, painter: &mut dyn Painter) {
        self.draw_over_time(painter, &self.populations(), "number", "");
    }

    pub(crate) fn draw_total(&self, painter: &mut dyn Painter) {
        let values = self.census.samples.iter().map(|sample| Some(sample.delivered as f64)).collect();
        self.draw_over_time(
            painter,
            &[Curve { name: "total".into(), values, color: CURVE_COLOR, kind: None }],
            "total",
            "",
        );
    }

    /// `index` is among the rulebook's charts.
    pub(crate) fn draw_chosen(&self, painter: &mut dyn Painter, index: usize) {
        let Some(chart) = self.world.rulebook().settings.charts.get(index) else { return };
        if let Chart::Histogram(counter) = *chart {
            self.draw_histogram(painter, counter);
        } else if let Some(figure) = figure(self.world, chart) {
            let column = self.census.figures.iter().position(|name| *name == figure.name);
            let values = self.census.samples.iter().map(|sample| sample.figure(column?)).collect();
            let curve = Curve { name: figure.name.clone(), values, color: CURVE_COLOR, kind: None };
            self.draw_over_time(painter, &[curve], &figure.name, &figure.unit);
        }
    }

    /// The kinds that the author has chosen, or else those whose numbers have varied most. The kind with the fewest
    /// entities now comes first.
    fn populations(&self) -> Vec<Curve> {
        let Self { census: Census { columns, samples, .. }, world, .. } = self;
        let chosen = charted_kinds(world);
        let mut candidates = Vec::new();
        for (column, name) in columns.iter().enumerate() {
            let counts = || samples.iter().map(move |sample| sample.count(column));
            let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
            let is_lively = |kind: KindId| most > least || (most > 0 && world.kinds()[kind].moves());
            let is_charted = |kind: &KindId| if chosen.is_empty() { is_lively(*kind) } else { chosen.contains(kind) };
            if let Some(kind) = world.kind_named(name).filter(is_charted) {
                let values = counts().map(|count| Some(count.into())).collect();
                let curve =
                    Curve { name: name.clone(), values, color: self.styles.kind(kind).color(), kind: Some(kind) };
                candidates.push((most - least, counts().next_back(), curve));
            }
        }
        // Reversing first lets the later column win a tie.
        candidates.reverse();
        candidates.sort_by_key(|&(range, ..)| Reverse(range));
        candidates.truncate(MOST_CURVES);
        candidates.reverse();
        candidates.sort_by_key(|&(_, last, _)| last);
        candidates.into_iter().map(|(.., curve)| curve).collect()
    }

    fn draw_over_time(&self, painter: &mut dyn Painter, curves: &[Curve], name: &str, unit: &str) {
        let samples = &self.census.samples;
        let [first, .., last] = &samples[..] else {
            return placeholder(painter, "The chart begins as the world runs.");
        };
        let (unit_ms, time_unit) = if last.time_ms > LONGEST_IN_SECONDS_MS { (60_000.0, "min") } else { (1000.0, "s") };
        let time = |sample: &Sample| sample.time_ms as f64 / unit_ms;
        let highest = curves.iter().flat_map(|curve| &curve.values).flatten().copied().fold(0.0, f64::max);
        let has_labels = curves.iter().any(|curve| curve.kind.is_some());
        let y_axis = if has_labels { Axis::of_counts(highest) } else { Axis::of_figures(highest, unit) };
        let plot = Plot::new(
            painter.size(),
            if has_labels { LABEL_SIDE } else { 0.0 },
            Axis::between(time(first), time(last)),
            y_axis,
        );
        plot.draw_axes(painter, &title("time", time_unit), &title(name, unit));
        let mut ends = Vec::new();
        for curve in curves {
            let points: Vec<_> = samples
                .iter()
                .zip(&curve.values)
                .map(|(sample, value)| Some(plot.point(time(sample), (*value)?)))
                .collect();
            for stretch in points.split(Option::is_none) {
                painter.stroke(
                    Shape::Line(&stretch.iter().flatten().copied().collect::<Vec<_>>()),
                    legible(curve.color, painter),
                    2.0,
                );
            }
            ends.extend(curve.kind.zip(points[points.len() - 1]));
        }
        self.label_ends(painter, &ends, plot.area);

        let x_of = |index: usize| plot.point(time(&samples[index]), 0.0).x;
        let Some(index) = self.nearest_to_pointer(samples.len(), x_of) else { return };
        let reading =
            |curve: &Curve| Some(format!("{}: {}", curve.name, with_unit(&rounded(curve.values[index]?), unit)));
        let when = format!("at {}", with_unit(&rounded(time(&samples[index])), time_unit));
        let lines: Vec<_> = [when].into_iter().chain(curves.iter().rev().filter_map(reading)).collect();
        plot.draw_readout(painter, x_of(index), &lines);
    }

    fn nearest_to_pointer(&self, count: usize, x_of: impl Fn(usize) -> f64) -> Option<usize> {
        let pointer = self.pointer?;
        (0..count).min_by(|&a, &b| (x_of(a) - pointer.x).abs().total_cmp(&(x_of(b) - pointer.x).abs()))
    }

    /// A line leads from each curve's end to its kind's picture.
    fn label_ends(&self, painter: &mut dyn Painter, ends: &[(KindId, Vec2)], area: Rect) {
        let mut heights: Vec<_> = ends.iter().map(|(_, end)| end.y).collect();
        spread(&mut heights, LABEL_SIDE / 2.0, area.max.y);
        for (&(kind, end), height) in ends.iter().zip(heights) {
            let style = self.styles.kind(kind);
            let label = vec2(painter.size().x - LABEL_SIDE / 2.0, height);
            painter.line(end, label - vec2(LABEL_SIDE / 2.0, 0.0), style.color().alpha(0.6), 1.0);
            style.draw(painter, Rect::around(label, Vec2::splat(LABEL_SIDE / 2.0)), Pose::default());
        }
    }

    /// A counter that tints a kind keeps that tint's range, and its bars have its colours.
    fn draw_histogram(&self, painter: &mut dyn Painter, counter: CounterId) {
        let world = self.world;
        let name = world.rulebook().counter_name(counter);
        let values: Vec<_> = counter_values(world, counter).collect();
        let tints =
            world.kinds().iter().filter_map(|kind| kind.tint.filter(|tint| kind.slot(counter) == Some(tint.slot)));
        let span = tints.map(|tint| tint.span).next();
        let most = values.iter().copied().chain(span.map(|span| span.most)).max().unwrap_or(0);
        let width = Axis::of_counts(most.into()).step(MOST_BARS.into()) as u32;
        let mut bars = vec![0; (most / width + 1) as usize];
        for value in values {
            bars[(value / width) as usize] += 1;
        }
        // A bar of one value stands over it, and a wider one begins at its first.
        let edge = |bar: usize| f64::from(width) * bar as f64 - if width == 1 { 0.5 } else { 0.0 };
        let x_axis = Axis { least: edge(0), ..Axis::of_counts(edge(bars.len())) };
        let plot =
            Plot::new(painter.size(), 0.0, x_axis, Axis::of_counts(bars.iter().copied().max().unwrap_or(0).into()));
        plot.draw_axes(painter, name, "number");
        let outline = painter.theme().muted();
        for (bar, &count) in bars.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let rect = Rect { min: plot.point(edge(bar), count.into()), max: plot.point(edge(bar + 1), 0.0) };
            let color = span.map_or(CURVE_COLOR, |span| TINTS[tint_of(edge(bar).midpoint(edge(bar + 1)), span)]);
            painter.fill(Shape::Rect(rect), color);
            painter.stroke(Shape::Rect(rect), outline, 1.0);
        }
        let x_of = |bar: usize| plot.point(edge(bar).midpoint(edge(bar + 1)), 0.0).x;
        let Some(bar) = self.nearest_to_pointer(bars.len(), x_of) else { return };
        let [least, most] = [bar as u32 * width, (bar as u32 + 1) * width - 1].map(|value| grouped(value.into()));
        let range = if width == 1 { format!("{name} {least}") } else { format!("{name} {least} to {most}") };
        let count: u32 = bars[bar];
        plot.draw_readout(painter, x_of(bar), &[range, format!("number: {}", grouped(count.into()))]);
    }
}

/// A kind's colour is made for its ground, and may be as pale or as dark as the page.
fn legible(color: Color, painter: &dyn Painter) -> Color {
    color.mix(painter.theme().ink(), 0.2)
}

/// The kinds whose numbers the author has chosen to chart.
pub(crate) fn charted_kinds(world: &World) -> Vec<KindId> {
    world.rulebook().settings.charts.iter().filter_map(|chart| charted_kind(world, chart)).collect()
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
