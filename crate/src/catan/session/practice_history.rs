//! The player's first tries at practice boards, and what the finished ones cost.

use std::collections::HashMap;

use crate::catan::files::stored::contents::{FirstTry, fingerprint};
use crate::catan::files::stored::items::{FirstTryData, Stored};
use crate::catan::rules::practice::Practice;
use crate::engine::collection::Collection;

/// The average loss is taken over this many drafts.
pub(crate) const RECENT_DRAFTS: usize = 10;

#[derive(Default)]
pub(crate) struct PracticeHistory {
    /// Oldest first, each with the key of the row that it was read from.
    first_tries: Vec<(String, FirstTry)>,
    /// The further states of first tries that the collection has yet to be given.
    unstored: Vec<FirstTry>,
}

impl PracticeHistory {
    /// Newest first.
    fn first_tries(&self) -> impl Iterator<Item = &FirstTry> {
        self.first_tries.iter().rev().map(|(_, first_try)| first_try)
    }

    /// The first try at the same board from the same seat.
    pub(super) fn first_try_at(&self, practice: &Practice) -> Option<&FirstTry> {
        let wanted = fingerprint(practice);
        self.first_tries().find(|first_try| first_try.fingerprint == wanted)
    }

    /// What each reviewed first try cost, oldest first, in tenths of a point.
    pub(crate) fn losses(&self) -> Vec<u32> {
        self.first_tries.iter().filter_map(|(_, first_try)| first_try.loss).collect()
    }

    pub(crate) fn has_result(&self, practice: &Practice) -> bool {
        self.first_try_at(practice).is_some_and(|first_try| first_try.loss.is_some())
    }

    /// The first try, if it has passed through this position, so that the position's picks are the player's own.
    pub(super) fn first_try_through(&self, practice: &Practice) -> Option<&Practice> {
        let tried = self.first_try_at(practice)?.draft.as_ref()?;
        tried.board.settled.starts_with(&practice.board.settled).then_some(tried)
    }

    /// The newest first try that is unfinished. The Daily's draft is left out, because it has its own link.
    pub(super) fn unfinished(&self) -> Option<Practice> {
        let unscored = self.first_tries().filter(|first_try| first_try.loss.is_none());
        unscored.filter_map(|first_try| first_try.draft.as_ref()).find(|draft| !draft.is_daily()).cloned()
    }

    /// The newest first try that has both of the player's picks and no review, with the bots' last picks made.
    /// `shown` is passed over while its bots are still placing.
    pub(super) fn unreviewed(&self, shown: Option<&Practice>) -> Option<Practice> {
        let unscored = self.first_tries().filter(|first_try| first_try.loss.is_none());
        let picked =
            unscored.filter_map(|first_try| first_try.draft.as_ref()).filter(|draft| draft.picks_placed() == 2);
        let is_shown = |draft: &Practice| shown.is_some_and(|shown| shown.at_start() == draft.at_start());
        let left = picked.filter(|&draft| draft.board.is_drafted() || !is_shown(draft));
        left.map(Practice::after_bots).find(|draft| draft.board.is_drafted())
    }

    /// The draft that a link opens. No link takes back a pick of a first try that has yet to be reviewed.
    pub(super) fn to_open(&self, linked: Practice) -> Practice {
        if linked.is_daily() {
            return self.daily_to_open(linked);
        }
        self.first_try_through(&linked).filter(|_| !self.has_result(&linked)).cloned().unwrap_or(linked)
    }

    /// Until the first try is reviewed, no link shows a friend's picks. After that, one without picks shows the first try.
    fn daily_to_open(&self, linked: Practice) -> Practice {
        let drafts = self.first_tries().filter_map(|first_try| first_try.draft.as_ref());
        // A link from another release has another board for the day, and only the oldest try made the score.
        let first_try = drafts.filter(|draft| draft.seed == linked.seed && draft.is_daily()).last();
        if self.has_result(first_try.unwrap_or(&linked)) && !linked.board.settled.is_empty() {
            return linked;
        }
        first_try.cloned().or_else(|| Practice::of_day(linked.seed)).unwrap_or(linked)
    }

    pub(super) fn record_first_try(&mut self, draft: &Practice) {
        self.unstored.push(FirstTry::of(draft, None));
    }

    pub(super) fn record_result(&mut self, draft: &Practice, loss: u32) {
        self.unstored.push(FirstTry::of(draft, Some(loss)));
    }

    /// What has been recorded shows in the history only after this.
    pub(super) fn store(&mut self, collection: &mut Collection<Stored>) {
        if self.unstored.is_empty() {
            return;
        }
        for first_try in self.unstored.drain(..) {
            collection.advance(
                &first_try.item_id(),
                first_try.progress(),
                Stored::FirstTry(FirstTryData::of(&first_try)),
            );
        }
        self.follow(collection);
    }

    /// Makes the history that of the collection. Only the tries that have changed are read again.
    pub(super) fn follow(&mut self, collection: &Collection<Stored>) {
        let mut known: HashMap<_, _> = self.first_tries.drain(..).collect();
        for kept in collection.oldest_first() {
            if let Stored::FirstTry(data) = kept.data {
                let first_try = known.remove(kept.key).or_else(|| data.read().ok());
                self.first_tries.extend(first_try.map(|first_try| (kept.key.into(), first_try)));
            }
        }
    }
}

/// The average of the last few losses, in tenths of a point.
pub(crate) fn recent_loss(losses: &[u32]) -> u32 {
    let recent = &losses[losses.len().saturating_sub(RECENT_DRAFTS)..];
    (recent.iter().sum::<u32>() + recent.len() as u32 / 2) / recent.len().max(1) as u32
}
