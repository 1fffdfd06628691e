//! Our own save, which is both downloaded and kept in the browser, and the item that stands for a kept one.

pub(crate) mod kept_world;
mod migration;
pub(crate) mod save;
pub(crate) mod save_writer;
mod saved_design;
mod saved_entity;
mod saved_levels;
mod saved_scents;
pub(crate) mod saved_start;
mod saved_world;
