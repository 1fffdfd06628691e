//! The records as they are stored: an item for each fact about a day. A change to these needs a new version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{date, stars_code};
use crate::daily::rules::day_stars::DayStars;
use crate::daily::rules::records::{DayRecord, FirstTry, Records};
use crate::daily::rules::round::{ROUNDS, Round};
use crate::daily::rules::twist::RoundTwist;
use crate::engine::collection::item::{Item, ItemData};
use crate::engine::collection::revision::FINISHED;
use crate::engine::daily::day::Day;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::stored::{Format, damaged, parse};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    date: String,
    fact: Fact,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Fact {
    BegunInTime,
    /// A round has begun, and has no score yet.
    Unscored(Round),
    FirstTry(Round, StoredTry),
    /// The stars in the latest link to the day that someone else sent, as that link has them.
    FriendsStars(String),
}

#[derive(Serialize, Deserialize)]
struct StoredTry {
    score: u32,
    stars: u8,
    /// None once the score is final.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<u32>,
    /// The name of the twist that the round had.
    #[serde(skip_serializing_if = "Option::is_none")]
    twist: Option<String>,
}

impl ItemData for Stored {
    const FORMAT: Format = Format { name: "quad-daily", migrations: &[v1_to_v2] };

    fn check(&self) -> Outcome {
        read_date(&self.date).map(drop)
    }
}

impl Stored {
    pub(crate) fn friends_stars(day: Day, stars: DayStars) -> Self {
        Self { date: day.to_string(), fact: Fact::FriendsStars(stars_code::write(stars)) }
    }

    pub(crate) fn id(&self) -> String {
        match self.fact {
            Fact::BegunInTime => format!("{}-in-time", self.date),
            Fact::FriendsStars(_) => format!("{}-friend", self.date),
            Fact::Unscored(round) | Fact::FirstTry(round, _) => format!("{}-round-{}", self.date, round.index() + 1),
        }
    }

    pub(crate) fn progress(&self) -> u64 {
        match self.fact {
            Fact::BegunInTime | Fact::Unscored(_) | Fact::FriendsStars(_) => 0,
            Fact::FirstTry(_, ref first) => first.progress.map_or(FINISHED, |progress| 1 + u64::from(progress)),
        }
    }
}

fn read_date(text: &str) -> Outcome<Day> {
    date::read(text).map_err(|_| damaged("a date can't be read"))
}

pub(crate) fn facts_of(day: Day, record: DayRecord) -> impl Iterator<Item = Stored> {
    let of_round = move |round| match record.first_try(round) {
        Some(first) => Some(Fact::FirstTry(
            round,
            StoredTry {
                score: first.score,
                stars: first.stars(),
                progress: first.progress,
                twist: first.twist.map(|twist| twist.name.into()),
            },
        )),
        None => record.begun_unscored[round.index()].then_some(Fact::Unscored(round)),
    };
    let in_time = record.was_begun_in_time.then_some(Fact::BegunInTime);
    in_time
        .into_iter()
        .chain(ROUNDS.into_iter().filter_map(of_round))
        .map(move |fact| Stored { date: day.to_string(), fact })
}

pub(crate) fn to_records<'a>(facts: impl Iterator<Item = &'a Stored>) -> Records {
    let mut days = BTreeMap::<Day, DayRecord>::new();
    let mut friends = BTreeMap::new();
    for Stored { date, fact } in facts {
        let Ok(day) = read_date(date) else { continue };
        match *fact {
            Fact::BegunInTime => days.entry(day).or_default().was_begun_in_time = true,
            Fact::Unscored(round) => days.entry(day).or_default().begun_unscored[round.index()] = true,
            Fact::FirstTry(round, ref first) => {
                days.entry(day).or_default().first_tries[round.index()] = Some(first.read(round))
            }
            Fact::FriendsStars(ref code) => friends.extend(stars_code::read(code).map(|stars| (day, stars))),
        }
    }
    Records::new(days, friends)
}

impl StoredTry {
    fn read(&self, round: Round) -> FirstTry {
        let twist = self.twist.as_deref().and_then(|name| RoundTwist::named(name, round));
        FirstTry::new(self.score, self.stars, self.progress, twist)
    }
}

/// Version 1 is a list of these.
#[derive(Deserialize)]
struct DayV1 {
    date: String,
    in_time: bool,
    tries: [Option<StoredTry>; ROUNDS.len()],
    unscored: Option<Round>,
}

fn v1_to_v2(data: &str) -> Outcome<String> {
    let mut items = Vec::new();
    for DayV1 { date, in_time, tries, unscored } in parse::<Vec<DayV1>>(data)? {
        let first_tries = ROUNDS.map(|round| tries[round.index()].as_ref().map(|first| first.read(round)));
        let begun_unscored = ROUNDS.map(|round| unscored == Some(round));
        let record = DayRecord { was_begun_in_time: in_time, first_tries, begun_unscored };
        items.extend(
            facts_of(read_date(&date)?, record).map(|fact| Item::migrated(fact.id(), fact.progress(), 0, fact)),
        );
    }
    Ok(json::write(&items))
}
