//! The searches that are wanted now and some earlier ones, so that an undo or a second look plays no game twice.

use crate::catan::rules::simulation::playout::Wins;
use crate::catan::rules::simulation::search::{Search, SearchRequest};

const MOST_ENTRIES: usize = 40;

#[derive(Default)]
pub(super) struct SearchCache {
    /// The least recently wanted search comes first, and the last `wanted` entries are those that are wanted now.
    entries: Vec<(SearchRequest, Search)>,
    wanted: usize,
}

impl SearchCache {
    /// Sets the searches that are wanted, in the order in which they are worked on.
    pub(super) fn want(&mut self, requests: Vec<SearchRequest>) {
        self.wanted = requests.len();
        for request in requests {
            let cached = self.entries.iter().position(|(asked, _)| *asked == request);
            let search = cached.map_or_else(|| request.start(), |index| self.entries.remove(index).1);
            self.entries.push((request, search));
        }
        while self.entries.len() > MOST_ENTRIES {
            self.entries.remove(0);
        }
    }

    fn wanted(&self) -> impl Iterator<Item = &Search> {
        self.entries[self.entries.len() - self.wanted..].iter().map(|(_, search)| search)
    }

    pub(super) fn pending(&self) -> Option<&Search> {
        self.wanted().find(|search| !search.is_done())
    }

    /// The wanted searches in their order, once all of them are done.
    pub(super) fn finished(&self) -> Option<Vec<&Search>> {
        (self.wanted > 0 && self.pending().is_none()).then(|| self.wanted().collect())
    }

    /// The share of the wanted games that has been played, in thousandths.
    pub(super) fn progress(&self) -> u32 {
        let sum = |games: fn(&Search) -> u32| self.wanted().map(games).sum::<u32>();
        1000 * sum(Search::games_played) / sum(Search::budget).max(1)
    }

    /// Passes a round's results to the pending search. Returns whether it accepted them.
    pub(super) fn add_results(&mut self, results: &[Wins]) -> bool {
        let first = self.entries.len() - self.wanted;
        let pending = self.entries[first..].iter_mut().find(|(_, search)| !search.is_done());
        pending.is_some_and(|(_, search)| search.add_results(results))
    }
}
