//! The field on the screen, its sounds and controls, and the panel beside it.

pub mod controls;
pub mod draw;
pub mod icons;
pub mod looks;
pub mod panel;
pub mod show;
