//! Holds the records, knows when they need storing, and merges those of another tab or device.

use std::collections::BTreeMap;

use crate::daily::files::stored;
use crate::daily::rules::day::Day;
use crate::daily::rules::records::{DayRecord, FirstTry, Records, ReportedTry};
use crate::daily::rules::round::ROUNDS;
use crate::engine::diagnostic::Outcome;

/// Every change that play makes to the records goes through here, so that none is left unstored.
#[derive(Default)]
pub(super) struct Storage {
    records: Records,
    needs_storing: bool,
    last_written: Option<String>,
}

impl Storage {
    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn add(&mut self, reported: ReportedTry, today: Day) {
        self.needs_storing |= self.records.add(reported, today);
    }

    pub(super) fn take_store_request(&mut self) -> bool {
        std::mem::take(&mut self.needs_storing)
    }

    /// Merges in a stored text, and returns whether that changed the records. The stored scores win, as they came first.
    pub(super) fn restore(&mut self, stored: &str) -> Outcome<bool> {
        // Every hit of a round is stored, so skip parsing the text that this tab has just written.
        if self.last_written.as_deref() == Some(stored) {
            return Ok(false);
        }
        let merged = merge(&stored::read(stored)?, &self.records);
        let has_changed = merged != self.records;
        self.records = merged;
        Ok(has_changed)
    }

    pub(super) fn write(&mut self) -> String {
        let text = stored::write(&self.records);
        self.last_written = Some(text.clone());
        text
    }
}

/// Merges a backup's records, `theirs`, with this browser's.
pub(crate) fn merge_stored(ours: &str, theirs: &str) -> Outcome<String> {
    Ok(stored::write(&merge(&stored::read(ours)?, &stored::read(theirs)?)))
}

/// Where both have a final score for a round, the one in `preferred` stays.
pub(crate) fn merge(preferred: &Records, other: &Records) -> Records {
    let mut days: BTreeMap<Day, DayRecord> = preferred.days().collect();
    for (day, record) in other.days() {
        days.insert(day, merge_day(preferred.day(day), record));
    }
    Records::new(days)
}

fn merge_day(preferred: DayRecord, other: DayRecord) -> DayRecord {
    DayRecord {
        was_begun_in_time: preferred.was_begun_in_time || other.was_begun_in_time,
        first_tries: ROUNDS.map(|round| merge_try(preferred.first_try(round), other.first_try(round))),
        begun_unscored: preferred.begun_unscored.or(other.begun_unscored),
    }
}

/// A try that is under way gives way to one that has ended or has come further.
fn merge_try(preferred: Option<FirstTry>, other: Option<FirstTry>) -> Option<FirstTry> {
    let (Some(preferred), Some(other)) = (preferred, other) else { return preferred.or(other) };
    let is_outdated = !preferred.is_final() && (other.is_final() || other.progress > preferred.progress);
    Some(if is_outdated { other } else { preferred })
}
