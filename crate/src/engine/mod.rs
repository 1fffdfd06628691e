//! What the games share. It knows none of them.

pub mod camera;
pub mod chart;
pub mod claim;
pub mod clock;
pub mod diagnostic;
pub mod game;
pub mod geometry;
pub mod history;
pub mod input;
pub mod json;
pub mod link;
pub mod outbox;
pub mod paint;
pub mod particles;
pub mod random;
pub mod stored;
#[cfg(test)]
pub mod testing;
pub mod text;

/// The names that nearly every file of a game uses.
pub mod prelude {
    pub use super::diagnostic::{Diagnostic, Outcome, plural, quoted};
    pub use super::geometry::{IVec2, Rect, Vec2, ivec2, vec2};
    pub use super::input::{Input, Key};
    pub use super::outbox::Outbox;
    pub use super::paint::{Color, Painter, Pen, Shape};
    pub use super::random::Random;
}
