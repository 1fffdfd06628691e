//! Every seat's chance through a game, its dice against their odds, and the results of the games so far.

use crate::catan::rules::ids::Seat;
use crate::catan::view::draw::palette::{GOLD, INK, seat_color};
use crate::catan_play::rules::luck::Luck;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::review::GameReview;
use crate::catan_play::session::kept_games::GameSummary;
use crate::catan_play::session::replay::Replay;
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;

const GAMES_CHARTED: usize = 20;
const LEVEL_ROW_PIXELS: f64 = 20.0;
const WON: Color = Color::hex(0x6edc93);
const LOST: Color = Color::hex(0xff8d9b);

/// The seats' own colours are too dark for a line on the dark page.
fn line_color(seat: Seat) -> Color {
    seat_color(seat).lighter(0.35)
}

/// The moves run across, so that the replay's slider can lie over the chart. The costliest have stars.
pub(crate) fn chances(replay: &Replay, review: &GameReview, painter: &mut dyn Painter) {
    let chart = Chart::new(painter, 16.0, replay.moves().len() + 1, 100);
    let players = replay.game.table.board().players;
    let ink = painter.theme().ink();
    painter.line(chart.point(replay.cursor(), 0.0), chart.point(replay.cursor(), 100.0), ink, 1.5);
    let rounds_apart = (review.forecasts.len() / players / 5).max(1);
    // The last forecast is of the end, where no round begins.
    let turn_starts = &review.forecasts[..review.forecasts.len() - 1];
    for (round, forecast) in turn_starts.iter().step_by(players).enumerate().step_by(rounds_apart) {
        chart.label(painter, forecast.moves, &(round + 1).to_string());
    }
    for seat in Seat::all(players).filter(|&seat| seat != review.seat).chain([review.seat]) {
        let known = review.forecasts.iter().filter_map(|forecast| Some((forecast.moves, forecast.chance(seat)?)));
        let points: Vec<_> = known.map(|(moves, chance)| chart.point(moves, 100.0 * chance)).collect();
        painter.stroke(Shape::Line(&points), line_color(seat), if seat == review.seat { 3.5 } else { 1.5 });
        // Each line has its seat's number at its peak, so that colour is not all that tells it from another.
        if let Some(&peak) = points.iter().min_by(|a, b| a.y.total_cmp(&b.y)) {
            painter.fill(Shape::Circle(peak, 7.5), seat_color(seat));
            painter.text(&seat.number().to_string(), peak, Pen::bold(11.0, Color::WHITE));
        }
    }
    for costly in review.costliest() {
        let earlier = review.forecasts.iter().rfind(|forecast| forecast.moves <= costly.index);
        let chance = earlier.and_then(|forecast| forecast.chance(review.seat)).unwrap_or_default();
        painter.text("★", chart.point(costly.index, 100.0 * chance), Pen::bold(17.0, GOLD).outlined(INK));
    }
}

pub(crate) fn dice(replay: &Replay, painter: &mut dyn Painter) {
    let luck = Luck::of(replay.game.table.record(), replay.game.seat);
    let highest = luck.rolls.into_iter().fold(luck.expected_rolls(7).ceil() as u32, u32::max);
    let chart = Chart::new(painter, 4.0, 11, highest.into());
    for (slot, total) in (2..=12).enumerate() {
        chart.bar(painter, slot, luck.rolls[usize::from(total)].into(), GOLD.darker(0.15));
        chart.mark(painter, slot, luck.expected_rolls(total));
        chart.label(painter, slot, &total.to_string());
    }
}

/// A column for each of the latest games. Its bar is the average loss, and above that its result is in its level's row.
pub(crate) fn results(games: &[GameSummary], painter: &mut dyn Painter) {
    let games: Vec<_> = games.iter().filter(|game| game.counts()).collect();
    if games.is_empty() {
        return placeholder(painter, "No game is finished yet.");
    }
    let first = games.len().saturating_sub(GAMES_CHARTED);
    let highest = games[first..].iter().filter_map(|game| game.average_loss).fold(0, u32::max).div_ceil(100);
    let rows_height = LEVEL_ROW_PIXELS * Level::ALL.len() as f64;
    let area = Rect { min: vec2(16.0, rows_height), max: painter.size() };
    let chart = Chart::within(painter, area, 4.0, (games.len() - first).max(8), highest.into());
    let row = |level: Level| rows_height - LEVEL_ROW_PIXELS * (level as usize as f64 + 0.5);
    for level in Level::ALL {
        painter.text(level.name(), vec2(0.0, row(level)), Pen::new(12.0, painter.theme().muted()).left());
    }
    for (slot, game) in games[first..].iter().enumerate() {
        let (sign, color) = if game.is_won == Some(true) { ("✓", WON) } else { ("×", LOST) };
        painter.text(sign, vec2(chart.point(slot, 0.0).x, row(game.level)), Pen::bold(16.0, color));
        if let Some(loss) = game.average_loss {
            chart.bar(painter, slot, f64::from(loss.max(2)) / 100.0, GOLD.darker(0.15));
        }
        if games.len() <= 10 || (first + slot + 1).is_multiple_of(5) {
            chart.label(painter, slot, &(first + slot + 1).to_string());
        }
    }
}
