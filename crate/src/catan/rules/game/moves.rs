//! The phases of a turn and the moves of a game.

use super::cards::{Card, Hand};
use super::edge::Edge;
use super::lookup::BoardLookup;
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// The seat rolls, or first plays a development card.
    Roll,
    Discard,
    Robber,
    /// The seat has this many free roads still to lay.
    FreeRoads(u32),
    /// The seat may trade, build and play a development card.
    Build,
    /// The seat may build between others' turns, but not trade or play a card.
    SpecialBuild,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Roll,
    Discard(Hand),
    Rob {
        tile: Tile,
        victim: Option<Seat>,
    },
    Road(Edge),
    Settle(Spot),
    City(Spot),
    BuyCard,
    Knight,
    RoadBuilding,
    Plenty(Hand),
    Monopoly(Good),
    /// A trade with another seat or, without one, with the bank.
    Trade {
        give: Hand,
        take: Hand,
        with: Option<Seat>,
    },
    /// Ends a turn or a special building.
    End,
}

impl Move {
    /// The development card that the move plays.
    pub(crate) fn card(self) -> Option<Card> {
        match self {
            Move::Knight => Some(Card::Knight),
            Move::RoadBuilding => Some(Card::RoadBuilding),
            Move::Plenty(_) => Some(Card::Plenty),
            Move::Monopoly(_) => Some(Card::Monopoly),
            _ => None,
        }
    }

    /// The move as `legal_moves` lists it, in which a road starts from the lower of its ends.
    pub(crate) fn canonical(self, lookup: &BoardLookup) -> Self {
        match self {
            Move::Road(edge) => Move::Road(Edge { from: edge.from.min(lookup.far_end(edge)), ..edge }),
            other => other,
        }
    }
}

/// What chance gave to a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Draw {
    Nothing,
    Total(u8),
    Stolen(Good),
    Bought(Card),
}

/// A move with all that is needed to play it again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedMove {
    pub seat: Seat,
    pub chosen: Move,
    pub draw: Draw,
}
