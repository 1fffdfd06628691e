//! The steps from each stored version to the next. They use none of the game's types, which may change.
//!
//! - Version 1 has finished rounds, each with an id, a mode and a score.
//! - Version 2 adds a round's device and figures, and the unfinished rounds.
//! - Version 3 gives the settings of a finished custom round their own field.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::stored::{damaged, parse};

/// The records of versions 2 and 3, which differ only in the form of a finished round.
#[derive(Serialize, Deserialize)]
struct Records<Round> {
    rounds: Vec<Round>,
    #[serde(default)]
    unfinished: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct RoundV2 {
    id: u64,
    /// A mode, which for a custom round is followed by its size, count, speed and seconds: `flick 40 5 100 15`.
    mode: String,
    score: u32,
    device: Option<Box<RawValue>>,
    figures: Option<Box<RawValue>>,
}

#[derive(Serialize)]
struct RoundV3 {
    id: u64,
    mode: String,
    custom: Option<CustomV3>,
    score: u32,
    device: Option<Box<RawValue>>,
    figures: Option<Box<RawValue>>,
}

#[derive(Serialize)]
struct CustomV3 {
    size: u32,
    count: u32,
    speed: u32,
    seconds: u32,
}

pub(super) fn v2_to_v3(data: &str) -> Outcome<String> {
    let Records { rounds, unfinished } = parse(data)?;
    let rounds = rounds.into_iter().map(round_to_v3).collect::<Outcome<_>>()?;
    Ok(json::write(&Records { rounds, unfinished }))
}

fn round_to_v3(RoundV2 { id, mode, score, device, figures }: RoundV2) -> Outcome<RoundV3> {
    let Some((mode, settings)) = mode.split_once(' ') else {
        return Ok(RoundV3 { id, mode, custom: None, score, device, figures });
    };
    let numbers: Option<Vec<u32>> = settings.split(' ').map(|number| number.parse().ok()).collect();
    let Some(&[size, count, speed, seconds]) = numbers.as_deref() else {
        return Err(damaged("a custom round's settings can't be read"));
    };
    let custom = Some(CustomV3 { size, count, speed, seconds });
    Ok(RoundV3 { id, mode: mode.into(), custom, score, device, figures })
}
