//! Dates as text, the rounds' links, the stored log and the public snapshot.

use serde::{Deserialize, Serialize};

use super::rules::day::Day;
use super::rules::log::{Entry, Log, Try};
use super::rules::round::{ROUNDS, Round};
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::engine::json;
use crate::engine::stored::{Format, damaged};

const FORMAT: Format = Format { name: "quad-daily", migrations: &[] };

pub(crate) fn read_day(text: &str) -> Outcome<Day> {
    let day = || {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    };
    day().ok_or_else(|| {
        Diagnostic::new(format!(
            "{} is no day of the Daily; write one from the year 2000 on, as 2026-03-08",
            quoted(text)
        ))
    })
}

pub(crate) fn link_to_day(day: Day) -> String {
    format!("#/daily?date={day}")
}

pub(crate) fn link_to_round(day: Day, round: Round) -> String {
    let route = match round {
        Round::Targets => "targets?mode=flick",
        Round::Breakout => "breakout?mode=run",
        Round::Catan => "catan?mode=practice",
        Round::Gaia => "gaia?mode=puzzle",
    };
    format!("#/{route}&seed={}", day.seed())
}

#[derive(Serialize, Deserialize)]
struct StoredDay {
    date: String,
    in_time: bool,
    tries: [Option<Try>; ROUNDS.len()],
    #[serde(skip_serializing_if = "Option::is_none")]
    unscored: Option<Round>,
}

pub(crate) fn read(text: &str) -> Outcome<Log> {
    let read_entry = |StoredDay { date, in_time, tries, unscored }| {
        let day = read_day(&date).map_err(|_| damaged("a date can't be read"))?;
        Ok((day, Entry { was_begun_in_time: in_time, tries, begun_unscored: unscored }))
    };
    FORMAT.read::<Vec<StoredDay>>(text)?.into_iter().map(read_entry).collect::<Outcome<_>>().map(Log)
}

pub(crate) fn write(log: &Log) -> String {
    let stored = |(day, entry): (&Day, &Entry)| StoredDay {
        date: day.to_string(),
        in_time: entry.was_begun_in_time,
        tries: entry.tries,
        unscored: entry.begun_unscored,
    };
    FORMAT.write(&log.0.iter().map(stored).collect::<Vec<_>>())
}

pub(crate) fn merge(ours: &str, theirs: &str) -> Outcome<String> {
    let mut log = read(ours)?;
    log.merge(&read(theirs)?);
    Ok(write(&log))
}

#[derive(Serialize)]
struct PublicResult {
    score: u32,
    stars: u8,
    finished: bool,
}

#[derive(Serialize)]
struct PublicRound {
    game: Round,
    link: String,
    result: Option<PublicResult>,
}

#[derive(Serialize)]
struct Snapshot {
    date: String,
    rounds: [PublicRound; ROUNDS.len()],
}

pub(crate) fn snapshot(day: Day, entry: Entry) -> String {
    let result = |first: Try| PublicResult { score: first.score, stars: first.stars(), finished: first.is_final() };
    let round = |game| PublicRound { game, link: link_to_round(day, game), result: entry.try_at(game).map(result) };
    json::write(&Snapshot { date: day.to_string(), rounds: ROUNDS.map(round) })
}
