//! The changes that a user makes to a world, each of which can be reversed.

pub(crate) mod actions;
pub(crate) mod brushes;
pub(crate) mod edits;
pub(crate) mod scatter;
