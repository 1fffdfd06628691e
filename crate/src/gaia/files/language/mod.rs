//! The language of rules. Text, cards and saves all give clauses, which are compiled into a rulebook.

pub(crate) mod compile;
pub(crate) mod phrases;
pub(crate) mod script;
pub(crate) mod sentences;
