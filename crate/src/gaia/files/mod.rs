//! Worlds in files: the courses' dialects, our own save, and lists of sprites.

pub mod dialect;
pub mod export;
pub mod imagelist;
mod limits;
pub mod load;
pub mod origin;
mod read;
pub mod report;
pub mod save;
mod saved_entity;
mod scan;
mod values;
