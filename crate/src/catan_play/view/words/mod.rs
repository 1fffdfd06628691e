//! Wording for the page and for `quad review`.

pub(crate) mod moves;
pub(crate) mod names;
pub(super) mod obstacles;
pub(crate) mod reasons;
pub(crate) mod review;
pub(super) mod setbacks;
pub(super) mod tips;
