//! The dice against their odds, the spread of a pair's cards, and what practice has cost.

use crate::catan::rules::analysis::{self, quantile};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::pips_of;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::Spot;
use crate::catan::session::practice_history::{PracticeHistory, recent_loss};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;

/// About the length of a game.
pub(crate) const GAME_ROLLS: usize = 70;
const DRAFTS_CHARTED: usize = 40;
const AMBER: Color = Color::hex(0xe39b1b);

pub(crate) fn dice(dice: &Dice, painter: &mut dyn Painter) {
    let highest = (2..=12).map(|total| dice.count(total)).fold(dice.rolled / 6, u64::max);
    let chart = Chart::new(painter, 4.0, 11, highest);
    for (slot, total) in (2..=12).enumerate() {
        chart.bar(painter, slot, dice.count(total) as f64, AMBER);
        chart.mark(painter, slot, dice.rolled as f64 * f64::from(pips_of(total)) / 36.0);
        chart.label(painter, slot, &total.to_string());
    }
}

/// Charts in how many games of a hundred the pair collects each number of cards. The middle 80% is drawn stronger.
pub(crate) fn spread(board: &Board, pair: Option<[Spot; 2]>, painter: &mut dyn Painter) {
    let Some(pair) = pair else { return placeholder(painter, "No pair is chosen.") };
    let chances = analysis::spread(board, &pair, GAME_ROLLS);
    let [first, low, high, last] = [0.001, 0.1, 0.9, 0.999].map(|share| quantile(&chances, share));
    let highest = chances.iter().copied().fold(0.0, f64::max);
    let chart = Chart::new(painter, 4.0, last - first + 1, (highest * 100.0).ceil() as u64);
    for (slot, cards) in (first..=last).enumerate() {
        chart.bar(
            painter,
            slot,
            chances[cards] * 100.0,
            AMBER.alpha(if (low..=high).contains(&cards) { 1.0 } else { 0.4 }),
        );
        if cards.is_multiple_of(5) {
            chart.label(painter, slot, &cards.to_string());
        }
    }
}

/// A bar for each of the latest drafts, in points, and a line for the average up to it.
pub(crate) fn losses(history: &PracticeHistory, painter: &mut dyn Painter) {
    let losses = history.losses();
    let first = losses.len().saturating_sub(DRAFTS_CHARTED);
    let highest = losses[first..].iter().map(|loss| loss.div_ceil(10)).fold(4, u32::max);
    let slots = (losses.len() - first).max(10);
    let chart = Chart::new(painter, 4.0, slots, highest.into());
    let mut averages = Vec::new();
    for (slot, count) in (first + 1..=losses.len()).enumerate() {
        // A perfect draft gets a sliver, so that it is seen to be there.
        chart.bar(painter, slot, f64::from(losses[count - 1].max(1)) / 10.0, AMBER);
        averages.push(chart.point(slot, f64::from(recent_loss(&losses[..count])) / 10.0));
        if slots <= 10 || count.is_multiple_of(5) {
            chart.label(painter, slot, &count.to_string());
        }
    }
    let ink = painter.theme().ink();
    painter.stroke(Shape::Line(&averages), ink, 2.0);
}
