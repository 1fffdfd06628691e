//! The player's first tries at practice boards, and what the finished ones cost.

use crate::catan::files::stored::contents::{PracticeResult, Stored, fingerprint};
use crate::catan::rules::practice::Practice;

/// The average loss is taken over this many drafts.
pub(crate) const RECENT_DRAFTS: usize = 10;
const MOST_FIRST_TRIES: usize = 8;

#[derive(Default)]
pub(crate) struct PracticeHistory {
    /// The latest first tries, finished or not. Both lists have their oldest item first.
    first_tries: Vec<Practice>,
    results: Vec<PracticeResult>,
    /// The last of `first_tries` has yet to reach storage.
    has_unstored_try: bool,
}

/// Whether two drafts are on the same board and from the same seat.
fn is_same_setup(a: &Practice, b: &Practice) -> bool {
    a.seat == b.seat
        && a.board.players == b.board.players
        && a.board.faces == b.board.faces
        && a.board.harbours == b.board.harbours
        && a.board.layout == b.board.layout
}

impl PracticeHistory {
    pub(super) fn new(first_tries: Vec<Practice>, results: Vec<PracticeResult>) -> Self {
        Self { first_tries, results, has_unstored_try: false }
    }

    pub(super) fn first_tries(&self) -> &[Practice] {
        &self.first_tries
    }

    pub(crate) fn results(&self) -> &[PracticeResult] {
        &self.results
    }

    /// What the first try at this board and seat cost, once it has been reviewed.
    pub(super) fn loss_of(&self, practice: &Practice) -> Option<u32> {
        let wanted = fingerprint(practice);
        self.results.iter().find(|result| result.fingerprint == wanted).map(|result| result.loss)
    }

    /// Whether a first try has passed through this position, so that its picks are the player's own.
    pub(super) fn has_first_try_through(&self, practice: &Practice) -> bool {
        let begins_alike = |tried: &Practice| tried.board.settled.starts_with(&practice.board.settled);
        self.first_tries.iter().any(|tried| is_same_setup(tried, practice) && begins_alike(tried))
    }

    pub(crate) fn has_result(&self, practice: &Practice) -> bool {
        self.loss_of(practice).is_some()
    }

    /// The average loss as it stood after the first `count` results, in tenths of a point.
    pub(crate) fn recent_loss(&self, count: usize) -> u32 {
        let recent = &self.results[count.saturating_sub(RECENT_DRAFTS)..count];
        (recent.iter().map(|result| result.loss).sum::<u32>() + recent.len() as u32 / 2) / recent.len().max(1) as u32
    }

    pub(super) fn record_result(&mut self, practice: &Practice, loss: u32) {
        self.results.push(PracticeResult { fingerprint: fingerprint(practice), loss });
    }

    pub(super) fn record_first_try(&mut self, practice: &Practice) {
        self.push_first_try(practice.clone());
        self.has_unstored_try = true;
    }

    /// The latest first try, if it is unfinished. The Daily's draft is left out, because it has its own link.
    pub(super) fn unfinished(&self) -> Option<Practice> {
        let latest = self.first_tries.iter().rfind(|practice| !practice.is_daily())?;
        (!self.has_result(latest)).then(|| latest.clone())
    }

    /// The draft that a link to the Daily's board opens. Until the first try is reviewed, no link may take back one
    /// of its picks or show a friend's. After that, a link without picks brings back the first try.
    pub(super) fn daily_to_open(&self, linked: Practice) -> Practice {
        let first_try = self.first_tries.iter().find(|practice| practice.seed == linked.seed && practice.is_daily());
        if self.has_result(first_try.unwrap_or(&linked)) && !linked.board.settled.is_empty() {
            return linked;
        }
        first_try.cloned().unwrap_or_else(|| linked.at_start())
    }

    /// Adds newer tries and results, which replace those for the same boards.
    pub(super) fn append(&mut self, first_tries: Vec<Practice>, results: Vec<PracticeResult>) {
        self.remove_results_for_same_boards(&results);
        self.results.extend(results);
        for practice in first_tries {
            self.push_first_try(practice);
        }
    }

    /// Takes in what another tab has stored, and keeps what this tab has yet to store.
    pub(super) fn merge(&mut self, stored: &Stored) {
        self.remove_results_for_same_boards(&stored.results);
        self.results = [&stored.results[..], &self.results].concat();
        let unstored = self.first_tries.pop().filter(|_| self.has_unstored_try);
        self.first_tries = stored.first_tries.clone();
        if let Some(practice) = unstored {
            self.push_first_try(practice);
        }
    }

    pub(super) fn note_stored(&mut self) {
        self.has_unstored_try = false;
    }

    fn remove_results_for_same_boards(&mut self, others: &[PracticeResult]) {
        self.results.retain(|result| others.iter().all(|other| other.fingerprint != result.fingerprint));
    }

    /// Adds a first try as the latest, in place of any earlier state of the same board and seat.
    fn push_first_try(&mut self, practice: Practice) {
        self.first_tries.retain(|earlier| !is_same_setup(earlier, &practice));
        if self.first_tries.len() >= MOST_FIRST_TRIES {
            self.first_tries.remove(0);
        }
        self.first_tries.push(practice);
    }
}
