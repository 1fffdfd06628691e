//! The field and the editor on the screen, their controls and sounds, and the panel beside them.

pub(crate) mod colors;
pub(crate) mod contract;
mod controls;
mod editor;
mod field;
mod icons;
mod panel;
pub(crate) mod presenter;
pub(crate) mod summary;
mod words;
