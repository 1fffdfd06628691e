//! What is stored and when, and how it is merged with what other tabs and backups hold.

use std::mem::take;

use super::level_sets::LevelSets;
use super::runs::Runs;
use super::shared_list::SharedList;
use super::suspended_runs::MOST_SUSPENDED;
use crate::breakout::files::built_in_levels;
use crate::breakout::files::stored::FORMAT;
use crate::breakout::files::stored::level_set::StoredSet;
use crate::breakout::files::stored::run::StoredRun;
use crate::breakout::files::stored::save::Save;
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::Run;
use crate::breakout::rules::runs::setup::{BuiltInLevels, Mode};
use crate::engine::diagnostic::Outcome;

/// Enough for two tabs, each with a current run and all its suspended ones from three kinds of source.
const MOST_STORED_RUNS: usize = 2 * 3 * (1 + MOST_SUSPENDED);

/// Reads and writes for one tab, and leaves the runs and sets of any other tab as it finds them.
#[derive(Default)]
pub(super) struct Autosave {
    runs: SharedList<StoredRun>,
    sets: SharedList<StoredSet>,
    has_changes: bool,
    is_requested: bool,
}

impl Autosave {
    pub(super) fn note_change(&mut self) {
        self.has_changes = true;
    }

    /// An idle tab stores nothing, so that it can't bring back a run that another tab has played on.
    pub(super) fn request_if_changed(&mut self) {
        self.is_requested |= take(&mut self.has_changes);
    }

    pub(super) fn take_request(&mut self) -> bool {
        take(&mut self.is_requested)
    }

    pub(super) fn restore(&mut self, text: &str, runs: &mut Runs, level_sets: &mut LevelSets) -> Outcome {
        let save: Save = FORMAT.read(text)?;
        let restored_sets = LevelSets::read(&save.sets)?;
        let restored_runs = read_runs(&save.runs, runs.built_in(), &restored_sets)?;
        *level_sets = restored_sets;
        runs.merge_records(save.records);
        runs.restore(restored_runs);
        self.runs = SharedList::restored(save.runs);
        self.sets = SharedList::restored(save.sets);
        Ok(())
    }

    /// Returns the text to store in place of `stored`, whose records are also merged into `runs`.
    pub(super) fn write_over(
        &mut self,
        stored: Option<&str>,
        runs: &mut Runs,
        level_sets: &mut LevelSets,
    ) -> Outcome<String> {
        let theirs: Save = match stored {
            Some(text) => FORMAT.read(text)?,
            None => {
                // Empty storage was cleared, not edited by another tab, so all that this tab has is written again.
                self.runs = SharedList::default();
                self.sets = SharedList::default();
                Save::default()
            }
        };
        // Damaged data is refused rather than overwritten.
        LevelSets::read(&self.sets.foreign(&theirs.sets))?;
        read_runs(&self.runs.foreign(&theirs.runs), runs.built_in(), level_sets)?;

        runs.merge_records(theirs.records);
        let mut merged_runs = self.runs.merge(runs_to_store(runs), theirs.runs);
        merged_runs.truncate(MOST_STORED_RUNS);
        for added in level_sets.take_added() {
            self.sets.mark_new(&added);
        }
        let our_sets = level_sets.retained().map(|set| StoredSet::clone(&set.stored)).collect();
        let sets = self.sets.merge(our_sets, theirs.sets);
        Ok(FORMAT.write(&Save { records: runs.records().clone(), runs: merged_runs, sets }))
    }

    pub(super) fn note_stored(&mut self) {
        self.runs.note_stored();
        self.sets.note_stored();
    }
}

/// What the front page is told of the stored data.
pub(crate) struct Progress {
    pub records: Records,
    /// Newest first.
    pub runs: Vec<Run>,
}

pub(crate) fn read_progress(text: &str) -> Outcome<Progress> {
    let save: Save = FORMAT.read(text)?;
    Ok(Progress { runs: read_all_runs(&save)?, records: save.records })
}

/// Merges as if `ours` had been made in a new tab, and were stored over `theirs`.
pub(crate) fn merge_backup(ours: &str, theirs: &str) -> Outcome<String> {
    let mut save: Save = FORMAT.read(ours)?;
    let theirs: Save = FORMAT.read(theirs)?;
    save.records.merge(theirs.records);
    save.runs = SharedList::default().merge(save.runs, theirs.runs);
    save.runs.truncate(MOST_STORED_RUNS);
    save.sets = SharedList::default().merge(save.sets, theirs.sets);
    // Reading the result refuses a damaged run or set on either side.
    read_all_runs(&save)?;
    Ok(FORMAT.write(&save))
}

fn read_all_runs(save: &Save) -> Outcome<Vec<Run>> {
    // A stored run has its own seed, so the built-in levels' seed is unused.
    read_runs(&save.runs, &built_in_levels(0), &LevelSets::read(&save.sets)?)
}

/// Leaves out the runs whose level set is gone.
fn read_runs(stored: &[StoredRun], built_in: &BuiltInLevels, level_sets: &LevelSets) -> Outcome<Vec<Run>> {
    let find_set = |id| level_sets.find(id).map(|set| set.levels.clone());
    stored.iter().filter_map(|run| run.to_run(built_in, find_set).transpose()).collect()
}

/// A generated run that has ended is stored for its result. Any other is stored as the fresh run that would follow it.
fn runs_to_store(runs: &Runs) -> Vec<StoredRun> {
    let to_stored = |run: &Run| {
        if run.mode() == Mode::Campaign && run.has_ended() {
            StoredRun::new(&Run::new(runs.next_setup(run)))
        } else {
            StoredRun::new(run)
        }
    };
    runs.all().filter_map(to_stored).collect()
}
