//! Links: to a mode, to a run or challenge, to a stored set, and to a level that someone has made.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::level_code;
use super::linked_run::LinkedRun;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::{Level, tidy_name};
use crate::breakout::rules::runs::challenge::Challenge;
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::handicaps::HIGHEST_RANK;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::setup::{Mode, RunSetup, SetId, Source};
use crate::breakout::rules::runs::upgrades::Unlocked;
use crate::breakout::rules::{CAMPAIGN_VERSION, VERSION};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

/// More characters than any level's code needs.
const LONGEST_CODE: usize = 2000;

/// What a link opens.
pub(crate) enum Destination {
    /// Whichever run is being played in that mode.
    Mode(Mode),
    /// The campaign itself, even if a level set is being played in its mode.
    Campaign,
    /// A level set that this browser has stored.
    Set(SetId),
    Run(LinkedRun),
    SharedLevel(Box<Level>),
    /// The editor, at the level with this index.
    Editor(Option<usize>),
}

#[derive(Serialize, Deserialize)]
struct SharedLevelFields {
    play: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct EditorFields {
    mode: Mode,
    /// The number of the level to show.
    at: Option<usize>,
}

/// `level` and `until` are level numbers. The fields are written in this order.
#[derive(Default, Serialize, Deserialize)]
struct RunFields {
    set: Option<SetId>,
    mode: Option<Mode>,
    seed: Option<u64>,
    feats: Option<u32>,
    rank: Option<usize>,
    level: Option<usize>,
    difficulty: Option<Difficulty>,
    beat: Option<u32>,
    until: Option<usize>,
}

impl RunFields {
    fn new(setup: &RunSetup, challenge: Option<Challenge>) -> Self {
        let common = Self {
            seed: Some(setup.seed),
            beat: challenge.map(|challenge| challenge.score),
            until: challenge.and_then(|challenge| challenge.last_level_index).map(|index| index + 1),
            ..Self::default()
        };
        let with_choices =
            Self { level: Some(setup.first_level_index + 1), difficulty: Some(setup.difficulty), ..common };
        match setup.source {
            Source::Campaign | Source::Editor => with_choices,
            Source::Set(id) => Self { set: Some(id), ..with_choices },
            Source::Generated(RunOptions { unlocked, rank, .. }) => Self {
                mode: Some(setup.source.mode()),
                feats: Some(unlocked.bits()),
                rank: (rank > 0).then_some(rank),
                ..common
            },
        }
    }

