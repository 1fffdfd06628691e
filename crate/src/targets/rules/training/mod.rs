//! What a player can aim for, and how to practise for it.

pub(crate) mod ranks;
pub(crate) mod routine;
