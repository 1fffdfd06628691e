//! The board on the screen, its controls, and the panel beside it.

mod advice;
pub(crate) mod charts;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
pub(crate) mod kept;
mod keypad;
pub(crate) mod panel;
mod places;
pub(crate) mod scene;
