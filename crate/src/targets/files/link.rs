//! Links to a mode, a custom round, a challenge or the routine.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};
use crate::targets::rules::VERSION;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::ghost::pace::Pace;
use crate::targets::rules::mode::{
    COUNT_LIMITS, DrillSettings, Mode, SECONDS_LIMITS, SIZE_LIMITS, SPEED_LIMITS, Setup,
};

/// No round lasts this many seconds.
const LONGEST_PACE: usize = 200;

/// What a link opens.
#[derive(Clone, PartialEq)]
pub(crate) enum Destination {
    /// The pace is that of the score to beat.
    Rounds(Challenge, Option<Pace>),
    Routine,
}

impl Default for Destination {
    fn default() -> Self {
        Destination::Rounds(Challenge::default(), None)
    }
}

/// The fields that are read in every mode.
#[derive(Deserialize)]
struct CommonFields {
    seed: Option<u64>,
    #[serde(default)]
    mode: Mode,
    beat: Option<u32>,
    /// The score after each second, with dots between.
    pace: Option<String>,
    routine: Option<u32>,
}

/// The fields that are read only for a drill. One that is left out keeps its standard value.
#[derive(Deserialize)]
struct DrillFields {
    size: Option<u32>,
    count: Option<u32>,
    speed: Option<u32>,
    seconds: Option<u32>,
    towards: Option<Direction>,
}

#[derive(Serialize)]
struct WrittenFields {
    seed: Option<u64>,
    mode: Mode,
    #[serde(flatten)]
    custom: Option<DrillSettings>,
    beat: Option<u32>,
    pace: Option<String>,
}

impl WrittenFields {
    fn new(Challenge { setup, seed, score_to_beat }: Challenge, pace: Option<&Pace>) -> Self {
        let pace = pace.map(|Pace(scores)| scores.iter().map(u32::to_string).collect::<Vec<_>>().join("."));
        Self { seed, mode: setup.mode(), custom: setup.custom(), beat: score_to_beat, pace }
    }
}

pub(crate) fn read(link: &Link) -> Outcome<Destination> {
    let CommonFields { seed, mode, beat, pace, routine } = link.fields()?;
    if routine.is_some() {
        return Ok(Destination::Routine);
    }
    let custom = match Setup::standard(mode).drill_settings() {
        Some(standard) => Some(read_drill_settings(link, standard)?),
        None => None,
    };
    let pace = pace.as_deref().map(read_pace).transpose()?.filter(|pace| Some(pace.final_score()) == beat);
    Ok(Destination::Rounds(Challenge { setup: Setup::new(mode, custom), seed, score_to_beat: beat }, pace))
}

fn read_pace(text: &str) -> Outcome<Pace> {
    let scores: Option<Vec<u32>> = text.splitn(LONGEST_PACE, '.').map(|score| score.parse().ok()).collect();
    scores.map(Pace).ok_or_else(|| link::damaged("pace", text))
}

fn read_drill_settings(link: &Link, standard: DrillSettings) -> Outcome<DrillSettings> {
    let fields: DrillFields = link.fields()?;
    Ok(DrillSettings {
        size: check_limits("size", fields.size.unwrap_or(standard.size), SIZE_LIMITS)?,
        count: check_limits("count", fields.count.unwrap_or(standard.count), COUNT_LIMITS)?,
        speed: check_limits("speed", fields.speed.unwrap_or(standard.speed), SPEED_LIMITS)?,
        seconds: check_limits("seconds", fields.seconds.unwrap_or(standard.seconds), SECONDS_LIMITS)?,
        towards: fields.towards,
    })
}

fn check_limits(name: &str, value: u32, limits: RangeInclusive<u32>) -> Outcome<u32> {
    if limits.contains(&value) {
        return Ok(value);
    }
    let (least, most) = limits.into_inner();
    Err(Diagnostic::new(format!("this link has {name}={value}, and a round can have {least} to {most}")))
}

/// The query of a link to send to a friend.
pub(crate) fn to_share(challenge: Challenge, pace: Option<&Pace>) -> String {
    link::sealed(VERSION, &WrittenFields::new(challenge, pace))
}

/// The query for the page's own address. Plain Classic has none.
pub(crate) fn for_address_bar(destination: &Destination) -> String {
    match destination {
        Destination::Routine => "routine=1".into(),
        Destination::Rounds(challenge, _) if *challenge == Challenge::default() => String::new(),
        Destination::Rounds(challenge, pace) => link::query(&WrittenFields::new(*challenge, pace.as_ref())),
    }
}
