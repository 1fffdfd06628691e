//! A day's twelve stars, in a ring around their total. Those that were won are filled in one by one.

use std::f64::consts::TAU;

use crate::daily::rules::records::DayRecord;
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::MOST_STARS;
use crate::engine::geometry::star;
use crate::engine::prelude::*;

/// Each star begins to grow this long after the one before it.
const STAGGER_MS: u32 = 90;
const GROW_MS: u32 = 320;
pub(super) const ANIMATION_MS: u32 = STARS_IN_A_DAY * STAGGER_MS + GROW_MS;
const RING_RADIUS: f64 = 78.0;
const BACKGROUND: Color = Color::hex(0x181b38);
const TEXT: Color = Color::hex(0xf1efe8);

/// The same colours as each game's `--hue` in the page's dark scheme.
fn color(round: Round) -> Color {
    Color::hex(match round {
        Round::Targets => 0xff8078,
        Round::Breakout => 0xb3a6ff,
        Round::Catan => 0xf3c64d,
        Round::Gaia => 0x6edc93,
    })
}

pub(super) fn draw(record: DayRecord, animation_ms: u32, painter: &mut dyn Painter) {
    let animation_ms = if painter.theme().reduced_motion { ANIMATION_MS } else { animation_ms };
    painter.fill(Shape::Rect(painter.bounds()), BACKGROUND);
    painter.push_fit(Rect::around(Vec2::ZERO, Vec2::splat(100.0)));
    let mut filled = 0;
    for round in ROUNDS {
        let stars_won = record.first_try(round).map_or(0, |first| first.stars());
        for index in 0..MOST_STARS {
            let center = star_center(round, index);
            painter.stroke(Shape::Polygon(&star(center, Vec2::splat(15.0), 5)), color(round).alpha(0.6), 1.5);
            if index < stars_won
                && let Some(age_ms) = animation_ms.checked_sub(filled * STAGGER_MS)
            {
                let progress = (f64::from(age_ms) / f64::from(GROW_MS)).min(1.0);
                // This curve overshoots a little, and settles at 1.
                let radius = 17.0 * progress * (3.0 - 2.0 * progress);
                painter.fill(Shape::Polygon(&star(center, Vec2::splat(radius), 5)), color(round));
                filled += 1;
            }
        }
    }
    painter.text(&filled.to_string(), vec2(0.0, -8.0), Pen::bold(58.0, TEXT));
    painter.text(&format!("of {STARS_IN_A_DAY}"), vec2(0.0, 32.0), Pen::new(20.0, TEXT.alpha(0.75)));
    painter.pop();
}

/// The stars go clockwise from the top.
fn star_center(round: Round, index: u8) -> Vec2 {
    let position = round.index() as f64 * f64::from(MOST_STARS) + f64::from(index);
    -Vec2::from_angle((position + 0.5) * TAU / f64::from(STARS_IN_A_DAY)).perp() * RING_RADIUS
}
