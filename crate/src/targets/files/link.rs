//! Links to a mode, a custom round or a challenge.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};
use crate::targets::rules::VERSION;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::mode::{
    COUNT_LIMITS, DrillSettings, Mode, SECONDS_LIMITS, SIZE_LIMITS, SPEED_LIMITS, Setup,
};

/// The fields that are read in every mode.
#[derive(Deserialize)]
struct CommonFields {
    seed: Option<u64>,
    #[serde(default)]
    mode: Mode,
    beat: Option<u32>,
}

/// The fields that are read only for a drill. One that is left out keeps its standard value.
#[derive(Deserialize)]
struct DrillFields {
    size: Option<u32>,
    count: Option<u32>,
    speed: Option<u32>,
    seconds: Option<u32>,
}

#[derive(Serialize)]
struct WrittenFields {
    seed: Option<u64>,
    mode: Mode,
    #[serde(flatten)]
    custom: Option<DrillSettings>,
    beat: Option<u32>,
}

impl From<Challenge> for WrittenFields {
    fn from(Challenge { setup, seed, score_to_beat }: Challenge) -> Self {
        Self { seed, mode: setup.mode(), custom: setup.custom(), beat: score_to_beat }
    }
}

pub(crate) fn read(link: &Link) -> Outcome<Challenge> {
    let CommonFields { seed, mode, beat } = link.fields()?;
    let custom = match Setup::standard(mode).drill_settings() {
        Some(standard) => Some(read_drill_settings(link, standard)?),
        None => None,
    };
    Ok(Challenge { setup: Setup::new(mode, custom), seed, score_to_beat: beat })
}

fn read_drill_settings(link: &Link, standard: DrillSettings) -> Outcome<DrillSettings> {
    let fields: DrillFields = link.fields()?;
    Ok(DrillSettings {
        size: check_limits("size", fields.size.unwrap_or(standard.size), SIZE_LIMITS)?,
        count: check_limits("count", fields.count.unwrap_or(standard.count), COUNT_LIMITS)?,
        speed: check_limits("speed", fields.speed.unwrap_or(standard.speed), SPEED_LIMITS)?,
        seconds: check_limits("seconds", fields.seconds.unwrap_or(standard.seconds), SECONDS_LIMITS)?,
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
pub(crate) fn to_share(challenge: Challenge) -> String {
    link::sealed(VERSION, &WrittenFields::from(challenge))
}

/// The query for the page's own address. Plain Classic has none.
pub(crate) fn for_address_bar(challenge: Challenge) -> String {
    if challenge == Challenge::default() { String::new() } else { link::query(&WrittenFields::from(challenge)) }
}
