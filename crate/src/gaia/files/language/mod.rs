//! The language of rules. Text, cards and saves all give clauses, which are compiled into a rulebook.

pub(crate) mod compile;
pub(crate) mod design_text;
mod notes;
pub(crate) mod numbers;
pub(crate) mod phrases;
pub(crate) mod placeholders;
pub(crate) mod quotes;
pub(crate) mod script;
pub(crate) mod sentences;
mod spelling;
mod terms;
