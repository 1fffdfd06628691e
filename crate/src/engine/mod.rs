//! The code that all games share. It imports none of them.

pub(crate) mod camera;
pub(crate) mod chart;
pub(crate) mod clock;
pub(crate) mod collection;
pub(crate) mod contract;
pub(crate) mod daily;
pub(crate) mod detector;
pub(crate) mod device;
pub(crate) mod diagnostic;
pub(crate) mod game;
pub(crate) mod geometry;
pub(crate) mod history;
pub(crate) mod host;
pub(crate) mod input;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod names;
pub(crate) mod outbox;
pub(crate) mod paint;
pub(crate) mod particles;
pub(crate) mod random;
#[cfg(any(fuzzing, test))]
pub(crate) mod recording;
pub(crate) mod save_summary;
pub(crate) mod sound;
pub(crate) mod stored;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;

/// The names that nearly every file of a game's view uses. The other layers import what they need by name.
pub(crate) mod prelude {
    pub(crate) use super::device::Device;
    pub(crate) use super::diagnostic::Outcome;
    pub(crate) use super::geometry::{IVec2, Rect, Vec2, ivec2, vec2};
    pub(crate) use super::input::{Input, Key};
    pub(crate) use super::paint::{Color, Painter, Pen, Shape};
    pub(crate) use super::random::Random;
}
