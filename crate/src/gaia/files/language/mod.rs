//! The language of rules. Text, cards and saves all give clauses, which are compiled into a rulebook.

pub(crate) mod compile;
mod notes;
pub(crate) mod phrases;
pub(crate) mod script;
pub(crate) mod sentences;
mod spelling;
