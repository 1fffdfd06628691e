//! Streaks: runs of consecutive days that were each begun in time and have all four rounds.

use super::records::{DAYS_OF_GRACE, Records};
use crate::engine::daily::day::Day;

/// The length of the current streak. A streak is current while the day after its last can still be begun in time.
pub(crate) fn current(records: &Records, today: Day) -> usize {
    let until_today = match records.days().rfind(|&(day, record)| day <= today && record.counts_for_streak()) {
        Some((last, _)) if today.days_after(last) <= 1 + DAYS_OF_GRACE => length_ending_on(records, last),
        _ => 0,
    };
    // Tomorrow can be played before today. It then joins the streak once today is played, and doesn't replace it.
    let until_tomorrow = today.plus(1).map_or(0, |tomorrow| length_ending_on(records, tomorrow));
    until_today.max(until_tomorrow)
}

pub(crate) fn longest(records: &Records) -> usize {
    let is_continued = |day: Day| day.plus(1).is_some_and(|next| records.day(next).counts_for_streak());
    let last_days = records.days().map(|(day, _)| day).filter(|&day| !is_continued(day));
    last_days.map(|last| length_ending_on(records, last)).max().unwrap_or(0)
}

/// Returns yesterday, if it is incomplete and either was begun or would keep a streak alive.
pub(crate) fn day_to_catch_up(records: &Records, today: Day) -> Option<Day> {
    let yesterday = today.plus(-1)?;
    let record = records.day(yesterday);
    let follows_streak = records.day(yesterday.plus(-1)?).counts_for_streak();
    (!record.is_complete() && (record.is_begun() || follows_streak)).then_some(yesterday)
}

fn length_ending_on(records: &Records, last: Day) -> usize {
    let days_back = std::iter::successors(Some(last), |day| day.plus(-1));
    days_back.take_while(|&day| records.day(day).counts_for_streak()).count()
}
