//! Reads and writes worlds in the dialects of the courses' programs.

pub(crate) mod dialect;
mod entity_lines;
pub(crate) mod export;
mod extent;
mod guess;
mod names;
pub(crate) mod read;
pub(crate) mod scan;
pub(crate) mod values;
