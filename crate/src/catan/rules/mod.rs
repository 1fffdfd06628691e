//! Boards, dice and games of Catan, and what can be worked out from them.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod bots;
pub(crate) mod dice;
pub(crate) mod draft;
pub(crate) mod game;
pub(crate) mod ids;
pub(crate) mod illegal;
pub(crate) mod practice;
pub(crate) mod ranking;
pub(crate) mod score;
pub(crate) mod simulation;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 2;
