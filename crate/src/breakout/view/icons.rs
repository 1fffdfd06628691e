//! How bricks and bonuses look, on the field and in the legend. Each has a shape as well as a colour.

use super::looks::{BAD, GOLD, GOOD, NIGHT, brick_color, words};
use crate::breakout::files::letters;
use crate::breakout::rules::court::WIDE;
use crate::breakout::rules::field::DROP_HALF;
use crate::breakout::rules::kinds::{BrickKind, Nature, Power};
use crate::engine::paint::Layer;
use crate::engine::prelude::*;

const LEGEND_AREA: Rect = Rect::new(-26.0, -10.0, 52.0, 20.0);

pub(crate) fn brick_in_legend(letter: char, painter: &mut dyn Painter) {
    painter.push_fit(LEGEND_AREA);
    letters::brick(letter).inspect(|&kind| brick(painter, kind, Vec2::ZERO));
    painter.pop();
}

pub(crate) fn bonus_in_legend(letter: char, painter: &mut dyn Painter) {
    painter.push_fit(LEGEND_AREA);
    letters::bonus(letter).inspect(|&power| bonus(painter, power, Vec2::ZERO));
    painter.pop();
}

pub(crate) fn brick(painter: &mut dyn Painter, kind: BrickKind, center: Vec2) {
    let layer = Layer { name: "brick", index: letters::of_brick(kind).into(), version: 0 };
    painter.layer(layer, Rect::around(center, WIDE.cell_size / 2.0), &|painter| brick_face(painter, kind));
}

fn brick_face(painter: &mut dyn Painter, kind: BrickKind) {
    let (face, middle, color) = (Rect::at(Vec2::ZERO, WIDE.cell_size).grown(-1.0), vec2(20.0, 9.5), brick_color(kind));
    if kind.nature == Nature::Hidden {
        return painter.stroke(Shape::Rounded(face.grown(-1.0), 3.0), Color::hex(0x7a7f9e), 1.0);
    }
    let corner = if kind.nature.is_breakable() { 3.5 } else { 1.0 };
    painter.fill(Shape::Rounded(face, corner), color.darker(0.35));
    painter.fill(Shape::Rounded(Rect { max: face.max - vec2(0.0, 2.5), ..face }, corner), color);
    painter.line(vec2(5.0, 3.5), vec2(35.0, 3.5), color.lighter(0.35), 1.5);
    let mark = if kind.hits == 1 { color.darker(0.65) } else { Color::WHITE };
    let pips = (0..kind.hits).map(|pip| middle + vec2(f64::from(pip) * 9.0 - f64::from(kind.hits - 1) * 4.5, 0.3));
    match kind.nature {
        Nature::Plain | Nature::Hidden => {}
        Nature::Strong => pips.for_each(|at| painter.fill(Shape::Circle(at, 2.6), mark)),
        Nature::Healing => {
            for (at, arm) in pips.flat_map(|at| [(at, vec2(2.8, 0.0)), (at, vec2(0.0, 2.8))]) {
                painter.line(at - arm, at + arm, mark, 1.8);
            }
        }
        Nature::Bomb => {
            let ray = |step: i32| Vec2::from_angle(f64::from(step) * std::f64::consts::FRAC_PI_8) * vec2(1.5, 1.0);
            let star: Vec<_> = (0..16).map(|step| middle + ray(step) * [7.5, 3.4][step as usize % 2]).collect();
            painter.fill(Shape::Polygon(&star), GOLD);
        }
        Nature::Seed => {
            painter.line(vec2(20.0, 15.0), vec2(20.0, 9.0), Color::WHITE, 1.6);
            for side in [-1.0, 1.0] {
                let leaf = [(0.0, 11.0), (2.5, 5.5), (8.0, 4.5), (6.0, 10.0)].map(|(x, y)| vec2(20.0 + x * side, y));
                painter.fill(Shape::Polygon(&leaf), Color::hex(0xe4ffb0));
            }
        }
        Nature::Steel => {
            for x in [8.0, 16.0, 24.0] {
                painter.line(vec2(x, 14.0), vec2(x + 7.0, 6.0), mark, 1.6);
            }
        }
        Nature::Bumper => {
            let zigzag =
                [0, 1, 2, 3, 4, 5, 6].map(|i| vec2(8.0 + 4.0 * f64::from(i), if i % 2 == 0 { 13.0 } else { 7.0 }));
            painter.stroke(Shape::Line(&zigzag), Color::WHITE, 1.6);
        }
        Nature::Wall => {
            for (from, to) in [((2.0, 10.0), (38.0, 10.0)), ((14.0, 2.0), (14.0, 10.0)), ((26.0, 10.0), (26.0, 17.0))] {
                painter.line(from.into(), to.into(), mark, 1.0);
            }
        }
    }
}

/// Good ones are light and round, bad ones dark and pointed.
pub(crate) fn bonus(painter: &mut dyn Painter, power: Power, center: Vec2) {
    let layer = Layer { name: "bonus", index: letters::of_bonus(power).into(), version: 0 };
    let half = DROP_HALF + vec2(4.0, 1.0);
    painter.layer(layer, Rect::around(center, half), &|painter| {
        let ink = if power.is_good() {
            let color = if let Power::Points(_) = power {
                GOLD
            } else if power == Power::Any {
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
        painter.text(words(power).label, half, Pen::bold(11.0, ink).within(36.0));
    });
}
