//! The three screens, the controls, and the panel beside them.

pub(crate) mod charts;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
pub(crate) mod palette;
pub(crate) mod panel;
pub(crate) mod show;
