//! The quick score, which judges settlements from the board alone, without playing games.

pub(crate) mod fitted;
pub(crate) mod picks;
pub(crate) mod reasons;
pub(crate) mod scorer;
pub(crate) mod weights;
