//! Builds the views that the panel shows.

pub(super) mod advice;
pub(super) mod analysis;
mod daily;
pub(super) mod keypad;
pub(super) mod play_link;
pub(super) mod practice;
pub(super) mod review;
pub(super) mod saved_boards;
mod spot_label;
mod suggestions;
