//! A chart's frame: two axes with round numbers and titles, and a readout for the point under the pointer.

use crate::engine::diagnostic::grouped;
use crate::engine::paint::INK;
use crate::engine::prelude::*;

const TEXT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 16.0;
/// About the width of a letter, as a painter can't measure text.
const LETTER_WIDTH: f64 = 6.8;
/// The room at the top left and the bottom right, for numbers and titles.
const MARGINS: [Vec2; 2] = [vec2(46.0, 24.0), vec2(14.0, 34.0)];
/// The least room for each number along the two axes.
const TICK_GAPS: Vec2 = vec2(48.0, 30.0);

/// A number as a reader wants it: whole if it is large, and else to three figures or so.
pub(crate) fn rounded(number: f64) -> String {
    if number >= 100.0 {
        return grouped(number.round() as u64);
    }
    let places = if number >= 10.0 {
        1
    } else if number >= 1.0 {
        2
    } else {
        3
    };
    format!("{number:.places$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// A number with its unit, which may be a word or a sign.
pub(crate) fn with_unit(number: &str, unit: &str) -> String {
    match unit.trim() {
        "percent" => format!("{number}%"),
        unit if unit.starts_with(char::is_alphabetic) => format!("{number} {}", unit.replace('_', " ")),
        unit => format!("{number}{unit}"),
    }
}

/// An axis's title, such as `speed (cells)`.
pub(crate) fn title(name: &str, unit: &str) -> String {
    if unit.is_empty() { name.into() } else { format!("{name} ({})", with_unit("", unit).trim()) }
}

fn tick_label(number: f64) -> String {
    if number >= 100_000.0 { format!("{}k", rounded(number / 1000.0)) } else { grouped_decimal(number) }
}

fn grouped_decimal(number: f64) -> String {
    if number.fract() == 0.0 { grouped(number as u64) } else { ((number * 1000.0).round() / 1000.0).to_string() }
}

#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub least: f64,
    pub most: f64,
    /// No tick stands between two multiples of this.
    pub finest_step: f64,
}

impl Axis {
    pub(crate) fn of_counts(most: f64) -> Self {
        Self { least: 0.0, most, finest_step: 1.0 }
    }

    pub(crate) fn between(least: f64, most: f64) -> Self {
        Self { least, most, finest_step: 0.001 }
    }

    /// From 0. Percentages that are all 0 get the whole scale.
    pub(crate) fn of_figures(most: f64, unit: &str) -> Self {
        Self::between(0.0, if most == 0.0 && with_unit("", unit) == "%" { 100.0 } else { most })
    }

    /// The first of 1, 2, 5, 10 and so on that gives no more steps than this.
    pub(crate) fn step(self, most_steps: f64) -> f64 {
        let wanted = ((self.most - self.least) / most_steps.max(1.0)).max(self.finest_step);
        let magnitude = 10f64.powi(((wanted * 1000.0) as u64).max(1).ilog10() as i32) / 1000.0;
        [1.0, 2.0, 5.0]
            .map(|digit| digit * magnitude)
            .into_iter()
            .find(|&step| step >= wanted)
            .unwrap_or(10.0 * magnitude)
    }

    fn ticks(self, step: f64) -> impl Iterator<Item = f64> {
        // The slack keeps a tick at either end, which rounding could put just outside.
        let [first, last] = [(self.least / step - 1e-6).ceil(), (self.most / step + 1e-6).floor()];
        (first as i64..=last as i64).map(move |index| index as f64 * step)
    }
}

pub(crate) struct Plot {
    pub area: Rect,
    x: Axis,
    y: Axis,
    steps: Vec2,
}

impl Plot {
    /// The upright axis ends at a round number. `right_margin` is room for labels.
    pub(crate) fn new(size: Vec2, right_margin: f64, x: Axis, y: Axis) -> Self {
        let area = Rect { min: MARGINS[0], max: (size - MARGINS[1] - vec2(right_margin, 0.0)).max(MARGINS[0] + 1.0) };
        let [x, y] =
            [x, y].map(|axis| Axis { most: if axis.most > axis.least { axis.most } else { axis.least + 1.0 }, ..axis });
        let most_steps = area.size() / TICK_GAPS;
        let steps = vec2(x.step(most_steps.x), y.step(most_steps.y));
        Self { area, x, y: Axis { most: (y.most / steps.y - 1e-6).ceil() * steps.y, ..y }, steps }
    }

    pub(crate) fn point(&self, x: f64, y: f64) -> Vec2 {
        let share = |value: f64, axis: Axis| (value - axis.least) / (axis.most - axis.least);
        self.area.min + vec2(share(x, self.x), 1.0 - share(y, self.y)) * self.area.size()
    }

    pub(crate) fn draw_axes(&self, painter: &mut dyn Painter, x_title: &str, y_title: &str) {
        let Rect { min, max } = self.area;
        let muted = painter.theme().muted();
        let pen = Pen::new(TEXT_SIZE, muted);
        for value in self.y.ticks(self.steps.y) {
            let y = self.point(0.0, value).y;
            painter.line(vec2(min.x, y), vec2(max.x, y), muted.alpha(0.25), 1.0);
            painter.text(&tick_label(value), vec2(min.x - 6.0, y), pen.right());
        }
        for value in self.x.ticks(self.steps.x) {
            let foot = vec2(self.point(value, 0.0).x, max.y);
            painter.line(foot, foot + vec2(0.0, 4.0), muted, 1.0);
            painter.text(&tick_label(value), foot + vec2(0.0, 12.0), pen);
        }
        painter.text(y_title, vec2(2.0, 8.0), pen.left().within(max.x));
        painter.text(x_title, vec2(self.area.center().x, max.y + 27.0), pen.within(max.x));
    }

    /// Marks a place along the level axis, and says what is there in a box on its emptier side.
    pub(crate) fn draw_readout(&self, painter: &mut dyn Painter, x: f64, lines: &[String]) {
        let Rect { min, max } = self.area;
        let ink = painter.theme().ink();
        painter.line(vec2(x, min.y), vec2(x, max.y), ink.alpha(0.6), 1.0);
        let letters = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let size = vec2(letters as f64 * LETTER_WIDTH, lines.len() as f64 * LINE_HEIGHT).min(painter.size() - 12.0)
            + vec2(12.0, 8.0);
        let left = if x > self.area.center().x { x - 8.0 - size.x } else { x + 8.0 };
        let corner = vec2(left, min.y).min(painter.size() - size).max(Vec2::ZERO);
        painter.fill(Shape::Rounded(Rect::at(corner, size), 6.0), INK.alpha(0.92));
        for (index, line) in (0..).zip(lines) {
            let pen = Pen { bold: index == 0, ..Pen::new(TEXT_SIZE, Color::WHITE).left().within(size.x - 12.0) };
            painter.text(line, corner + vec2(6.0, 4.0 + (f64::from(index) + 0.5) * LINE_HEIGHT), pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_reach_both_ends() {
        let labels =
            |axis: Axis, most_steps| axis.ticks(axis.step(most_steps)).map(tick_label).collect::<Vec<_>>().join(" ");
        assert_eq!(labels(Axis::between(50.0, 70.0), 5.0), "50 55 60 65 70");
        assert_eq!(labels(Axis::between(0.1, 0.7), 4.0), "0.2 0.4 0.6");
        assert_eq!(labels(Axis::of_counts(2.0), 5.0), "0 1 2");
        assert_eq!(labels(Axis::of_counts(200_000.0), 4.0), "0 50,000 100k 150k 200k");
    }
}
