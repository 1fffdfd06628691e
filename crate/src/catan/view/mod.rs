//! The board on the screen, its controls, and the panel beside it.

mod advice;
pub(crate) mod charts;
pub(crate) mod coach;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
pub(crate) mod glance;
pub(crate) mod keeper;
pub(crate) mod kept;
mod keypad;
mod labels;
mod land;
pub(crate) mod palette;
pub(crate) mod panel;
pub(crate) mod pieces;
mod places;
pub(crate) mod review;
pub(crate) mod scene;
pub(crate) mod sitting;
