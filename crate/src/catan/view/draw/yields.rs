//! The picture of what houses collect: a column for each good, and a row of dots for each choice.

use super::palette::{GOLD, INK, hexagon, seat_color, sprite};
use super::shapes::{ASKED, HOUSE, PieceColors, SUGGESTED, building, seat_colors, seat_label};
use crate::catan::rules::board::face::{all_goods, pips_of};
use crate::catan::rules::board::{Board, hex};
use crate::catan::rules::ids::{Seat, Tile};
use crate::catan::view::lesson::{Page, example_spot};
use crate::catan::view::yields::Yield;
use crate::engine::diagnostic::plural;
use crate::engine::prelude::*;

const HEADER: f64 = 28.0;
const LABEL_WIDTH: f64 = 34.0;
const TOTAL_WIDTH: f64 = 66.0;
const DOTS_IN_A_LINE: u32 = 5;

/// Draws the seat's own yield, and under it the better one if there is one.
pub(crate) fn table(seat: Seat, own: Yield, better: Option<Yield>, painter: &mut dyn Painter) {
    let size = painter.size();
    let column_width = (size.x - LABEL_WIDTH - TOTAL_WIDTH) / 5.0;
    let column_x = |good: usize| LABEL_WIDTH + (good as f64 + 0.5) * column_width;
    let row_height = (size.y - HEADER) / if better.is_some() { 2.0 } else { 1.0 };
    let (ink, muted) = (painter.theme().ink(), painter.theme().muted());
    for good in all_goods() {
        sprite(painter, good.resource() as u32, vec2(column_x(good.0), HEADER / 2.0), HEADER - 2.0);
    }
    let own_color = seat_color(seat).lighter(if painter.theme().dark { 0.35 } else { 0.0 });
    let rows: [(_, _, PieceColors, _); 2] = [
        (Some(own), seat_label(seat), seat_colors(seat), own_color),
        (better, "★".into(), SUGGESTED, GOLD.darker(0.15)),
    ];
    for (index, (row, label, house, color)) in rows.into_iter().enumerate() {
        let Some(row) = row else { continue };
        let y = HEADER + (index as f64 + 0.5) * row_height;
        painter.line(vec2(0.0, y - row_height / 2.0), vec2(size.x, y - row_height / 2.0), muted.alpha(0.25), 1.0);
        building(&HOUSE, &label, vec2(LABEL_WIDTH / 2.0 - 2.0, y + 2.0), 42.0, house, painter);
        for good in all_goods() {
            let center = vec2(column_x(good.0), y);
            dots(center, column_width, [(row.held[good], muted), (row.added[good], color)], painter);
        }
        painter.text(&plural(row.total() as usize, "dot"), vec2(size.x, y - 8.0), Pen::bold(15.0, ink).right());
        painter.text(&format!("{} of 5", row.goods()), vec2(size.x, y + 9.0), Pen::new(13.0, muted).right());
    }
}

fn dots(center: Vec2, width: f64, groups: [(u32, Color); 2], painter: &mut dyn Painter) {
    let count = groups[0].0 + groups[1].0;
    if count == 0 {
        return painter.text("–", center, Pen::new(14.0, painter.theme().muted()));
    }
    let spacing = (width / f64::from(DOTS_IN_A_LINE + 1)).min(10.0);
    let block = vec2(count.min(DOTS_IN_A_LINE).into(), count.div_ceil(DOTS_IN_A_LINE).into());
    let colors = groups.into_iter().flat_map(|(count, color)| std::iter::repeat_n(color, count as usize));
    for (index, color) in (0..).zip(colors) {
        let place = vec2((index % DOTS_IN_A_LINE).into(), (index / DOTS_IN_A_LINE).into());
        painter.fill(Shape::Circle(center + (place - (block - 1.0) / 2.0) * spacing, 0.42 * spacing), color);
    }
}

/// Dims every tile but these, so that what they pay stands out.
pub(crate) fn spotlight(board: &Board, tiles: &[Tile], dimness: f64, painter: &mut dyn Painter) {
    for tile in board.layout.all_tiles().filter(|tile| !tiles.is_empty() && !tiles.contains(tile)) {
        painter.fill(Shape::Polygon(&hexagon(hex::center(board.layout.tiles[tile].hex), 1.0)), INK.alpha(dimness));
    }
}

pub(crate) fn lesson(board: &Board, page: Page, painter: &mut dyn Painter) {
    let tiles = page.tiles(board);
    spotlight(board, &tiles, 0.6, painter);
    for tile in tiles {
        let pips = pips_of(board.faces[tile].number);
        // Three tiles side by side have no room for words.
        let text = if page == Page::Corners { "●".repeat(pips as usize) } else { plural(pips as usize, "dot") };
        let at = hex::center(board.layout.tiles[tile].hex) - vec2(0.0, 0.42);
        painter.text(&text, at, Pen::bold(0.42, Color::WHITE).outlined(INK).within(1.3));
    }
    if page == Page::Corners {
        building(&HOUSE, "", board.layout.spots[example_spot(board)].point, 1.1, ASKED, painter);
    }
}
