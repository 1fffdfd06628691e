//! The editor's grid. It fills the screen, so its cells are taller where a thumb needs them to be.

use crate::breakout::rules::levels::editing::mirrored;
use crate::breakout::rules::levels::level::{GRID, Level, positions};
use crate::breakout::rules::levels::reachability::walled_in;
use crate::breakout::rules::physics::dimensions::WIDE;
use crate::breakout::rules::physics::field::DROP_HALF;
use crate::breakout::view::colors::{GOLD, NIGHT, PALE};
use crate::breakout::view::icons::{self, Wear};
use crate::engine::prelude::*;

pub(crate) fn grid(level: &Level, cursor: Option<IVec2>, is_mirrored: bool, painter: &mut dyn Painter) {
    let scale = painter.size().x / WIDE.inside.size().x;
    let size = painter.size() / scale;
    let cell_size = size / GRID.as_dvec2();
    let rect_of = |position: IVec2| Rect::at(position.as_dvec2() * cell_size, cell_size);
    painter.push(Vec2::ZERO, scale, 1.0);
    painter.gradient(Rect::at(Vec2::ZERO, size), NIGHT, Color::hex(0x231a4a));
    for position in positions().filter(|&position| level.at(position).is_none()) {
        painter.fill(Shape::Rect(rect_of(position).grown(-1.5)), PALE.alpha(0.06));
    }
    for (position, cell) in level.bricks() {
        icons::draw_brick(painter, cell.kind, Wear::default(), rect_of(position));
        if let Some(bonus) = cell.bonus {
            painter.push(rect_of(position).center(), 0.68, 1.0);
            painter.fill(Shape::Rounded(Rect::around(Vec2::ZERO, DROP_HALF + 2.5), 11.0), NIGHT);
            icons::draw_bonus(painter, bonus, Vec2::ZERO);
            painter.pop();
        }
    }
    for at in walled_in(level).into_iter().map(|position| rect_of(position).center()) {
        for (color, width) in [(NIGHT, 6.0), (Color::WHITE, 2.5)] {
            painter.line(at - vec2(6.0, 6.0), at + vec2(6.0, 6.0), color, width);
            painter.line(at - vec2(6.0, -6.0), at + vec2(6.0, -6.0), color, width);
        }
    }
    if is_mirrored {
        painter.line(size * vec2(0.5, 0.0), size * vec2(0.5, 1.0), GOLD.alpha(0.7), 1.5);
    }
    if let Some(position) = cursor {
        painter.stroke(Shape::Rounded(rect_of(position), 4.0), Color::WHITE, 2.0);
        if is_mirrored {
            painter.stroke(Shape::Rounded(rect_of(mirrored(position)), 4.0), GOLD.alpha(0.7), 2.0);
        }
    }
    if level.bricks().next().is_none() {
        painter.text("Pick a brick, and paint here", size / 2.0, Pen::bold(20.0, PALE).outlined(NIGHT).legible());
    }
    painter.pop();
}
