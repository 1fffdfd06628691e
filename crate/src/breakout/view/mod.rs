//! The field on the screen, its sounds and controls, and the panel beside it.

pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
pub(crate) mod icons;
pub(crate) mod looks;
pub(crate) mod menu;
pub(crate) mod panel;
pub(crate) mod sets;
pub(crate) mod show;
mod words;
