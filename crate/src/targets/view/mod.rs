//! The screens of an arena and of a drill, the controls, and the panel around them.

pub(crate) mod arena;
pub(crate) mod art;
pub(crate) mod charts;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod drill;
pub(crate) mod glance;
pub(crate) mod panel;
pub(crate) mod results;
pub(crate) mod show;
pub(crate) mod words;
