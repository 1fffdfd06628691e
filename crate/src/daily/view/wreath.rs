//! A day's twelve stars, in a ring round their sum. Those that were won light up one by one.

use std::f64::consts::TAU;

use crate::daily::rules::log::Entry;
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::MOST_STARS;
use crate::engine::geometry::star;
use crate::engine::prelude::*;

const STAR_MS: u32 = 90;
const SWELL_MS: u32 = 320;
pub(crate) const LIGHTING_MS: u32 = STARS_IN_A_DAY * STAR_MS + SWELL_MS;
const RADIUS: f64 = 78.0;
const PALE: Color = Color::hex(0xf1efe8);

/// As in the dark scheme of `www/style.css`.
fn hue(round: Round) -> Color {
    Color::hex(match round {
        Round::Targets => 0xff8078,
        Round::Breakout => 0xb3a6ff,
        Round::Catan => 0xf3c64d,
        Round::Gaia => 0x6edc93,
    })
}

pub(crate) fn draw(entry: Entry, shown_ms: u32, painter: &mut dyn Painter) {
    let shown_ms = if painter.theme().reduced_motion { LIGHTING_MS } else { shown_ms };
    painter.fill(Shape::Rect(painter.bounds()), Color::hex(0x181b38));
    painter.push_fit(Rect::around(Vec2::ZERO, Vec2::splat(100.0)));
    let mut lit = 0;
    for place in 0..STARS_IN_A_DAY {
        let round = ROUNDS[(place / u32::from(MOST_STARS)) as usize];
        let at = -Vec2::from_angle((f64::from(place) + 0.5) * TAU / f64::from(STARS_IN_A_DAY)).perp() * RADIUS;
        painter.stroke(Shape::Polygon(&star(at, Vec2::splat(15.0), 5)), hue(round).alpha(0.6), 1.5);
        let is_won = entry.try_at(round).is_some_and(|first| place % u32::from(MOST_STARS) < first.stars().into());
        if is_won && shown_ms >= lit * STAR_MS {
            let grown = (f64::from(shown_ms - lit * STAR_MS) / f64::from(SWELL_MS)).min(1.0);
            let reach = 17.0 * grown * (3.0 - 2.0 * grown);
            painter.fill(Shape::Polygon(&star(at, Vec2::splat(reach), 5)), hue(round));
            lit += 1;
        }
    }
    painter.text(&lit.to_string(), vec2(0.0, -8.0), Pen::bold(58.0, PALE));
    painter.text(&format!("of {STARS_IN_A_DAY}"), vec2(0.0, 32.0), Pen::new(20.0, PALE.alpha(0.75)));
    painter.pop();
}
