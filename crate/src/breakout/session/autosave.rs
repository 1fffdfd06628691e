//! Keeps the runs, their results and the records in the collection, and brings in those of other tabs and earlier visits.

use serde::{Deserialize, Serialize};

use super::level_sets::LevelSets;
use super::runs::Runs;
use crate::breakout::files::built_in_levels;
use crate::breakout::files::stored::items::{NEXT_RUN_ID, Stored};
use crate::breakout::files::stored::record::StoredRecord;
use crate::breakout::files::stored::run::{StoredRun, item_id, result_item_id, run_id};
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::{Run, RunId, Standing};
use crate::breakout::rules::runs::setup::{BuiltInLevels, Mode, RunSetup, Source};
use crate::engine::collection::revision::FINISHED;
use crate::engine::collection::{Collection, Kept};

/// A position in the list of results, where 0 is the newest.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ResultIndex(usize);

pub(crate) struct ListedResult {
    pub index: ResultIndex,
    pub standing: Standing,
    pub saved_at: u64,
}

pub(super) struct Autosave {
    pub collection: Collection<Stored>,
    /// The runs that this tab had when it last stored, with their progress. One that is gone by the next time has been
    /// given up.
    held: Vec<(RunId, u64)>,
    stored_records: Records,
}

/// Storing.
impl Autosave {
    pub(super) fn new(seed: u64) -> Self {
        Self { collection: Collection::new(seed), held: Vec::new(), stored_records: Records::default() }
    }

    /// Gives a new current run its id. Every way into the Daily's run comes through here, and so none can begin it
    /// again before its first try ends.
    pub(super) fn identify_current(&mut self, runs: &mut Runs) {
        let run = runs.current();
        if run.id.is_some() || run.has_ended() {
            return;
        }
        let first_try_id = RunId::of_first_try(run.setup.seed);
        if run.setup.is_daily() && self.stored_progress(first_try_id) != Some(FINISHED) {
            runs.make_first_try(first_try_id);
        } else {
            runs.identify_current(RunId(self.collection.new_id()));
        }
    }

    /// Stores each run that has come further, and each record that has risen.
    pub(super) fn store(&mut self, runs: &Runs) {
        let mut given_up = std::mem::replace(&mut self.held, runs.progress_by_id());
        given_up.retain(|&(id, _)| runs.find(id).is_none());
        for (id, progress) in given_up {
            // A run that is further on in another tab stays, and a first try is never given up.
            if self.stored_progress(id).is_some_and(|stored| stored <= progress) && !id.is_of_first_try() {
                self.collection.advance(&item_id(id), progress + 1, Stored::ClosedRun);
            }
        }
        // The current run goes last, which makes it the newest: the one that a reload goes on with.
        for run in runs.others().chain([runs.current()]) {
            self.store_run(run);
        }
        if *runs.records() != self.stored_records {
            self.stored_records = runs.records().clone();
            for record in StoredRecord::all_of(runs.records()) {
                self.collection.advance(&record.item_id(), record.value.into(), Stored::Record(record));
            }
        }
    }

    fn store_run(&mut self, run: &Run) {
        let Some(id) = run.id else { return };
        if run.has_ended()
            && run.mode().is_generated()
            && let Some(stored) = StoredRun::new(run)
        {
            self.collection.advance(&result_item_id(id, run.score), 0, Stored::Result(stored.into()));
        }
        let progress = if id.is_of_first_try() && run.has_ended() { FINISHED } else { run.progress };
        let is_due = self.stored_progress(id).map_or(!run.is_unplayed(), |stored| stored < progress);
        if let Some(stored) = is_due.then(|| StoredRun::new(run)).flatten() {
            // A first try stays after its end, as the one that counts for its day.
            let is_closed = run.has_ended() && !id.is_of_first_try();
            let data = if is_closed { Stored::ClosedRun } else { Stored::Run(stored.into()) };
            self.collection.advance(&item_id(id), progress, data);
        }
    }

    /// Remembers the level and difficulty that the campaign is about to be played at, if no run holds them yet.
    pub(super) fn store_next_run(&mut self, runs: &Runs) {
        let run = runs.current();
        if run.setup.source != Source::Campaign || !(run.has_ended() || run.is_unplayed()) {
            return;
        }
        let setup = if run.has_ended() { runs.next_setup(run) } else { run.setup.clone() };
        if let Some(next) = StoredRun::new(&Run::new(RunSetup { challenge: None, ..setup })) {
            self.collection.set_latest(NEXT_RUN_ID, Stored::NextRun(next.into()));
        }
    }

    fn stored_progress(&self, id: RunId) -> Option<u64> {
        self.collection.get(&item_id(id)).map(|kept| kept.item.revision.progress())
    }
}

/// Reading.
impl Autosave {
    pub(super) fn resume(&mut self, runs: &mut Runs, level_sets: &LevelSets) {
        runs.restore(runs_in(&self.collection, runs.built_in(), level_sets));
        self.read_records(runs);
        self.held = runs.progress_by_id();
    }

