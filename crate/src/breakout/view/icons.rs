//! How bricks and bonuses look, on the field and in the legend. Each has a shape as well as a colour.

use super::colors::{BAD, GOLD, GOOD, NIGHT, brick_color};
use super::words::bonus_words;
use crate::breakout::files::letters;
use crate::breakout::rules::levels::kinds::{Behavior, Bonus, BrickKind};
use crate::breakout::rules::physics::bricks::Brick;
use crate::breakout::rules::physics::dimensions::WIDE;
use crate::breakout::rules::physics::field::DROP_HALF;
use crate::engine::geometry::star;
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;

const LEGEND_AREA: Rect = Rect::new(-26.0, -10.0, 52.0, 20.0);
/// The colours of a brick's frame, with one point of armour and with two.
const ARMOUR_COLORS: [Color; 2] = [Color::hex(0xb9c2d6), Color::hex(0x69738c)];
/// A brick with more armour than this shows the hits that it has left, as a number.
const MOST_DRAWN_ARMOUR: u16 = 2;
/// Each hit adds a crack. The points are shares of a brick's size.
const CRACKS: [[(f64, f64); 4]; 2] =
    [[(0.2, 0.08), (0.13, 0.38), (0.24, 0.55), (0.15, 0.9)], [(0.72, 0.9), (0.84, 0.62), (0.76, 0.4), (0.9, 0.1)]];

/// What a brick in play shows beyond its kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wear {
    pub cracks: u8,
    /// Rounded down so that the hits left have one significant digit, as each value is a picture in the cache.
    pub armour: u16,
}

impl Wear {
    pub(crate) fn of(brick: &Brick) -> Self {
        let is_numbered = brick.armour() > MOST_DRAWN_ARMOUR;
        let has_lost_armour = brick.kind.behavior == Behavior::Plain && brick.changed_ms > 0 && !is_numbered;
        let hits = brick.armour() + 1;
        Self {
            cracks: u16::from(brick.kind.hits).saturating_sub(brick.hits_left).max(has_lost_armour.into()) as u8,
            armour: hits - hits % 10u16.pow(hits.ilog10()) - 1,
        }
    }
}

pub(crate) fn brick_in_legend(letter: char, painter: &mut dyn Painter) {
    painter.push_fit(LEGEND_AREA);
    let rect = Rect::around(Vec2::ZERO, WIDE.cell_size / 2.0);
    if let Some(kind) = letters::brick(letter) {
        brick_face(painter, kind, Wear::default(), rect);
    }
    painter.pop();
}

pub(crate) fn bonus_in_legend(letter: char, painter: &mut dyn Painter) {
    painter.push_fit(LEGEND_AREA);
    if let Some(bonus) = letters::bonus(letter) {
        draw_bonus(painter, bonus, Vec2::ZERO);
    }
    painter.pop();
}

pub(crate) fn draw_brick(painter: &mut dyn Painter, kind: BrickKind, wear: Wear, rect: Rect) {
    let [low, high] = wear.armour.to_le_bytes();
    let index = u32::from_le_bytes([letters::of_brick(kind) as u8, wear.cracks, low, high]);
    let key = CacheKey { name: "brick", index, version: rect.size().y as u64 };
    painter.cached(key, rect, &|painter| brick_face(painter, kind, wear, Rect::at(Vec2::ZERO, rect.size())));
}

fn brick_face(painter: &mut dyn Painter, kind: BrickKind, wear: Wear, rect: Rect) {
    let face = rect.grown(-1.0);
    let color = brick_color(kind);
    if kind.behavior == Behavior::Hidden {
        return painter.stroke(Shape::Rounded(face.grown(-1.0), 3.0), Color::hex(0x7a7f9e), 1.0);
    }
    let corner = if kind.behavior.is_breakable() { 3.5 } else { 1.0 };
    let front = Rect { max: face.max - vec2(0.0, 2.5), ..face };
    painter.fill(Shape::Rounded(face, corner), color.darker(0.35));
    painter.fill(Shape::Rounded(front, corner), color);
    if wear.armour == MOST_DRAWN_ARMOUR {
        let Rect { min, max } = front.grown(-2.0);
        painter.line(min, max, color.darker(0.45), 2.0);
        painter.line(vec2(min.x, max.y), vec2(max.x, min.y), color.darker(0.45), 2.0);
    }
    if wear.armour > 0 {
        painter.stroke(Shape::Rounded(front.grown(-2.4), 1.5), color.darker(0.55), 1.2);
        painter.stroke(Shape::Rounded(front.grown(-1.0), 2.5), ARMOUR_COLORS[usize::from(wear.armour > 1)], 2.0);
    } else {
        painter.line(face.min + vec2(4.0, 2.5), vec2(face.max.x - 4.0, face.min.y + 2.5), color.lighter(0.35), 1.5);
    }
    for crack in CRACKS.iter().take(wear.cracks.into()) {
        let line = crack.map(|share| rect.min + rect.size() * Vec2::from(share));
        painter.stroke(Shape::Line(&line), color.darker(0.7), 1.4);
    }
    painter.push(rect.center() - vec2(0.0, 0.5), 1.0, 1.0);
    draw_symbol(painter, kind, face.size() / 2.0);
    if wear.armour > MOST_DRAWN_ARMOUR {
        let hits = wear.armour + 1;
        let text = if hits < 1000 { hits.to_string() } else { format!("{}k", hits / 1000) };
        painter.text(&text, Vec2::ZERO, Pen::bold(14.0, Color::WHITE).outlined(NIGHT).within(22.0));
    }
    painter.pop();
}

