//! Every form in which a board enters or leaves the game: files, links, stored data and workers' messages.

pub(crate) mod batch;
pub(crate) mod board_data;
pub(crate) mod links;
pub(crate) mod names;
pub(crate) mod readers;
pub(crate) mod report;
pub(crate) mod stored;

use crate::engine::detector::FileDetector;

pub(crate) const FILE_DETECTOR: FileDetector = FileDetector {
    confidence: readers::layout::confidence,
    fullness: str::len,
    usual_names: &["*.in"],
    companion: Some("deal"),
};
