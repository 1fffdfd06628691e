//! The first try at each round that has been played, and the streak that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::round::{ROUNDS, Round};
use crate::engine::daily::{MOST_STARS, RoundReport, RoundStatus};

/// A day can be begun so many days late and still count, which covers a date that a flight skips.
const DAYS_OF_GRACE: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub score: u32,
    stars: u8,
    /// How far it has come. None once its score is final.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<u32>,
}

impl Try {
    pub(crate) fn stars(self) -> u8 {
        self.stars.min(MOST_STARS)
    }

    pub(crate) fn is_final(self) -> bool {
        self.progress.is_none()
    }

    /// Of two accounts of one first try, the one that knows more.
    fn or_later(self, other: Try) -> Try {
        if !self.is_final() && (other.is_final() || other.progress > self.progress) { other } else { self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub was_begun_in_time: bool,
    /// In the order of `ROUNDS`.
    pub tries: [Option<Try>; ROUNDS.len()],
    /// A round that was begun without a score. Once it has a try, this says nothing more.
    pub begun_unscored: Option<Round>,
}

impl Entry {
    pub(crate) fn try_at(&self, round: Round) -> Option<Try> {
        self.tries[round as usize]
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.begun_unscored.is_some() || self.tries.iter().any(Option::is_some)
    }

    pub(crate) fn is_under_way(&self, round: Round) -> bool {
        self.try_at(round).map_or(self.begun_unscored == Some(round), |first| !first.is_final())
    }

    /// A try that was broken off has its score so far.
    pub(crate) fn is_complete(&self) -> bool {
        self.tries.iter().all(Option::is_some)
    }

    pub(crate) fn counts_for_streak(&self) -> bool {
        self.was_begun_in_time && self.is_complete()
    }

    pub(crate) fn stars(&self) -> u8 {
        self.tries.iter().flatten().map(|first| first.stars()).sum()
    }

    /// One that is under way, or else the first that is unplayed.
    pub(crate) fn round_to_play(&self) -> Option<Round> {
        let under_way = ROUNDS.into_iter().find(|&round| self.is_under_way(round));
        under_way.or_else(|| ROUNDS.into_iter().find(|&round| self.try_at(round).is_none()))
    }

    /// Of the others that have no final score.
    pub(crate) fn round_after(&self, last: Round) -> Option<Round> {
        let mut others = ROUNDS.into_iter().cycle().skip(last as usize + 1).take(ROUNDS.len() - 1);
        others.find(|&round| !self.try_at(round).is_some_and(Try::is_final))
    }
}

/// A try that is on show, which may be the first or not.
#[derive(Clone, Copy)]
pub(crate) struct Sitting {
    pub day: Day,
    pub round: Round,
    pub report: RoundReport,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Log(pub BTreeMap<Day, Entry>);

impl Log {
    pub(crate) fn entry(&self, day: Day) -> Entry {
        self.0.get(&day).copied().unwrap_or_default()
    }

    fn begin(&mut self, day: Day, was_begun_in_time: bool) -> &mut Entry {
        self.0.entry(day).or_insert(Entry { was_begun_in_time, ..Entry::default() })
    }

    /// Returns whether it changed anything. To hear a report twice is the same as to hear it once.
    pub(crate) fn note(&mut self, Sitting { day, round, report }: Sitting, today: Day) -> bool {
        let was_begun_in_time = today.days_after(day) <= DAYS_OF_GRACE;
        let progress = match report.status {
            RoundStatus::Fresh => return false,
            RoundStatus::Unscored => {
                return self.begin(day, was_begun_in_time).begun_unscored.replace(round) != Some(round);
            }
            RoundStatus::UnderWay => Some(report.progress),
            RoundStatus::Decided | RoundStatus::Over => None,
        };
        let first = &mut self.begin(day, was_begun_in_time).tries[round as usize];
        let now = match *first {
            Some(known) if known.is_final() => known,
            // This is another try, so the first stands as it was left.
            Some(known) if Some(report.progress) < known.progress => Try { progress: None, ..known },
            Some(_) | None => Try { score: report.score, stars: report.stars, progress },
        };
        first.replace(now) != Some(now)
    }

    /// Once it has been noted. A later try that ends with the very same score is taken for the first, to no harm.
    pub(crate) fn is_first_try(&self, Sitting { day, round, report }: Sitting) -> bool {
        self.entry(day).try_at(round).is_none_or(|first| match report.status {
            RoundStatus::Fresh | RoundStatus::Unscored => false,
            RoundStatus::UnderWay => !first.is_final(),
            RoundStatus::Decided | RoundStatus::Over => first.score == report.score,
        })
    }

    /// Where both have a final score, ours stays.
    pub(crate) fn merge(&mut self, theirs: &Log) {
        for (&day, their) in &theirs.0 {
            let our = self.0.entry(day).or_default();
            our.was_begun_in_time |= their.was_begun_in_time;
            our.begun_unscored = our.begun_unscored.or(their.begun_unscored);
            for (ours, theirs) in our.tries.iter_mut().zip(their.tries) {
                *ours = ours.zip(theirs).map(|(ours, theirs)| ours.or_later(theirs)).or(*ours).or(theirs);
            }
        }
    }

    fn streak_until(&self, last: Day) -> usize {
        let days = std::iter::successors(Some(last), |day| day.plus(-1));
        days.take_while(|&day| self.entry(day).counts_for_streak()).count()
    }

    /// It lives for as long as the day that would lengthen it can still be begun in time.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let latest = self.0.iter().rfind(|(day, entry)| day.has_come(today) && entry.counts_for_streak());
        latest
            .filter(|(day, _)| today.days_after(**day) <= 1 + DAYS_OF_GRACE)
            .map_or(0, |(&day, _)| self.streak_until(day))
    }

    pub(crate) fn longest_streak(&self) -> usize {
        let is_last = |day: &&Day| !day.plus(1).is_some_and(|next| self.entry(next).counts_for_streak());
        self.0.keys().filter(is_last).map(|&day| self.streak_until(day)).max().unwrap_or(0)
    }

    /// Yesterday, if it is unfinished and was either begun or is all that a streak lacks.
    pub(crate) fn day_to_catch_up(&self, today: Day) -> Option<Day> {
        let yesterday = today.plus(-1)?;
        let (entry, follows_streak) = (self.entry(yesterday), self.streak_until(yesterday.plus(-1)?) > 0);
        (!entry.is_complete() && (entry.is_begun() || follows_streak)).then_some(yesterday)
    }
}
