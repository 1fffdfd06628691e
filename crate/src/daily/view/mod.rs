//! The Daily's page, and the bar over a round in its own game. `presenter` ties them to the session.

mod bar;
mod calendar;
pub(crate) mod contract;
pub(crate) mod day;
mod parts;
pub(crate) mod presenter;
pub(crate) mod snapshot;
mod star_ring;
pub(crate) mod summary;
mod words;
