//! The field in play: its picture, animation and sounds.

pub(crate) mod animation;
mod backdrop;
pub(crate) mod draw;
mod overlay;
mod shards;
mod sounds;
