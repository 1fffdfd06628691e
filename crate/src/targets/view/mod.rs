//! The three screens, the controls, and the panel beside them.

pub mod charts;
pub mod controls;
pub mod draw;
pub mod palette;
pub mod panel;
pub mod show;
