//! Keeps rounds in the collection, and the records that follow from them.

use crate::engine::collection::Collection;
use crate::engine::collection::revision::{AWAITS_RESULT, FINISHED};
use crate::targets::files::stored::items::{LAST_ROUND_ID, Stored, item_id};
use crate::targets::rules::ghost::pace::Pace;
use crate::targets::rules::records::{FinishedRound, Records};
use crate::targets::rules::round::RoundId;
use crate::targets::rules::training::routine::Routine;
use crate::targets::rules::unfinished::UnfinishedRound;

/// For this long, a visit opens with the last round's result. After that it would only be in the way.
const LAST_ROUND_SHOWN_MS: u64 = 60 * 60 * 1000;

pub(crate) struct Storage {
    pub collection: Collection<Stored>,
    records: Records,
}

pub(crate) fn records_in(collection: &Collection<Stored>) -> Records {
    let mut records = Records::default();
    for kept in collection.oldest_first() {
        match kept.data {
            Stored::Finished(round) => records.finished.push(round.to_round(kept.item.saved_at)),
            Stored::Unfinished(round) => records.unfinished.push(round.into()),
            Stored::Pace(id, scores) => records.paces.push((*id, Pace(scores.clone()))),
            Stored::Routine(routine) => records.routines.push(routine.clone()),
            Stored::Ended | Stored::LastRound(_) => {}
        }
    }
    records
}

impl Storage {
    pub(super) fn new(seed: u64) -> Self {
        Self { collection: Collection::new(seed), records: Records::default() }
    }

    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn update_records(&mut self) {
        self.records = records_in(&self.collection);
    }

    pub(super) fn new_round_id(&mut self) -> RoundId {
        RoundId(self.collection.new_id())
    }

    pub(super) fn add_unfinished(&mut self, round: &UnfinishedRound) {
        self.collection.advance(&item_id(round.info.id), round.progress().into(), Stored::Unfinished(round.into()));
        self.update_records();
    }

    /// `play` has the round's shots, which are kept only for the last round.
    pub(super) fn add_finished(&mut self, round: FinishedRound, play: &UnfinishedRound) {
        if self.records.find_unfinished(round.id).is_some() {
            // An earlier release's result for this round migrates to the same id, and must not be lost to this mark.
            self.collection.advance(&item_id(round.id), AWAITS_RESULT, Stored::Ended);
        }
        // Two devices can each finish one round, and both scores are records.
        let id = format!("result-{}", self.collection.new_id());
        self.collection.advance(&id, FINISHED, Stored::Finished((&round).into()));
        self.collection.set_latest(LAST_ROUND_ID, Stored::LastRound(play.into()));
        self.update_records();
    }

    pub(super) fn add_pace(&mut self, id: RoundId, Pace(scores): Pace) {
        let item_id = format!("pace-{}", self.collection.new_id());
        self.collection.advance(&item_id, FINISHED, Stored::Pace(id, scores));
        self.update_records();
    }

    pub(super) fn keep_routine(&mut self, routine: Routine) {
        let item_id = format!("routine-{}", routine.id);
        self.collection.advance(&item_id, routine.exercises.len() as u64, Stored::Routine(routine));
        self.update_records();
    }

    /// The play of the last round to end in any tab, if that was a short while ago.
    pub(super) fn recent_round(&self) -> Option<UnfinishedRound> {
        let kept = self.collection.get(LAST_ROUND_ID)?;
        let Stored::LastRound(play) = kept.data else { return None };
        (self.collection.age_ms(kept.item) < LAST_ROUND_SHOWN_MS).then(|| play.into())
    }
}