    /// None for a link that names no particular run.
    fn linked_run(&self, campaign_level_count: usize) -> Outcome<Option<LinkedRun>> {
        let first_level_index = level_index("level", self.level, 0..campaign_level_count)?.unwrap_or(0);
        let last_level_index = level_index("until", self.until, first_level_index..campaign_level_count)?;
        let seed = self.seed;
        let run = if self.mode.is_some_and(Mode::is_generated) {
            let feats = self.feats.unwrap_or(0);
            let unlocked = Unlocked::from_bits(feats).ok_or_else(|| link::damaged("feats", &feats.to_string()))?;
            let rank = self.rank.unwrap_or(0);
            if rank > HIGHEST_RANK {
                return Err(link::damaged("rank", &rank.to_string()));
            }
            let challenge = self.beat.map(|score| Challenge { score, last_level_index: None });
            LinkedRun {
                options: Some(RunOptions { unlocked, rank, is_endless: self.mode == Some(Mode::Endless) }),
                seed,
                first_level_index: 0,
                difficulty: Difficulty::Normal,
                challenge,
            }
        } else {
            let difficulty = self.difficulty.unwrap_or(Difficulty::Normal);
            let challenge = self.beat.map(|score| Challenge { score, last_level_index });
            LinkedRun { options: None, seed, first_level_index, difficulty, challenge }
        };
        let has_choices = self.level.is_some() || self.difficulty.is_some() || self.rank.is_some();
        let names_a_run = has_choices || seed.is_some() || self.beat.is_some();
        Ok(names_a_run.then_some(run))
    }
}

/// Turns the level number in the named field into an index, which must be among `allowed`.
fn level_index(field: &str, number: Option<usize>, allowed: Range<usize>) -> Outcome<Option<usize>> {
    let Some(number) = number else { return Ok(None) };
    let index = number.checked_sub(1).filter(|index| allowed.contains(index));
    index.map(Some).ok_or_else(|| link::damaged(field, &number.to_string()))
}

pub(crate) fn read(link: &Link, campaign_level_count: usize) -> Outcome<Destination> {
    if let Some(code) = link.fields::<SharedLevelFields>()?.play {
        return Ok(Destination::SharedLevel(read_shared_level(&code)?.into()));
    }
    let fields: RunFields = link.fields()?;
    if let Some(id) = fields.set {
        return Ok(Destination::Set(id));
    }
    let without_run = match fields.mode {
        Some(Mode::Edit) => {
            return Ok(Destination::Editor(link.fields::<EditorFields>()?.at.map(|number| number.saturating_sub(1))));
        }
        Some(Mode::Campaign) => Destination::Campaign,
        Some(mode @ (Mode::Run | Mode::Endless)) => Destination::Mode(mode),
        None => Destination::Mode(Mode::Campaign),
    };
    Ok(fields.linked_run(campaign_level_count)?.map_or(without_run, Destination::Run))
}

pub(crate) fn last_changed(link: &Link) -> u32 {
    let is_generated = link.fields().is_ok_and(|fields: RunFields| fields.mode.is_some_and(Mode::is_generated));
    if is_generated { VERSION } else { CAMPAIGN_VERSION }
}

pub(crate) fn unknown_set() -> Diagnostic {
    Diagnostic::new("this address names a level set that this browser doesn't keep; open the set's file")
}

fn read_shared_level(code: &str) -> Outcome<Level> {
    if code.len() > LONGEST_CODE {
        return Err(Diagnostic::new("this link is too long to be a level, which takes at most 2,000 characters"));
    }
    let damaged = || Diagnostic::new("the level in this link is damaged; copy the whole link again");
    let level = level_code::read(code).ok_or_else(damaged)?;
    Ok(Level { title: tidy_name(&level.title), author: tidy_name(&level.author), ..level })
}

/// The query that names exactly this run, with its challenge.
pub(crate) fn to_run(setup: &RunSetup) -> String {
    link::query(&RunFields::new(setup, setup.challenge))
}

/// The campaign is the default mode, so its query is empty.
pub(crate) fn to_mode(mode: Mode) -> String {
    link::query(&RunFields { mode: (mode != Mode::Campaign).then_some(mode), ..RunFields::default() })
}

pub(crate) fn to_set(id: SetId) -> String {
    link::query(&RunFields { set: Some(id), ..RunFields::default() })
}

pub(crate) fn to_editor(level_index: usize) -> String {
    link::query(&EditorFields { mode: Mode::Edit, at: Some(level_index + 1) })
}

pub(crate) fn to_shared_level(level: &Level) -> String {
    link::sealed(VERSION, &SharedLevelFields { play: Some(level_code::write(level)) })
}

/// The link that challenges a friend to beat this run. None in mid-level, and for levels that a friend doesn't have.
pub(crate) fn to_challenge(run: &Run) -> Option<String> {
    let last_level_index = match run.phase {
        Phase::Cleared if run.mode() == Mode::Campaign => Some(run.level_index),
        Phase::Playing | Phase::Paused | Phase::Scenery | Phase::Cleared => return None,
        Phase::Won | Phase::Over => None,
    };
    let can_be_sent = run.score > 0 && run.score_counts() && !matches!(run.setup.source, Source::Set(_));
    let fields = RunFields::new(&run.setup, Some(Challenge { score: run.score, last_level_index }));
    can_be_sent.then(|| link::sealed(run.rules_version, &fields))
}
