//! What is left of a round to race against, or to watch again.

pub(crate) mod pace;
pub(crate) mod replay;
