//! The lengths of the arrays that hold a game's state.

use crate::catan::rules::ids::{Seat, indexed_by};

pub(crate) const MOST_SEATS: usize = 6;
pub(crate) const MOST_SPOTS: usize = 128;
/// No layout of `MOST_SPOTS` spots has more tiles than this.
pub(crate) const MOST_GAME_TILES: usize = 53;

indexed_by!(Seat => [_; MOST_SEATS]);
