//! Which day and month are on show, and which round is being played in its own game.

pub(crate) mod storage;

use super::files::link;
use super::files::stored::Stored;
use super::rules::records::{DayRecord, Records, ReportedTry};
use super::rules::round::Round;
use crate::engine::collection::Collection;
use crate::engine::daily::day::Day;
use crate::engine::daily::{RoundReport, RoundStatus};
use crate::engine::diagnostic::Outcome;
use crate::engine::link::Link;
use storage::Storage;

/// What an action did. An action that changes nothing returns no event.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    DateChanged,
    MonthChanged,
    TryProgressed,
    TryEnded,
    /// The records have gained something from an earlier visit or another tab.
    RecordsMerged,
}

pub(crate) struct Session {
    /// The device's date. The panel sends it before the page opens, and whenever it changes.
    today: Day,
    /// The day that the link named. Without one, the page follows today.
    linked_day: Option<Day>,
    /// A day of the month that the calendar was turned to. Without one, the calendar follows the open day.
    chosen_month: Option<Day>,
    /// The try that is on screen, or None if that is of a day that has not begun.
    current_try: Option<ReportedTry>,
    storage: Storage,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        let storage = Storage::new(seed);
        Self { today: Day::default(), linked_day: None, chosen_month: None, current_try: None, storage }
    }
}

/// What the view may ask.
impl Session {
    pub(crate) fn today(&self) -> Day {
        self.today
    }

    pub(crate) fn open_day(&self) -> Day {
        self.linked_day.unwrap_or(self.today)
    }

    pub(crate) fn open_day_record(&self) -> DayRecord {
        self.records().day(self.open_day())
    }

    pub(crate) fn current_try(&self) -> Option<ReportedTry> {
        self.current_try
    }

    pub(crate) fn records(&self) -> &Records {
        self.storage.records()
    }

    /// A day of the calendar's month.
    pub(crate) fn month(&self) -> Day {
        self.chosen_month.unwrap_or(self.open_day())
    }

    /// A day of the month before the calendar's, if there is one.
    pub(crate) fn earlier_month(&self) -> Option<Day> {
        self.month().last_of_previous_month()
    }

    /// A day of the month after the calendar's, if that month has begun.
    pub(crate) fn later_month(&self) -> Option<Day> {
        self.month().first_of_next_month().filter(|&first| first <= self.today)
    }
}

/// The player's actions, and news from the page.
impl Session {
    pub(crate) fn enter(&mut self, link: &Link) -> Outcome {
        self.linked_day = link::read(link, self.today)?;
        self.chosen_month = None;
        // A link with the player's own stars in every round is most likely their own.
        let stars = link::read_stars(link).filter(|&stars| stars != self.open_day_record().stars_by_round());
        if let Some((day, stars)) = self.linked_day.zip(stars) {
            self.storage.add_friends_stars(day, stars);
        }
        Ok(())
    }

    pub(crate) fn set_today(&mut self, today: Day) -> Option<Event> {
        if today == self.today {
            return None;
        }
        self.today = today;
        Some(Event::DateChanged)
    }

    pub(crate) fn show_earlier_month(&mut self) -> Option<Event> {
        self.chosen_month = Some(self.earlier_month()?);
        Some(Event::MonthChanged)
    }

    pub(crate) fn show_later_month(&mut self) -> Option<Event> {
        self.chosen_month = Some(self.later_month()?);
        Some(Event::MonthChanged)
    }

    /// Takes a game's report on its round. A report for a day that has not begun scores nothing.
    pub(crate) fn take_report(&mut self, round: Round, report: RoundReport, is_on_screen: bool) -> Event {
        let day = Day::from_seed(report.seed).filter(|day| day.has_begun_somewhere(self.today));
        let reported = day.map(|day| ReportedTry { day, round, report });
        if is_on_screen {
            self.current_try = reported;
        }
        if let Some(reported) = reported {
            self.storage.add(reported, self.today);
        }
        if report.status == RoundStatus::Over { Event::TryEnded } else { Event::TryProgressed }
    }
}

/// What is kept, as the `Game` trait describes it.
impl Session {
    pub(crate) fn collection(&mut self) -> &mut Collection<Stored> {
        &mut self.storage.collection
    }

    pub(crate) fn follow(&mut self) -> Event {
        self.storage.update_records();
        Event::RecordsMerged
    }
}
