//! The records as they are stored. A change to these structs needs a new version of the format.

use serde::{Deserialize, Serialize};

use super::date;
use crate::daily::rules::day::Day;
use crate::daily::rules::records::{DayRecord, FirstTry, Records};
use crate::daily::rules::round::{ROUNDS, Round};
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, damaged};

const FORMAT: Format = Format { name: "quad-daily", migrations: &[] };

#[derive(Serialize, Deserialize)]
struct StoredDay {
    date: String,
    in_time: bool,
    tries: [Option<StoredTry>; ROUNDS.len()],
    #[serde(skip_serializing_if = "Option::is_none")]
    unscored: Option<Round>,
}

#[derive(Serialize, Deserialize)]
struct StoredTry {
    score: u32,
    stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<u32>,
}

pub(crate) fn read(text: &str) -> Outcome<Records> {
    let stored: Vec<StoredDay> = FORMAT.read(text)?;
    let days = stored.into_iter().map(from_stored).collect::<Outcome<_>>()?;
    Ok(Records::new(days))
}

pub(crate) fn write(records: &Records) -> String {
    let stored: Vec<StoredDay> = records.days().map(to_stored).collect();
    FORMAT.write(&stored)
}

fn from_stored(stored: StoredDay) -> Outcome<(Day, DayRecord)> {
    let day = date::read(&stored.date).map_err(|_| damaged("a date can't be read"))?;
    let first_try = |StoredTry { score, stars, progress }| FirstTry::new(score, stars, progress);
    let record = DayRecord {
        was_begun_in_time: stored.in_time,
        first_tries: stored.tries.map(|stored| stored.map(first_try)),
        begun_unscored: stored.unscored,
    };
    Ok((day, record))
}

fn to_stored((day, record): (Day, DayRecord)) -> StoredDay {
    let stored_try = |first: FirstTry| StoredTry { score: first.score, stars: first.stars(), progress: first.progress };
    StoredDay {
        date: day.to_string(),
        in_time: record.was_begun_in_time,
        tries: record.first_tries.map(|first| first.map(stored_try)),
        unscored: record.begun_unscored,
    }
}
