//! Worlds in files: the courses' dialects, rules, our own save, links, and lists of sprites.

pub(crate) mod census;
mod claim;
pub(crate) mod compile;
pub(crate) mod dialect;
pub(crate) mod export;
mod extent;
mod guess;
pub(crate) mod imagelist;
pub(crate) mod kept;
pub(crate) mod library;
pub(crate) mod likeness;
mod limits;
pub(crate) mod load;
mod migration;
pub(crate) mod origin;
pub(crate) mod phrases;
pub(crate) mod pictures;
mod read;
mod records;
pub(crate) mod report;
pub(crate) mod roster;
pub(crate) mod save;
mod saved_entity;
mod saved_world;
pub(crate) mod saving;
mod scan;
pub(crate) mod script;
pub(crate) mod sentences;
pub(crate) mod sharing;
pub(crate) mod stock;
mod values;

use crate::engine::detector::FileDetector;

pub(crate) const FILE_DETECTOR: FileDetector = FileDetector {
    confidence: claim::claim,
    fullness: claim::fullness,
    usual_names: &["gaia.sav", "world.sav", "*.sav", "world"],
    companion: Some("imagelist"),
};
