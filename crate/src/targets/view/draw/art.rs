//! The colours and the pictures that the screens and the charts share.

use std::f64::consts::TAU;

use crate::engine::prelude::*;

pub(crate) const RED: Color = Color::hex(0xdc2626);
pub(crate) const GOLD: Color = Color::hex(0xffd257);
pub(crate) const MINT: Color = Color::hex(0x5eea9a);
pub(crate) const NIGHT: Color = Color::hex(0x101a33);
pub(crate) const FLOOR: Color = Color::hex(0x1f3a63);
pub(crate) const PALE_BLUE: Color = Color::hex(0x9cc7ff);

pub(crate) const CELEBRATION_MS: u64 = 4000;

/// Draws a target of five rings, red and white by turns.
pub(crate) fn target(painter: &mut dyn Painter, center: Vec2, radius: f64) {
    for (ring, color) in (1..=5).rev().zip([RED, Color::WHITE].into_iter().cycle()) {
        painter.fill(Shape::Circle(center, radius * f64::from(ring) / 5.0), color);
    }
}

/// The shadow and a white rim make the target stand out from the floor.
pub(crate) fn target_with_shadow(painter: &mut dyn Painter, center: Vec2, radius: f64) {
    painter.fill(Shape::Circle(center + vec2(0.06, 0.16) * radius, radius * 1.08), Color::BLACK.alpha(0.3));
    painter.stroke(Shape::Circle(center, radius), Color::WHITE.alpha(0.9), 1.6 + radius / 24.0);
    target(painter, center, radius);
}

/// Draws the eye to a target that has just appeared.
pub(crate) fn ripple(painter: &mut dyn Painter, center: Vec2, radius: f64, age_ms: u32) {
    let age = f64::from(age_ms) / 450.0;
    if age < 1.0 && !painter.theme().reduced_motion {
        painter.stroke(Shape::Circle(center, radius + 26.0 * age), Color::WHITE.alpha(0.7 - 0.7 * age), 2.0);
    }
}

pub(crate) fn cross(painter: &mut dyn Painter, at: Vec2, half_size: f64, color: Color) {
    for arm in [vec2(half_size, half_size), vec2(half_size, -half_size)] {
        painter.line(at - arm, at + arm, color, 0.45 * half_size);
    }
}

/// Draws a floor of `size`, with a gunsight painted across it. Only the tiles within `view` are drawn.
pub(crate) fn floor(painter: &mut dyn Painter, size: Vec2, view: Rect, tile_size: f64) {
    painter.gradient(Rect::at(Vec2::ZERO, size), FLOOR, FLOOR.mix(NIGHT, 0.6));
    let first = (view.min / tile_size).max(Vec2::ZERO).as_ivec2();
    let end = (view.max.min(size) / tile_size).ceil().as_ivec2();
    for y in first.y..end.y {
        for x in (first.x..end.x).filter(|x| (x + y) % 2 == 0) {
            let tile = Rect::at(ivec2(x, y).as_dvec2() * tile_size, Vec2::splat(tile_size));
            painter.fill(Shape::Rect(tile), PALE_BLUE.alpha(0.035));
        }
    }
    gunsight(painter, size, tile_size);
}

/// Draws three circles, notched crosshairs, and a bracket in each corner.
fn gunsight(painter: &mut dyn Painter, size: Vec2, notch_spacing: f64) {
    let center = size / 2.0;
    for fraction in [0.3, 0.6, 0.9] {
        painter.stroke(Shape::Circle(center, center.min_element() * fraction), PALE_BLUE.alpha(0.14), 2.0);
    }
    for axis in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let length = center.dot(axis.abs());
        painter.line(center + axis * 24.0, center + axis * (length - 8.0), PALE_BLUE.alpha(0.14), 2.0);
        for distance in (1..).map(|notch| f64::from(notch) * notch_spacing).take_while(|&distance| distance < length) {
            let at = center + axis * distance;
            painter.line(at - axis.perp() * 8.0, at + axis.perp() * 8.0, PALE_BLUE.alpha(0.2), 2.0);
        }
    }
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let inward = 1.0 - 2.0 * corner;
        let at = corner * size + inward * 14.0;
        let bracket = [at + inward.with_y(0.0) * 36.0, at, at + inward.with_x(0.0) * 36.0];
        painter.stroke(Shape::Line(&bracket), PALE_BLUE.alpha(0.35), 3.0);
    }
}

/// Covers all of `area`, so that a pause gives no time to plan the next shots.
pub(crate) fn pause_screen(painter: &mut dyn Painter, area: Rect, at: Vec2, device: Device) {
    painter.fill(Shape::Rect(area), NIGHT);
    painter.text("Paused", at, Pen::bold(64.0, Color::WHITE));
    let hint = device.hint_to_resume();
    painter.text(hint, at + vec2(0.0, 76.0), Pen::new(28.0, PALE_BLUE).legible().within(area.size().x));
}

pub(crate) fn rays(painter: &mut dyn Painter, center: Vec2, age_ms: u64, color: Color) {
    let rotation = if painter.theme().reduced_motion { 0.0 } else { age_ms.min(CELEBRATION_MS) as f64 / 9000.0 };
    for ray in 0..14 {
        let edge =
            |fraction: f64| center + Vec2::from_angle(rotation + (f64::from(ray) + fraction) * TAU / 14.0) * 1200.0;
        painter.fill(Shape::Polygon(&[center, edge(0.0), edge(0.5)]), color);
    }
}

/// Draws “New best!” between two stars, with confetti falling over an area of `size`.
pub(crate) fn celebration(painter: &mut dyn Painter, size: Vec2, at: Vec2, age_ms: u64) {
    if age_ms < CELEBRATION_MS && !painter.theme().reduced_motion {
        confetti(painter, size, age_ms as f64 / CELEBRATION_MS as f64);
    }
    for side in [-1.0, 1.0] {
        let point = |index| Vec2::from_angle((index as f64 / 10.0 - 0.25) * TAU) * [26.0, 11.0][index % 2];
        let star: [Vec2; 10] = std::array::from_fn(|index| at + vec2(side * 175.0, 0.0) + point(index));
        painter.fill(Shape::Polygon(&star), GOLD);
    }
    painter.text("New best!", at, Pen::bold(46.0, Color::WHITE).within(280.0));
}

fn confetti(painter: &mut dyn Painter, size: Vec2, progress: f64) {
    let mut random = Random::new(0, "confetti", 0);
    for color in [GOLD, Color::WHITE, MINT, PALE_BLUE].repeat(20) {
        let x = random.between(0.0, 1.0);
        let delay = random.between(0.02, 0.7);
        let spin = random.between(10.0, 30.0);
        let facing = Vec2::from_angle(spin * (progress + delay));
        let at = size * vec2(x, progress * (1.4 + spin / 30.0) - delay) + 14.0 * facing;
        painter.line(at - 5.0 * facing.perp(), at + 5.0 * facing.perp(), color, 6.0);
    }
}
