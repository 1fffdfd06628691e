//! Level files, links, the stored format and the public snapshot.

pub(crate) mod letters;
pub(crate) mod level_code;
pub(crate) mod level_file;
pub(crate) mod level_pool;
pub(crate) mod link;
pub(crate) mod linked_run;
mod outline;
pub(crate) mod snapshot;
pub(crate) mod stored;

use std::rc::Rc;

use crate::breakout::rules::runs::setup::BuiltInLevels;
use crate::engine::detector::FileDetector;

pub(crate) const CAMPAIGN: &str = include_str!("../../../../assets/campaign.levels");

pub(crate) const FILE_DETECTOR: FileDetector = FileDetector {
    confidence: level_file::confidence,
    fullness: str::len,
    usual_names: &["*.levels"],
    companion: None,
};

pub(crate) fn built_in_levels(seed: u64) -> BuiltInLevels {
    let campaign = level_file::parse(CAMPAIGN).expect("the campaign is tested").levels;
    BuiltInLevels::new(campaign.into_iter().map(Rc::new).collect(), level_pool::read(), seed)
}
