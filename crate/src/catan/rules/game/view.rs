//! A game as one seat sees it. A bot gets nothing else.

use super::cards::Cards;
use super::state::{GameState, PrivateState, PublicState};
use crate::catan::rules::ids::Seat;

#[derive(Clone, Copy)]
pub(crate) struct PlayerView<'a> {
    game: &'a GameState,
    seat: Seat,
}

impl<'a> PlayerView<'a> {
    pub(crate) fn of(game: &'a GameState, seat: Seat) -> Self {
        Self { game, seat }
    }

    pub(crate) fn seat(self) -> Seat {
        self.seat
    }

    pub(crate) fn public(self) -> &'a PublicState {
        &self.game.public
    }

    pub(crate) fn own(self) -> PrivateState {
        self.game.private[self.seat]
    }

    /// The development cards that the seat may still play in this turn.
    pub(crate) fn playable(self) -> Cards {
        if self.seat == self.game.public.on_turn { self.game.playable } else { Cards::default() }
    }

    pub(crate) fn hand_size(self, seat: Seat) -> u32 {
        self.game.private[seat].hand.total()
    }

    /// How many development cards a seat has yet to play or show.
    pub(crate) fn cards_held(self, seat: Seat) -> u32 {
        self.game.private[seat].cards.total()
    }

    pub(crate) fn deck_size(self) -> u32 {
        self.game.deck.total()
    }
}
