//! Decides which of a user's files to open, in what order, and which game each is for. The games parse them.

pub(crate) mod batch;
pub(crate) mod by_content;
mod by_name;
pub(crate) mod decoding;
mod detectors;
pub(crate) mod step;
pub(crate) mod uploads;
