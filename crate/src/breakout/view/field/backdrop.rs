//! The night behind each level: a sky, a moon and three ridges, in the level's own colours.

use crate::breakout::rules::physics::dimensions::Dimensions;
use crate::breakout::view::colors::PALE;
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;

const RIDGE_POINTS: i32 = 28;

#[derive(Clone, Copy)]
enum Skyline {
    Hills,
    Peaks,
    Towers,
}

/// The sky's colours at the top and at the horizon, and the skyline. All are dark, so that any brick stands out.
const SCENES: [(u32, u32, Skyline); 8] = [
    (0x0f1130, 0x3b2a78, Skyline::Hills),
    (0x061a2e, 0x11586b, Skyline::Peaks),
    (0x1a0e30, 0x73305e, Skyline::Towers),
    (0x071c1c, 0x1d5c3f, Skyline::Hills),
    (0x0a1238, 0x274a9b, Skyline::Towers),
    (0x1c1226, 0x7a4528, Skyline::Hills),
    (0x0b1422, 0x435a78, Skyline::Peaks),
    (0x1c0710, 0x861f27, Skyline::Peaks),
];

pub(super) fn draw(dimensions: &Dimensions, level_index: usize, painter: &mut dyn Painter) {
    let (top, horizon, skyline) = SCENES[level_index % SCENES.len()];
    let top = Color::hex(top);
    let horizon = Color::hex(horizon);
    let area = Rect::at(Vec2::ZERO, dimensions.size);
    painter.cached(
        CacheKey { name: "backdrop", index: dimensions.size.x as u32, version: level_index as u64 },
        area,
        &|painter| {
            let inside = dimensions.inside;
            let random = &mut Random::new(0, "backdrop", level_index as u64);
            let within = |across: f64, down: f64| inside.min + inside.size() * vec2(across, down);
            painter.fill(Shape::Rect(area), top.mix(horizon, 0.3));
            painter.gradient(inside, top, horizon);
            for _ in 0..70 {
                let at = within(random.between(0.0, 1.0), random.between(0.0, 0.8));
                painter.fill(Shape::Circle(at, 0.8), PALE.alpha(random.between(0.08, 0.35)));
            }
            let moon = within(random.between(0.25, 0.75), 0.72);
            let radius = random.between(34.0, 58.0);
            for (grown, opacity) in [(1.7, 0.04), (1.3, 0.05), (1.0, 0.16)] {
                painter.fill(Shape::Circle(moon, radius * grown), horizon.lighter(0.6).alpha(opacity));
            }
            for (foot, darkness) in [(0.8, 0.3), (0.87, 0.5), (0.94, 0.7)] {
                let outline: Vec<_> =
                    ridge(skyline, random).iter().map(|point| within(point.x, (foot - point.y).min(1.0))).collect();
                painter.fill(Shape::Polygon(&outline), horizon.darker(darkness));
            }
            let Rect { min, max } = inside.grown(1.0);
            painter.stroke(
                Shape::Line(&[vec2(min.x, max.y), min, vec2(max.x, min.y), max]),
                horizon.lighter(0.35),
                2.0,
            );
        },
    );
}

/// A ridge's outline from left to right. As shares of the field, x is across and y is above the ridge's foot.
fn ridge(skyline: Skyline, random: &mut Random) -> Vec<Vec2> {
    let wave_offset = random.between(0.0, 6.0);
    let mut height = 0.03;
    let mut points = vec![vec2(0.0, -1.0)];
    for step in 0..=RIDGE_POINTS {
        let across = f64::from(step) / f64::from(RIDGE_POINTS);
        let swell = 0.03 * (1.0 + libm::sincos(wave_offset + across * 7.0).0);
        height = match skyline {
            Skyline::Hills => swell,
            Skyline::Peaks if step % 2 == 1 && step < RIDGE_POINTS => continue,
            Skyline::Peaks => swell + random.between(-0.02, 0.05),
            Skyline::Towers => {
                points.push(vec2(across, height));
                random.between(0.0, 0.09)
            }
        };
        points.push(vec2(across, height));
    }
    points.push(vec2(1.0, -1.0));
    points
}
