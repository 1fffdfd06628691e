//! Every form in which a game enters or leaves: records as files and links, stored games and workers' messages.

pub(crate) mod link;
pub(crate) mod notation;
pub(crate) mod record_data;
pub(crate) mod record_file;
pub(crate) mod stored;
pub(crate) mod tasks;

use crate::engine::detector::{Confidence, FileDetector};

pub(crate) const FILE_DETECTOR: FileDetector =
    FileDetector { confidence, fullness: str::len, usual_names: &[], companion: None };

/// An editor that sorts keys puts the moves first, and the tiles may then be beyond the head.
fn confidence(head: &str) -> Confidence {
    let is_record = head.trim_start().starts_with('{') && head.contains("\"moves\"") && head.contains("\"do\"");
    if is_record { Confidence::Signature } else { Confidence::None }
}
