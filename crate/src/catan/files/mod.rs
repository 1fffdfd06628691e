//! Every form in which a board enters or leaves the game: files, links, stored data and workers' messages.

pub(crate) mod batch;
pub(crate) mod board_data;
pub(crate) mod links;
pub(crate) mod names;
pub(crate) mod readers;
pub(crate) mod report;
pub(crate) mod stored;

use crate::engine::detector::{Confidence, FileDetector};

pub(crate) const FILE_DETECTOR: FileDetector =
    FileDetector { confidence, fullness: str::len, usual_names: &["*.in"], companion: Some("deal") };

fn confidence(head: &str) -> Confidence {
    if readers::catanatron::looks_like_export(head) { Confidence::Signature } else { readers::layout::confidence(head) }
}
