//! A move that the player has begun. It is stored with the game, so that a reload comes back to it.
//!
//! These types are part of version 1 of the stored format.

use serde::{Deserialize, Serialize};

use crate::catan::rules::bots::bargaining::Exchange;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::ids::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct UnfinishedMove {
    /// In the draft, the settlement that awaits its road.
    pub spot: Option<Spot>,
    /// What the bot on turn is offering, as the player sees it.
    pub bot_offer: Option<Exchange>,
    pub picker: Option<CardPicker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    Discard,
    Plenty,
    Monopoly,
    Trade,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Give,
    Take,
}

/// The cards that have been picked so far for a move that needs some.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardPicker {
    pub purpose: Purpose,
    pub cards: Exchange,
    /// The trade has been put to the bots, as it now stands.
    pub is_offered: bool,
}

impl CardPicker {
    pub(crate) fn empty(purpose: Purpose) -> Self {
        Self { purpose, cards: Exchange::default(), is_offered: false }
    }

    pub(crate) fn side(&self, side: Side) -> Hand {
        match side {
            Side::Give => self.cards.give,
            Side::Take => self.cards.take,
        }
    }

    /// The move that the cards make without another seat. It may not be legal yet.
    pub(crate) fn to_move(self) -> Option<Move> {
        Some(match self.purpose {
            Purpose::Discard => Move::Discard(self.cards.give),
            Purpose::Plenty => Move::Plenty(self.cards.take),
            Purpose::Monopoly => Move::Monopoly(self.cards.take.cards().next()?),
            Purpose::Trade => self.cards.with(None),
        })
    }
}
