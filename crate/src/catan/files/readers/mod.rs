//! Readers of boards that people and other programs write.

pub(crate) mod catanatron;
pub(crate) mod deal;
pub(crate) mod layout;
#[cfg(feature = "cli")]
pub(crate) mod position;
#[cfg(feature = "cli")]
pub(crate) mod record;
pub(crate) mod typed;
