//! A date on the player's own calendar. It has no time and no zone, so summer time can't shorten it.

use std::fmt;

use time::{Date, Duration, Month, UtcDateTime};

use super::{DAILY_SEEDS_FROM, is_daily_seed};

/// A date in the years 2000 to 9999. A method returns None where it would leave that range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(Date);

impl Default for Day {
    /// The earliest day.
    fn default() -> Self {
        Self::new(2000, 1, 1).expect("that is a date")
    }
}

impl Day {
    pub(crate) fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::from_date(Date::from_calendar_date(year.into(), Month::try_from(month).ok()?, day).ok()?)
    }

    fn from_date(date: Date) -> Option<Self> {
        let day = Self(date);
        is_daily_seed(day.seed()).then_some(day)
    }

    pub(crate) fn from_seed(seed: u64) -> Option<Self> {
        let digits = seed.checked_sub(DAILY_SEEDS_FROM)?;
        Self::new((digits / 10_000).try_into().ok()?, (digits / 100 % 100) as u8, (digits % 100) as u8)
    }

    /// The day of a time in milliseconds since 1970, on a clock that is so many minutes ahead of UTC.
    pub(crate) fn from_time(ms: u64, utc_offset_minutes: i32) -> Option<Self> {
        let minutes = (ms / 60_000) as i64 + i64::from(utc_offset_minutes);
        let days = Duration::days(i32::try_from(minutes / (24 * 60)).ok()?.into());
        Self::from_date(UtcDateTime::UNIX_EPOCH.date().checked_add(days)?)
    }

    /// The seed of the day's rounds, whose last eight digits are the date: YYYYMMDD.
    pub(crate) fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        DAILY_SEEDS_FROM + year as u64 * 10_000 + month as u64 * 100 + u64::from(day)
    }

    pub(crate) fn plus(self, days: i64) -> Option<Self> {
        Self::from_date(self.0.checked_add(Duration::days(days))?)
    }

    pub(crate) fn days_after(self, other: Day) -> i32 {
        self.0.to_julian_day() - other.0.to_julian_day()
    }

    /// Tomorrow counts too, because it may have begun in another time zone.
    pub(crate) fn has_begun_somewhere(self, today: Day) -> bool {
        self.days_after(today) <= 1
    }

    pub(crate) fn day_of_month(self) -> u8 {
        self.0.day()
    }

    pub(crate) fn days_from_monday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Rises by one each Monday.
    pub(crate) fn week_number(self) -> usize {
        self.0.to_julian_day() as usize / 7
    }

    /// Such as “8 Mar”.
    pub(crate) fn short_name(self) -> String {
        format!("{} {:.3}", self.0.day(), self.0.month().to_string())
    }

    /// All the days of this day's month, in order.
    pub(crate) fn days_of_month(self) -> impl DoubleEndedIterator<Item = Day> {
        (1..=31).filter_map(move |day| self.0.replace_day(day).ok().map(Self))
    }

    pub(crate) fn last_of_previous_month(self) -> Option<Day> {
        self.days_of_month().next()?.plus(-1)
    }

    pub(crate) fn first_of_next_month(self) -> Option<Day> {
        self.days_of_month().next_back()?.plus(1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", month as u8)
    }
}
