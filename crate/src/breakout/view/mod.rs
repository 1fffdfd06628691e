//! The field on the screen, its sounds and controls, the editor, and the panel beside them.

mod backdrop;
pub(crate) mod cards;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod draw;
pub(crate) mod editor;
pub(crate) mod glance;
pub(crate) mod icons;
pub(crate) mod legend;
pub(crate) mod looks;
pub(crate) mod menu;
mod message;
pub(crate) mod panel;
pub(crate) mod screens;
mod shards;
pub(crate) mod show;
mod sounds;
mod words;
