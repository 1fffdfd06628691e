//! Level sets, links, what is stored and the public snapshot.

mod code;
pub(crate) mod copy;
pub(crate) mod kept;
pub(crate) mod letters;
pub(crate) mod levels;
pub(crate) mod library;
pub(crate) mod link;
mod outline;
pub(crate) mod pictures;
mod progress;
pub(crate) mod snapshot;

use std::rc::Rc;

use crate::breakout::rules::terms::Stock;
use crate::engine::detector::FileDetector;

pub(crate) const CAMPAIGN: &str = include_str!("../../../../assets/campaign.levels");

pub(crate) const FILE_DETECTOR: FileDetector =
    FileDetector { confidence: levels::claim, fullness: str::len, usual_names: &["*.levels"], companion: None };

pub(crate) fn stock(seed: u64) -> Stock {
    let campaign = levels::parse(CAMPAIGN).expect("the campaign is tested").levels;
    Stock::new(campaign.into_iter().map(Rc::new).collect(), pictures::read(), seed)
}