    /// Takes over each run that has come further elsewhere. Returns whether the current run was one of them.
    pub(super) fn follow(&mut self, runs: &mut Runs, level_sets: &LevelSets) -> bool {
        self.read_records(runs);
        let mut has_current_changed = false;
        for kept in self.collection.oldest_first() {
            let Some(id) = run_id(&kept.item.id) else { continue };
            let ours = runs.find(id);
            let is_closed = matches!(kept.data, Stored::ClosedRun);
            // A run's end stays on the screen, unless the run has gone on elsewhere.
            let is_news = ours.map_or(!is_ended_first_try(&kept), |ours| {
                let has_ended_for_good = ours.has_ended() && (is_closed || id.is_of_first_try());
                ours.progress < kept.item.revision.progress() && !has_ended_for_good
            });
            if !is_news {
                continue;
            }
            if is_closed {
                has_current_changed |= runs.close(id);
            } else if let Some(run) = read_run(&kept, runs.built_in(), level_sets) {
                has_current_changed |= runs.take_over(run);
            }
        }
        self.held = runs.progress_by_id();
        has_current_changed
    }

    pub(super) fn is_closed(&self, run: &Run) -> bool {
        let kept = run.id.and_then(|id| self.collection.get(&item_id(id)));
        kept.is_some_and(|kept| matches!(kept.data, Stored::ClosedRun))
    }

    /// The first try at a day's run, if it has ended.
    pub(super) fn ended_first_try(&self, seed: u64, runs: &Runs) -> Option<Run> {
        let kept = self.collection.get(&item_id(RunId::of_first_try(seed))).filter(is_ended_first_try)?;
        read_run(&kept, runs.built_in(), &LevelSets::default())
    }

    /// Newest first.
    pub(super) fn results(&self) -> impl Iterator<Item = ListedResult> {
        results_in(&self.collection).enumerate().map(|(index, (kept, stored))| ListedResult {
            index: ResultIndex(index),
            standing: stored.standing(),
            saved_at: kept.item.saved_at,
        })
    }

    pub(super) fn result(&self, ResultIndex(index): ResultIndex, runs: &Runs) -> Option<Run> {
        let run = results_in(&self.collection).nth(index)?.1.to_run(runs.built_in(), |_| None)?;
        // The try that counts for its day is shown as such.
        let first_try = self.ended_first_try(run.setup.seed, runs).filter(|first_try| first_try.score == run.score);
        first_try.filter(|_| run.setup.is_daily()).or(Some(run))
    }

    fn read_records(&mut self, runs: &mut Runs) {
        self.stored_records = records_in(&self.collection);
        runs.merge_records(self.stored_records.clone());
    }
}

/// What the front page is told of the stored data.
pub(crate) struct Progress {
    pub records: Records,
    /// Newest first.
    pub runs: Vec<Run>,
}

pub(crate) fn progress_in(collection: &Collection<Stored>) -> Progress {
    let mut level_sets = LevelSets::default();
    level_sets.follow(collection);
    // A stored run has its own seed, so the built-in levels' seed is unused.
    Progress { records: records_in(collection), runs: runs_in(collection, &built_in_levels(0), &level_sets) }
}

fn records_in(collection: &Collection<Stored>) -> Records {
    let mut records = Records::default();
    for kept in collection.iter() {
        if let Stored::Record(record) = kept.data {
            record.raise(&mut records).expect("items are checked as they are read");
        }
    }
    records
}

/// Newest first.
fn results_in(collection: &Collection<Stored>) -> impl Iterator<Item = (Kept<'_, Stored>, &StoredRun)> {
    let newest_first = collection.oldest_first().into_iter().rev();
    newest_first.filter_map(|kept| if let Stored::Result(stored) = kept.data { Some((kept, &**stored)) } else { None })
}

/// Newest first. Of the runs that have ended there is only each mode's newest result, which a reload may have to show
/// again. The Daily's results are found by its link.
fn runs_in(collection: &Collection<Stored>, built_in: &BuiltInLevels, level_sets: &LevelSets) -> Vec<Run> {
    let newest_results = [Mode::Run, Mode::Endless].map(|mode| {
        let is_own = |standing: Standing| standing.mode == mode && !standing.is_daily;
        results_in(collection).find(|(_, stored)| is_own(stored.standing())).map(|(kept, _)| kept.key)
    });
    let is_wanted = |kept: &Kept<Stored>| match kept.data {
        Stored::Result(_) => newest_results.contains(&Some(kept.key)),
        _ => !is_ended_first_try(kept),
    };
    let wanted = collection.oldest_first().into_iter().rev().filter(is_wanted);
    wanted.filter_map(|kept| read_run(&kept, built_in, level_sets)).collect()
}

fn is_ended_first_try(kept: &Kept<Stored>) -> bool {
    kept.item.revision.progress() == FINISHED
}

/// None for any other item, and for a run whose level set is gone. That run waits, in case the set comes back.
fn read_run(kept: &Kept<Stored>, built_in: &BuiltInLevels, level_sets: &LevelSets) -> Option<Run> {
    let (Stored::Run(stored) | Stored::Result(stored) | Stored::NextRun(stored)) = kept.data else { return None };
    let mut run = stored.to_run(built_in, |id| level_sets.find(id).map(|set| set.levels.clone()))?;
    run.id = run_id(&kept.item.id);
    run.progress = if run.id.is_some() { kept.item.revision.progress() } else { 0 };
    Some(run)
}
