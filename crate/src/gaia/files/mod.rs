//! Worlds in files: the courses' dialects, our own save, and lists of sprites.

mod claim;
pub(crate) mod dialect;
pub(crate) mod export;
mod extent;
pub(crate) mod imagelist;
pub(crate) mod kept;
mod limits;
pub(crate) mod load;
pub(crate) mod origin;
mod read;
mod records;
pub(crate) mod report;
pub(crate) mod save;
mod saved_entity;
mod scan;
mod values;

use crate::engine::claim::Formats;

pub(crate) const FORMATS: Formats = Formats {
    claim: claim::claim,
    fullness: claim::fullness,
    usual_names: &["gaia.sav", "world.sav", "*.sav", "world"],
    companion: Some("imagelist"),
};
