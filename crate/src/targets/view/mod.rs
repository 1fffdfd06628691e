//! The screen, the controls, and the panel around them. `presenter` ties them to the session.

pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
mod feedback;
mod orientation;
mod panel;
pub(crate) mod presenter;
mod race;
mod ranks;
mod snapshot;
pub(crate) mod summary;
mod words;
