//! Holds the records, knows when they need storing, and merges those of another tab or device.

use crate::engine::diagnostic::Outcome;
use crate::targets::files::stored;
use crate::targets::rules::records::{FinishedRound, Records};
use crate::targets::rules::unfinished::UnfinishedRound;

/// Every change that play makes to the records goes through here, so that none is left unstored.
#[derive(Default)]
pub(super) struct Storage {
    records: Records,
    needs_storing: bool,
}

impl Storage {
    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn add_finished(&mut self, round: FinishedRound) {
        self.records.add_finished(round);
        self.needs_storing = true;
    }

    pub(super) fn add_unfinished(&mut self, round: UnfinishedRound) {
        self.records.add_unfinished(round);
        self.needs_storing = true;
    }

    pub(super) fn take_store_request(&mut self) -> bool {
        std::mem::take(&mut self.needs_storing)
    }

    pub(super) fn restore(&mut self, stored: &str) -> Outcome {
        self.records = merge(stored::read(stored)?, &self.records);
        Ok(())
    }

    /// Merges `stored` first, because another tab may have added rounds to it.
    pub(super) fn store_over(&mut self, stored: Option<&str>) -> Outcome<String> {
        if let Some(stored) = stored {
            self.restore(stored)?;
        }
        Ok(stored::write(&self.records))
    }
}

/// Merges a backup's records, `theirs`, with this browser's.
pub(crate) fn merge_stored(ours: &str, theirs: &str) -> Outcome<String> {
    Ok(stored::write(&merge(stored::read(ours)?, &stored::read(theirs)?)))
}

/// Adds the rounds that only `others` has to `records`, as the newest.
fn merge(mut records: Records, others: &Records) -> Records {
    for round in others.finished() {
        if !records.finished().contains(round) {
            records.add_finished(*round);
        }
    }
    for round in others.unfinished() {
        records.add_unfinished(round.clone());
    }
    records
}
