//! The rounds as they are stored.
//!
//! These structs are the newest version of the format. They are separate from the rules' types so that those can
//! change freely: a change here needs a new version, with a step in `migrations`.

use serde::{Deserialize, Serialize};

use crate::engine::device::Device;
use crate::engine::geometry::vec2;
use crate::targets::rules::analysis::Figures;
use crate::targets::rules::drill::Moment;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::drill::tracking::{Sample, Tracking};
use crate::targets::rules::mode::{DrillSettings, Mode, Setup};
use crate::targets::rules::records::FinishedRound;
use crate::targets::rules::round::{RoundId, RoundInfo};
use crate::targets::rules::training::routine::Routine;
use crate::targets::rules::unfinished::{RecordedShot, UnfinishedRound};

pub(crate) const LAST_ROUND_ID: &str = "last-round";

/// The id of an unfinished round's item, and of the `Ended` or the migrated result that replaces it.
pub(crate) fn item_id(RoundId(id): RoundId) -> String {
    format!("round-{id}")
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Unfinished(StoredPlay),
    /// What is left of an unfinished round at its end. It stops an earlier state of the round from returning.
    Ended,
    Finished(StoredFinished),
    /// The last round to end, from which its results can be worked out again.
    LastRound(StoredPlay),
    /// The score after each second of a round that was a best when it ended.
    Pace(RoundId, Vec<u32>),
    /// `Routine` is stored as it is, so changing it needs a new version too.
    Routine(Routine),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredFinished {
    pub(super) id: RoundId,
    pub(super) mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) custom: Option<DrillSettings>,
    pub(super) score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) device: Option<Device>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) figures: Option<StoredFigures>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredFigures {
    accuracy_percent: Option<u32>,
    #[serde(rename = "ms_a_target")]
    ms_per_target: Option<u32>,
    #[serde(rename = "centibits")]
    throughput_centibits: Option<u32>,
    best_streak: Option<u32>,
}

/// The renamed keys here and in `StoredTracking` are version 2's, so that its migration can read these rounds as they are.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPlay {
    #[serde(rename = "ticket")]
    info: StoredInfo,
    mode: Mode,
    custom: Option<DrillSettings>,
    elapsed_ms: u32,
    view_x: f64,
    view_y: f64,
    shots: Vec<StoredShot>,
    #[serde(default)]
    tracking: StoredTracking,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moments: Vec<StoredMoment>,
}

/// The score, and the pointer's x and y. A drill has twenty for each second, so the fields have no names.
#[derive(Serialize, Deserialize)]
struct StoredMoment(u32, Option<(i16, i16)>);

#[derive(Serialize, Deserialize)]
struct StoredInfo {
    id: RoundId,
    seed: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_fixed_seed: bool,
    score_to_beat: Option<u32>,
    device: Option<Device>,
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    x: f64,
    y: f64,
    at_ms: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredTracking {
    on_target_ms: u32,
    hold_ms: u32,
    longest_hold_ms: u32,
    #[serde(rename = "glances")]
    samples: Vec<StoredSample>,
}

#[derive(Serialize, Deserialize)]
struct StoredSample {
    heading: Direction,
    ahead: i16,
    aside: i16,
}

impl StoredFinished {
    pub(crate) fn to_round(&self, saved_at: u64) -> FinishedRound {
        let &Self { id, mode, custom, score, device, figures } = self;
        FinishedRound { id, setup: Setup::new(mode, custom), score, device, figures: figures.map(Into::into), saved_at }
    }
}

impl From<&FinishedRound> for StoredFinished {
    fn from(&FinishedRound { id, setup, score, device, figures, .. }: &FinishedRound) -> Self {
        Self { id, mode: setup.mode(), custom: setup.custom(), score, device, figures: figures.map(Into::into) }
    }
}

impl From<StoredFigures> for Figures {
    fn from(stored: StoredFigures) -> Self {
        let StoredFigures { accuracy_percent, ms_per_target, throughput_centibits, best_streak } = stored;
        Self { accuracy_percent, ms_per_target, throughput_centibits, best_streak }
    }
}

impl From<Figures> for StoredFigures {
    fn from(Figures { accuracy_percent, ms_per_target, throughput_centibits, best_streak }: Figures) -> Self {
        Self { accuracy_percent, ms_per_target, throughput_centibits, best_streak }
    }
}

impl From<&StoredPlay> for UnfinishedRound {
    fn from(stored: &StoredPlay) -> Self {
        let StoredInfo { id, seed, has_fixed_seed, score_to_beat, device } = stored.info;
        let shot = |&StoredShot { x, y, at_ms }| RecordedShot { at: vec2(x, y), at_ms };
        let moment = |&StoredMoment(score, at)| Moment { score, pointer: at.map(|(x, y)| vec2(x.into(), y.into())) };
        let setup = Setup::new(stored.mode, stored.custom);
        Self {
            info: RoundInfo { id, setup, seed, has_fixed_seed, score_to_beat, device },
            elapsed_ms: stored.elapsed_ms,
            shots: stored.shots.iter().map(shot).collect(),
            view_corner: vec2(stored.view_x, stored.view_y),
            tracking: (&stored.tracking).into(),
            moments: stored.moments.iter().map(moment).collect(),
        }
    }
}

impl From<&UnfinishedRound> for StoredPlay {
    fn from(round: &UnfinishedRound) -> Self {
        let RoundInfo { id, setup, seed, has_fixed_seed, score_to_beat, device } = round.info;
        let shot = |&RecordedShot { at, at_ms }| StoredShot { x: at.x, y: at.y, at_ms };
        let moment = |&Moment { score, pointer }| StoredMoment(score, pointer.map(|at| (at.x as i16, at.y as i16)));
        Self {
            info: StoredInfo { id, seed, has_fixed_seed, score_to_beat, device },
            mode: setup.mode(),
            custom: setup.custom(),
            elapsed_ms: round.elapsed_ms,
            view_x: round.view_corner.x,
            view_y: round.view_corner.y,
            shots: round.shots.iter().map(shot).collect(),
            tracking: (&round.tracking).into(),
            moments: round.moments.iter().map(moment).collect(),
        }
    }
}

impl From<&StoredTracking> for Tracking {
    fn from(&StoredTracking { on_target_ms, hold_ms, longest_hold_ms, ref samples }: &StoredTracking) -> Self {
        let sample = |&StoredSample { heading, ahead, aside }| Sample { heading, ahead, aside };
        Self { on_target_ms, hold_ms, longest_hold_ms, samples: samples.iter().map(sample).collect() }
    }
}

impl From<&Tracking> for StoredTracking {
    fn from(tracking: &Tracking) -> Self {
        let Tracking { on_target_ms, hold_ms, longest_hold_ms, .. } = *tracking;
        let sample = |&Sample { heading, ahead, aside }| StoredSample { heading, ahead, aside };
        Self { on_target_ms, hold_ms, longest_hold_ms, samples: tracking.samples.iter().map(sample).collect() }
    }
}
