//! A game at the table, the bots of each level, the search for a move, and the review of a game.

pub(crate) mod decision;
pub(crate) mod luck;
pub(crate) mod opponents;
pub(crate) mod player_game;
pub(crate) mod preferences;
pub(crate) mod review;
pub(crate) mod search;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod unfinished_move;

/// A link to a game holds a board, which the seed deals as it does in Catan.
pub(crate) const VERSION: u32 = crate::catan::rules::VERSION;
