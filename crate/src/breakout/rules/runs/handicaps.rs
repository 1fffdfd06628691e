//! Handicaps: the changes that make a rank harder than the one below, or a Daily's run harder than the usual.

use crate::breakout::rules::levels::kinds::Bonus;
use crate::breakout::rules::perks::Perk::{self, Add, Every};
use crate::breakout::rules::perks::{Modifier, Reaction, Trigger};

pub(crate) struct Handicap {
    pub id: &'static str,
    pub perks: &'static [Perk],
}

/// Rank 0 has no handicap, and each rank above it has one more from the top of `HANDICAPS`.
pub(crate) const HIGHEST_RANK: usize = 6;

pub(crate) static HANDICAPS: [Handicap; 7] = [
    Handicap { id: "swift", perks: &[Add(Modifier::SpeedPercent, 8)] },
    Handicap { id: "plated", perks: &[Add(Modifier::ArmouredRows, 3)] },
    Handicap { id: "narrow", perks: &[Add(Modifier::PaddlePercent, -10)] },
    Handicap { id: "cursed", perks: &[Every(12, Trigger::BrickBroken, Reaction::DropBad)] },
    Handicap { id: "blistering", perks: &[Add(Modifier::SpeedPercent, 8)] },
    Handicap { id: "frail", perks: &[Add(Modifier::Lives, -1)] },
    Handicap { id: "wild", perks: &[Every(1, Trigger::HalfSecond, Reaction::Grant(Bonus::Chaos))] },
];

impl Handicap {
    pub(crate) fn by_id(id: &str) -> Option<&'static Self> {
        HANDICAPS.iter().find(|handicap| handicap.id == id)
    }
}
