//! What the dice, the deck and the robber did to one seat, counted from a record.

use crate::catan::rules::board::face::pips_of;
use crate::catan::rules::game::cards::Card;
use crate::catan::rules::game::moves::{Draw, Move, PlayedMove};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::{Seat, Tile};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Luck {
    /// How often each total was rolled.
    pub rolls: [u32; 13],
    /// The cards that the seat's numbers came up for, with or without the robber on them.
    pub cards_rolled: u32,
    pub cards_expected: f64,
    pub cards_blocked: u32,
    pub cards_stolen: u32,
    pub cards_discarded: u32,
    pub cards_bought: u32,
    pub points_drawn: u32,
    pub points_expected: f64,
}

impl Luck {
    pub(crate) fn of(record: &Record, seat: Seat) -> Self {
        let lookup = record.lookup();
        let mut luck = Self::default();
        record.for_each_move(|PlayedMove { seat: mover, chosen, draw }, before, _| match (chosen, draw) {
            (Move::Roll, Draw::Total(total)) => {
                luck.rolls[usize::from(total)] += 1;
                for (tile, info) in Tile::enumerate(&lookup.tiles) {
                    let cards = u32::from(before.public.shares[tile][seat]) * info.card.total();
                    luck.cards_expected += f64::from(cards) * f64::from(info.pips) / 36.0;
                    if info.number == usize::from(total) {
                        luck.cards_rolled += cards;
                        luck.cards_blocked += cards * u32::from(before.public.robber == Some(tile));
                    }
                }
            }
            (Move::Rob { victim, .. }, _) => luck.cards_stolen += u32::from(victim == Some(seat)),
            (Move::Discard(cards), _) if mover == seat => luck.cards_discarded += cards.total(),
            (Move::BuyCard, Draw::Bought(card)) if mover == seat => {
                luck.cards_bought += 1;
                luck.points_drawn += u32::from(card == Card::Point);
                luck.points_expected += f64::from(before.deck.count(Card::Point)) / f64::from(before.deck.total());
            }
            _ => {}
        });
        luck
    }

    /// How often a total comes up, on average, in as many rolls as the game had.
    pub(crate) fn expected_rolls(&self, total: u8) -> f64 {
        f64::from(self.rolls.iter().sum::<u32>() * pips_of(total)) / 36.0
    }
}
