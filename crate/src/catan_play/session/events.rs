//! What the session tells the view has happened.

use crate::catan::rules::board::Settlement;
use crate::catan::rules::game::moves::PlayedMove;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Seat;

pub(crate) enum Event {
    AddressChanged(String),
    /// The player has gone to this address, and the browser's Back should return to the one before.
    Navigated(String),
    Placed {
        seat: Seat,
        pick: Settlement,
    },
    Moved(Box<Moved>),
    /// A bot has made the player an offer.
    Offered,
    /// Another screen has opened.
    Opened,
}

pub(crate) struct Moved {
    pub played: PlayedMove,
    pub before: GameState,
    pub after: GameState,
}
