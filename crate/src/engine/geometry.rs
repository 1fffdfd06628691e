//! Points and boxes. y grows downward.

pub(crate) use glam::{DVec2 as Vec2, IVec2, dvec2 as vec2, ivec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub(crate) const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub(crate) fn at(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub(crate) fn around(center: Vec2, half: Vec2) -> Self {
        Self { min: center - half, max: center + half }
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub(crate) fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }
}

/// Where something that bounces between 0 and `span` is after travelling `distance`.
pub(crate) fn bounce(distance: f64, span: f64) -> f64 {
    span - (distance.rem_euclid(2.0 * span) - span).abs()
}

/// The corners of a star with one point up.
pub(crate) fn star(center: Vec2, reach: Vec2, points: u32) -> Vec<Vec2> {
    let ray = |step: u32| Vec2::from_angle(f64::from(step) * std::f64::consts::PI / f64::from(points)).perp();
    (0..2 * points).map(|step| center - ray(step) * reach * [1.0, 0.46][step as usize % 2]).collect()
}
