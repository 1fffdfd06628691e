//! The most that a game's state has to hold.

use crate::catan::rules::ids::{Seat, indexed_by};

pub(crate) const MOST_SEATS: usize = 6;
pub(crate) const MOST_SPOTS: usize = 128;
/// No layout of `MOST_SPOTS` spots has more tiles than this.
pub(crate) const MOST_GAME_TILES: usize = 53;
/// The cards of each good in a game of five or six.
pub(crate) const LARGE_BANK: u32 = 24;

indexed_by!(Seat => [_; MOST_SEATS]);
