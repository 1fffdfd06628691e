//! Layouts, deals, typed boards and links, and the analysis as other programs get it.

pub(crate) mod advice_words;
pub(crate) mod deal;
pub(crate) mod diary;
pub(crate) mod layout;
#[cfg(feature = "cli")]
pub(crate) mod position;
pub(crate) mod practice_link;
pub(crate) mod report;
pub(crate) mod share;
pub(crate) mod shelf;
pub(crate) mod stored;
pub(crate) mod trials;
pub(crate) mod typed;
pub(crate) mod words;

use crate::engine::detector::FileDetector;

pub(crate) const FILE_DETECTOR: FileDetector =
    FileDetector { confidence: layout::claim, fullness: str::len, usual_names: &["*.in"], companion: Some("deal") };
