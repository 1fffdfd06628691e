//! The first try at each round of each day that has been played. Later tries are practice, and are not recorded.

use std::collections::BTreeMap;

use super::day_stars::DayStars;
use super::round::{ROUNDS, Round};
use super::twist::RoundTwist;
use crate::engine::daily::day::Day;
use crate::engine::daily::{MOST_STARS, RoundReport, RoundStatus};

/// A day can be begun this many days late and still count for a streak, which covers a date that a flight skips.
pub(super) const DAYS_OF_GRACE: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FirstTry {
    pub score: u32,
    stars: u8,
    /// The `progress` of the latest report, or None once the score is final.
    pub progress: Option<u32>,
    /// None for a try from before its day had twists.
    pub twist: Option<RoundTwist>,
}

impl FirstTry {
    /// Clamps `stars` to the most that a round can earn.
    pub(crate) fn new(score: u32, stars: u8, progress: Option<u32>, twist: Option<RoundTwist>) -> Self {
        Self { score, stars: stars.min(MOST_STARS), progress, twist }
    }

    pub(crate) fn stars(self) -> u8 {
        self.stars
    }

    pub(crate) fn is_final(self) -> bool {
        self.progress.is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DayRecord {
    pub was_begun_in_time: bool,
    /// The first tries, in the order of `ROUNDS`.
    pub first_tries: [Option<FirstTry>; ROUNDS.len()],
    /// Whether each round has begun without a score, as Catan's draft does. Ignored once that round has a first try.
    pub begun_unscored: [bool; ROUNDS.len()],
}

impl DayRecord {
    pub(crate) fn first_try(&self, round: Round) -> Option<FirstTry> {
        self.first_tries[round.index()]
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.begun_unscored.contains(&true) || self.first_tries.iter().any(Option::is_some)
    }

    pub(crate) fn is_under_way(&self, round: Round) -> bool {
        match self.first_try(round) {
            Some(first) => !first.is_final(),
            None => self.begun_unscored[round.index()],
        }
    }

    /// Whether every round has a score. A try that was broken off counts, with its score so far.
    pub(crate) fn is_complete(&self) -> bool {
        self.first_tries.iter().all(Option::is_some)
    }

    pub(crate) fn counts_for_streak(&self) -> bool {
        self.was_begun_in_time && self.is_complete()
    }

    pub(crate) fn stars(&self) -> u8 {
        self.first_tries.iter().flatten().map(|first| first.stars).sum()
    }

    pub(crate) fn stars_by_round(&self) -> DayStars {
        DayStars(self.first_tries.map(|first| first.map(FirstTry::stars)))
    }

    /// A round that is under way, or else the first that is unplayed.
    pub(crate) fn round_to_play(&self) -> Option<Round> {
        let under_way = ROUNDS.into_iter().find(|&round| self.is_under_way(round));
        under_way.or_else(|| ROUNDS.into_iter().find(|&round| self.first_try(round).is_none()))
    }

    /// The next round after `last` that has no final score. The search wraps from the fourth to the first.
    pub(crate) fn round_after(&self, last: Round) -> Option<Round> {
        let mut others = ROUNDS.into_iter().cycle().skip(last.index() + 1).take(ROUNDS.len() - 1);
        others.find(|&round| !self.first_try(round).is_some_and(FirstTry::is_final))
    }
}

/// A try at a round, first or not, as its game last reported it.
#[derive(Clone, Copy)]
pub(crate) struct ReportedTry {
    pub day: Day,
    pub round: Round,
    pub report: RoundReport,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    days: BTreeMap<Day, DayRecord>,
    friends_stars: BTreeMap<Day, DayStars>,
}

impl Records {
    pub(crate) fn new(days: BTreeMap<Day, DayRecord>, friends_stars: BTreeMap<Day, DayStars>) -> Self {
        Self { days, friends_stars }
    }

    /// Those of the latest friend whose link to the day was opened.
    pub(crate) fn friends_stars(&self, day: Day) -> Option<DayStars> {
        self.friends_stars.get(&day).copied()
    }

    /// The days that have been played, earliest first.
    pub(crate) fn days(&self) -> impl DoubleEndedIterator<Item = (Day, DayRecord)> {
        self.days.iter().map(|(&day, &record)| (day, record))
    }

    /// An unplayed day has an empty record.
    pub(crate) fn day(&self, day: Day) -> DayRecord {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// Updates the first try from a report, and returns whether that changed anything. Repeating a report does not.
    pub(crate) fn add(&mut self, ReportedTry { day, round, report }: ReportedTry, today: Day) -> bool {
        let before = self.day(day);
        let mut record = before;
        if !before.is_begun() {
            record.was_begun_in_time = today.days_after(day) <= DAYS_OF_GRACE;
        }
        record.first_tries[round.index()] =
            first_try_after(before.first_try(round), report, RoundTwist::on(day, round));
        if report.is_first_try && matches!(report.status, RoundStatus::Unscored | RoundStatus::Scoring) {
            record.begun_unscored[round.index()] = true;
        }
        let has_changed = record.is_begun() && record != before;
        if has_changed {
            self.days.insert(day, record);
        }
        has_changed
    }

    /// Whether a try is the one that counts. It must have been added already.
    ///
    /// A game may take a try for the first although a score is on record here: releases kept no trace of one in the game.
    pub(crate) fn is_first_try(&self, ReportedTry { day, round, report }: ReportedTry) -> bool {
        let agrees = |first: FirstTry| match report.status {
            RoundStatus::Fresh | RoundStatus::Unscored | RoundStatus::UnderWay => !first.is_final(),
            RoundStatus::Scoring => true,
            RoundStatus::Decided | RoundStatus::Over => first.score == report.score,
        };
        report.is_first_try && self.day(day).first_try(round).is_none_or(agrees)
    }
}

fn first_try_after(first: Option<FirstTry>, report: RoundReport, twist: RoundTwist) -> Option<FirstTry> {
    let reported =
        |progress| Some(FirstTry::new(report.score, report.stars, progress, report.has_twist.then_some(twist)));
    if first.is_some_and(FirstTry::is_final) {
        return first;
    }
    if !report.is_first_try {
        // The first try has ended, and its tab closed before it could say so. It stands as it was last reported.
        return first.map(|first| FirstTry { progress: None, ..first });
    }
    match report.status {
        RoundStatus::Decided | RoundStatus::Over => reported(None),
        RoundStatus::UnderWay if first.is_none_or(|first| first.progress < Some(report.progress)) => {
            reported(Some(report.progress))
        }
        RoundStatus::Fresh | RoundStatus::Unscored | RoundStatus::UnderWay | RoundStatus::Scoring => first,
    }
}
