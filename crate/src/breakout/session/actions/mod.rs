//! The player's actions, as methods of `Session`.

mod editing;
mod opening;
mod playing;
