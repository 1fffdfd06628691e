//! What kinds are: the rules that they can have, and the rulebook that holds them.

pub(crate) mod cast;
pub(crate) mod language;
pub(crate) mod rulebook;
pub(crate) mod settings;
