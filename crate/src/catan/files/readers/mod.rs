//! Readers of boards that people and other programs write.

pub(crate) mod catanatron;
pub(crate) mod deal;
pub(crate) mod layout;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod typed;