/// Draws the symbol that tells a brick's behaviour, around the origin.
fn draw_symbol(painter: &mut dyn Painter, kind: BrickKind, half: Vec2) {
    let ink = if kind.hits == 1 { brick_color(kind).darker(0.65) } else { Color::WHITE };
    let pips = (0..kind.hits).map(|pip| vec2(f64::from(pip) * 9.0 - f64::from(kind.hits - 1) * 4.5, 0.3));
    match kind.behavior {
        Behavior::Plain | Behavior::Hidden => {}
        Behavior::Strong => {
            for at in pips {
                painter.fill(Shape::Circle(at, 2.6), ink);
            }
        }
        Behavior::Healing => {
            for at in pips {
                painter.line(at - vec2(2.8, 0.0), at + vec2(2.8, 0.0), ink, 1.8);
                painter.line(at - vec2(0.0, 2.8), at + vec2(0.0, 2.8), ink, 1.8);
            }
        }
        Behavior::Bomb => painter.fill(Shape::Polygon(&star(Vec2::ZERO, vec2(11.0, half.y - 1.5), 8)), GOLD),
        Behavior::Growing => {
            painter.line(vec2(0.0, 5.5), Vec2::ZERO, Color::WHITE, 1.6);
            for side in [-1.0, 1.0] {
                let leaf = [(0.0, 1.5), (2.5, -4.0), (8.0, -5.0), (6.0, 0.5)].map(|(x, y)| vec2(x * side, y));
                painter.fill(Shape::Polygon(&leaf), Color::hex(0xe4ffb0));
            }
        }
        Behavior::Steel => {
            for x in [-12.0, -4.0, 4.0] {
                painter.line(vec2(x, 4.5), vec2(x + 7.0, -3.5), ink, 1.6);
            }
        }
        Behavior::Bumper => {
            let zigzag =
                [-3, -2, -1, 0, 1, 2, 3].map(|i| vec2(4.0 * f64::from(i), if i % 2 == 0 { -2.5 } else { 3.5 }));
            painter.stroke(Shape::Line(&zigzag), Color::WHITE, 1.6);
        }
        Behavior::Wall => {
            for (from, to) in [((-0.95, 0.0), (0.95, 0.0)), ((-0.3, -0.8), (-0.3, 0.0)), ((0.3, 0.0), (0.3, 0.8))] {
                painter.line(half * Vec2::from(from), half * Vec2::from(to), ink, 1.0);
            }
        }
    }
}

pub(crate) fn draw_coin(painter: &mut dyn Painter, center: Vec2) {
    let half = vec2(6.0, 8.0);
    painter.cached(CacheKey { name: "coin", index: 0, version: 0 }, Rect::around(center, half), &|painter| {
        // A diamond, so that it isn't taken for a ball.
        let corners = [vec2(half.x, 0.0), vec2(2.0 * half.x, half.y), vec2(half.x, 2.0 * half.y), vec2(0.0, half.y)];
        painter.fill(Shape::Polygon(&corners), GOLD.darker(0.25));
        painter.fill(Shape::Polygon(&[corners[0], corners[2], corners[3]]), GOLD);
    });
}

/// Good bonuses are light and round, and bad ones dark and pointed.
pub(crate) fn draw_bonus(painter: &mut dyn Painter, bonus: Bonus, center: Vec2) {
    let key = CacheKey { name: "bonus", index: letters::of_bonus(bonus).into(), version: 0 };
    let half = DROP_HALF + vec2(4.0, 1.0);
    painter.cached(key, Rect::around(center, half), &|painter| {
        let ink = if bonus.is_good() {
            let color = if let Bonus::Points(_) = bonus {
                GOLD
            } else if bonus == Bonus::Any {
                Color::WHITE
            } else {
                GOOD
            };
            painter.fill(Shape::Rounded(Rect::around(half, DROP_HALF), DROP_HALF.y), color);
            NIGHT
        } else {
            let corners = [(-25.0, 0.0), (-18.0, -8.5), (18.0, -8.5), (25.0, 0.0), (18.0, 8.5), (-18.0, 8.5)];
            let outline = corners.map(|corner| half + Vec2::from(corner));
            painter.fill(Shape::Polygon(&outline), Color::hex(0x6d0f22));
            painter.stroke(Shape::Polygon(&outline), BAD, 1.8);
            Color::WHITE
        };
        painter.text(bonus_words(bonus).label, half, Pen::bold(11.0, ink).within(36.0));
    });
}
