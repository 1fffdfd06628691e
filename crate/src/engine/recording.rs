//! A painter for tests and fuzzing.

use std::collections::HashSet;

use super::geometry::{IVec2, Rect, Vec2, ivec2, vec2};
use super::paint::{CacheKey, Color, Painter, Pen, Shape, Sprite, Theme, TileMap};

/// Records what it was asked to draw, in the units of the call.
#[derive(Default)]
pub(crate) struct Recording {
    pub texts: Vec<(String, Vec2, Color)>,
    pub circles: Vec<(Vec2, f64, Color)>,
    pub rects: Vec<(Rect, Color)>,
    pub sprites: Vec<Sprite>,
    /// Pushes that have not been popped.
    depth: usize,
}

impl Recording {
    /// Panics unless every push has its pop.
    pub(crate) fn of(draw: impl FnOnce(&mut dyn Painter)) -> Self {
        let mut recording = Self::default();
        recording.balanced(draw);
        recording
    }

    fn balanced(&mut self, draw: impl FnOnce(&mut dyn Painter)) {
        let outer = std::mem::take(&mut self.depth);
        draw(self);
        assert_eq!(std::mem::replace(&mut self.depth, outer), 0, "a push has no pop");
    }

    #[cfg(test)]
    pub(crate) fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|(text, ..)| text.contains(words))
    }
}

impl Painter for Recording {
    fn size(&self) -> Vec2 {
        vec2(800.0, 600.0)
    }
    fn theme(&self) -> Theme {
        Theme::default()
    }
    fn push(&mut self, _: Vec2, _: f64, _: f64) {
        self.depth += 1;
    }
    fn pop(&mut self) {
        self.depth = self.depth.checked_sub(1).expect("a pop has no push");
    }
    fn fill(&mut self, shape: Shape, color: Color) {
        match shape {
            Shape::Circle(center, radius) => self.circles.push((center, radius, color)),
            Shape::Rect(rect) => self.rects.push((rect, color)),
            Shape::Rounded(..) | Shape::Arc(..) | Shape::Polygon(_) | Shape::Line(_) => {}
        }
    }
    fn stroke(&mut self, _: Shape, _: Color, _: f64) {}
    fn gradient(&mut self, rect: Rect, top: Color, _: Color) {
        self.rects.push((rect, top));
    }
    fn text(&mut self, text: &str, at: Vec2, pen: Pen) {
        self.texts.push((text.into(), at, pen.color));
    }
    fn sprite(&mut self, sprite: Sprite, _: Rect, _: bool) {
        self.sprites.push(sprite);
    }
    fn cached(&mut self, _: CacheKey, _: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        self.balanced(draw);
    }
    fn bitmap(&mut self, _: CacheKey, _: Rect, pixels: IVec2, color_at: &dyn Fn(IVec2) -> Color) {
        color_at(pixels - 1);
    }
    /// Like the page, this draws each look once.
    fn tiles(&mut self, &TileMap { first, last, looks, draw, .. }: &TileMap) {
        let mut drawn = HashSet::new();
        let mut row = vec![0; (last.x - first.x + 1).max(0) as usize];
        for y in first.y..=last.y {
            looks(first.with_y(y), &mut row);
            for (x, _) in (first.x..).zip(&row).filter(|&(_, &look)| drawn.insert(look)) {
                self.balanced(|painter| draw(painter, ivec2(x, y)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "a push has no pop")]
    fn a_push_that_is_left_open_is_caught() {
        Recording::of(|painter| painter.push(Vec2::ZERO, 1.0, 1.0));
    }

    #[test]
    #[should_panic(expected = "a pop has no push")]
    fn a_cached_picture_cannot_pop_what_was_pushed_outside_it() {
        Recording::of(|painter| {
            painter.push(Vec2::ZERO, 1.0, 1.0);
            painter.cached(CacheKey { name: "any", index: 0, version: 0 }, Rect::default(), &|painter| painter.pop());
        });
    }
}
