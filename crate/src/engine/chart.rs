//! Small charts that fill a surface, in the page's colours.

use super::diagnostic::grouped;
use super::geometry::{Rect, Vec2, vec2};
use super::paint::{Color, Painter, Pen, Shape};

/// Axes with room for `slots` values side by side, from 0 to `top`.
pub(crate) struct Chart {
    plot: Rect,
    slots: usize,
    top: f64,
}

fn compact(value: u64) -> String {
    match value {
        0..10_000 => grouped(value),
        10_000..10_000_000 => format!("{}k", grouped(value / 1000)),
        _ => format!("{}M", value / 1_000_000),
    }
}

impl Chart {
    /// Draws the grid, with a round number at or above `highest` on top.
    pub(crate) fn new(painter: &mut dyn Painter, right_margin: f64, slots: usize, highest: u64) -> Self {
        let area = painter.bounds();
        Self::within(painter, area, right_margin, slots, highest)
    }

    /// Like `new`, for a chart in a part of the surface.
    pub(crate) fn within(painter: &mut dyn Painter, area: Rect, right_margin: f64, slots: usize, highest: u64) -> Self {
        let magnitude = 10u64.pow((highest.max(2) / 2).ilog10());
        let half = highest.max(2).div_ceil(2 * magnitude) * magnitude;
        let plot = Rect { min: area.min + vec2(40.0, 10.0), max: area.max - vec2(right_margin, 18.0) };
        let chart = Self { plot, slots: slots.max(1), top: (2 * half) as f64 };
        let muted = painter.theme().muted();
        for value in [0, half, 2 * half] {
            let y = chart.point(0, value as f64).y;
            painter.line(vec2(plot.min.x, y), vec2(plot.max.x, y), muted.alpha(0.25), 1.0);
            painter.text(&compact(value), vec2(plot.min.x - 5.0, y), Pen::new(11.0, muted).right());
        }
        chart
    }

    fn slot_width(&self) -> f64 {
        self.plot.size().x / self.slots as f64
    }

    pub(crate) fn point(&self, slot: usize, value: f64) -> Vec2 {
        let x = self.plot.min.x + (slot as f64 + 0.5) * self.slot_width();
        vec2(x, self.plot.max.y - value / self.top * self.plot.size().y)
    }

    pub(crate) fn bar(&self, painter: &mut dyn Painter, slot: usize, value: f64, color: Color) {
        let top = self.point(slot, value);
        let half = (self.slot_width() * 0.38).min(16.0);
        let bar = Rect { min: vec2(top.x - half, top.y), max: vec2(top.x + half, self.plot.max.y) };
        painter.fill(Shape::Rect(bar), color);
    }

    /// A short level line over a slot, to compare its bar with.
    pub(crate) fn mark(&self, painter: &mut dyn Painter, slot: usize, value: f64) {
        let at = self.point(slot, value);
        let half = vec2(self.slot_width() * 0.42, 0.0);
        let ink = painter.theme().ink();
        painter.line(at - half, at + half, ink, 2.0);
    }

    pub(crate) fn label(&self, painter: &mut dyn Painter, slot: usize, text: &str) {
        let at = self.point(slot, 0.0) + vec2(0.0, 10.0);
        painter.text(text, at, Pen::new(11.0, painter.theme().muted()));
    }
}

/// Stands in for a chart that has nothing to show yet.
pub(crate) fn placeholder(painter: &mut dyn Painter, text: &str) {
    let pen = Pen::new(13.0, painter.theme().muted()).within(painter.size().x);
    painter.text(text, painter.size() / 2.0, pen);
}
