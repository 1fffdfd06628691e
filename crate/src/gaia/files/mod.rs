//! Worlds in files: the courses' dialects, maps of levels, rules, our own save, links, and lists of sprites.

pub(crate) mod census;
pub(crate) mod course;
mod detection;
pub(crate) mod experiment;
pub(crate) mod fingerprint;
pub(crate) mod image_check;
pub(crate) mod imagelist;
pub(crate) mod kinds;
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod load;
mod maps;
pub(crate) mod origin;
pub(crate) mod report;
pub(crate) mod rules_text;
pub(crate) mod stored;
pub(crate) mod thumbnail;
pub(crate) mod world_link;

use crate::engine::detector::FileDetector;

pub(crate) const FILE_DETECTOR: FileDetector = FileDetector {
    confidence: detection::confidence,
    fullness: detection::fullness,
    usual_names: &["gaia.sav", "world.sav", "*.sav", "world"],
    companion: Some("imagelist"),
};
