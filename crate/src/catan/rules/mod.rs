//! Boards, dice, and what follows from them. Spots and tiles go by their places in the layout's lists.

pub(crate) mod advice;
pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod bots;
pub(crate) mod dealer;
pub(crate) mod dice;
pub(crate) mod draft;
pub(crate) mod entry;
pub(crate) mod face;
pub(crate) mod fitted;
pub(crate) mod game;
pub(crate) mod hex;
pub(crate) mod illegal;
pub(crate) mod layout;
pub(crate) mod origin;
pub(crate) mod playout;
pub(crate) mod practice;
pub(crate) mod reasons;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod search;
pub(crate) mod studies;
pub(crate) mod table;
pub(crate) mod weights;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
