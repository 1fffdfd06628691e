//! The step from version 2 to 3.
//!
//! - Version 1 has a list of finished rounds, each with an id, a mode and a score.
//! - Version 2 adds a round's device and figures, and a list of unfinished rounds.
//! - Version 3 makes an item of each round, and gives the settings of a finished custom round their own field.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::StrDeserializer;

use super::items::{Stored, StoredFigures, StoredFinished, StoredPlay, item_id};
use crate::engine::collection::item::Item;
use crate::engine::collection::revision::FINISHED;
use crate::engine::daily::is_daily_seed;
use crate::engine::device::Device;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::stored::{damaged, parse};
use crate::targets::rules::daily::first_try_id;
use crate::targets::rules::mode::{DrillSettings, Mode, Setup};
use crate::targets::rules::round::RoundId;
use crate::targets::rules::unfinished::UnfinishedRound;

/// Both lists are oldest first.
#[derive(Deserialize)]
struct RecordsV2 {
    rounds: Vec<RoundV2>,
    #[serde(default)]
    unfinished: Vec<StoredPlay>,
}

#[derive(Deserialize)]
struct RoundV2 {
    id: RoundId,
    /// A mode, which for a custom round is followed by its size, count, speed and seconds: `flick 40 5 100 15`.
    mode: String,
    score: u32,
    device: Option<Device>,
    figures: Option<StoredFigures>,
}

pub(super) fn v2_to_v3(data: &str) -> Outcome<String> {
    let RecordsV2 { rounds, unfinished } = parse(data)?;
    let mut items = Vec::new();
    // One id could stand for several rounds, as when two tabs each finished the same unfinished round.
    let mut uses = HashMap::<String, u32>::new();
    for (round, position) in rounds.into_iter().zip(0..) {
        let id = item_id(round.id);
        let count = *uses.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1);
        let id = if count == 1 { id } else { format!("{id}-{count}") };
        items.push(Item::migrated(id, FINISHED, position, Stored::Finished(finished(round)?)));
    }
    let mut first_tries = Vec::new();
    for (play, position) in unfinished.iter().rev().zip((0..unfinished.len() as u64).rev()) {
        let mut round = UnfinishedRound::from(play);
        let was_daily = is_daily_seed(round.info.seed) && round.info.setup == Setup::standard(Mode::Flick);
        // The newest of a day's unfinished rounds is the one that the Daily's link went on with.
        if was_daily && !first_tries.contains(&round.info.seed) {
            first_tries.push(round.info.seed);
            round.info.id = first_try_id(round.info.seed);
        }
        let data = Stored::Unfinished((&round).into());
        items.push(Item::migrated(item_id(round.info.id), round.progress().into(), position, data));
    }
    Ok(json::write(&items))
}

fn finished(RoundV2 { id, mode, score, device, figures }: RoundV2) -> Outcome<StoredFinished> {
    let (name, custom) = match mode.split_once(' ') {
        Some((name, settings)) => (name, Some(custom_settings(settings)?)),
        None => (mode.as_str(), None),
    };
    let name: StrDeserializer<serde_json::Error> = name.into_deserializer();
    let mode = Mode::deserialize(name).map_err(|error| damaged(&error.to_string()))?;
    Ok(StoredFinished { id, mode, custom, score, device, figures })
}

fn custom_settings(text: &str) -> Outcome<DrillSettings> {
    let numbers: Option<Vec<u32>> = text.split(' ').map(|number| number.parse().ok()).collect();
    let Some(&[size, count, speed, seconds]) = numbers.as_deref() else {
        return Err(damaged("a custom round's settings can't be read"));
    };
    Ok(DrillSettings { size, count, speed, seconds, towards: None })
}
