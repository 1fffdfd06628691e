//! The names of seats, levels and cards.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::ids::Seat;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::session::choices::Purchase;
use crate::engine::diagnostic::listed;

/// In the order of the seats' colours on the board.
const COLOR_NAMES: [&str; MOST_SEATS] = ["Red", "Blue", "Amber", "Grey", "Green", "Purple"];

pub(crate) fn color_name(seat: Seat) -> &'static str {
    COLOR_NAMES[seat]
}

#[derive(Clone, Copy)]
pub(crate) enum Names {
    /// This seat is "you", and the others go by their colours.
    SeenBy(Seat),
    /// The command shows no colours.
    #[cfg(feature = "cli")]
    Numbers,
}

impl Names {
    pub(crate) fn is_you(self, seat: Seat) -> bool {
        matches!(self, Names::SeenBy(viewer) if viewer == seat)
    }

    /// As the first word of a sentence.
    pub(crate) fn subject(self, seat: Seat) -> String {
        match self {
            Names::SeenBy(viewer) => if seat == viewer { "You" } else { color_name(seat) }.into(),
            #[cfg(feature = "cli")]
            Names::Numbers => crate::catan::view::words::board::seat_name(seat),
        }
    }

    pub(crate) fn object(self, seat: Seat) -> String {
        if self.is_you(seat) { "you".into() } else { self.subject(seat) }
    }
}

impl Level {
    pub(crate) fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Level::Easy => "Relaxed bots that miss things. Good for a first game.",
            Level::Medium => "Steady bots that plan, trade and rob the leader.",
            Level::Hard => "Bots that count cards, and try each move in thousands of games.",
        }
    }
}

impl Card {
    pub(crate) fn name(self) -> &'static str {
        ["Knight", "Point", "Two roads", "Plenty", "Monopoly"][self as usize]
    }
}

impl Purchase {
    pub(crate) fn name(self) -> &'static str {
        ["road", "settlement", "city", "development card"][self as usize]
    }

    pub(crate) fn button_name(self) -> &'static str {
        ["Road", "Settlement", "City", "Card"][self as usize]
    }
}

/// Such as "2 ore and 1 wheat".
pub(crate) fn cards(hand: Hand) -> String {
    let held = all_goods().filter(|&good| hand.count(good) > 0);
    listed(&held.map(|good| format!("{} {}", hand.count(good), good.name())).collect::<Vec<_>>())
}

pub(crate) fn percent(share: f64) -> String {
    format!("{}%", (100.0 * share).round() as u32)
}
