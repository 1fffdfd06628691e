//! The searches that are wanted now and some earlier ones, so that an undo or a second look plays no game twice.

use crate::catan::rules::simulation::search::{DEFAULT_GAMES, Search, SearchRequest};
use crate::catan::rules::simulation::tally::Tally;

const MOST_ENTRIES: usize = 40;

#[derive(Default)]
pub(super) struct SearchCache {
    /// The least recently wanted search comes first.
    entries: Vec<(SearchRequest, Search)>,
}

impl SearchCache {
    /// Starts the searches that aren't cached. The other methods take only requests that were wanted lately.
    pub(super) fn want(&mut self, requests: &[SearchRequest]) {
        for request in requests {
            let cached = self.index_of(request).map(|index| self.entries.remove(index).1);
            let search = cached.unwrap_or_else(|| Search::new(request, DEFAULT_GAMES));
            self.entries.push((request.clone(), search));
        }
        self.entries.drain(..self.entries.len().saturating_sub(MOST_ENTRIES));
    }

    fn index_of(&self, request: &SearchRequest) -> Option<usize> {
        self.entries.iter().rposition(|(asked, _)| asked == request)
    }

    fn searches(&self, requests: &[SearchRequest]) -> impl Iterator<Item = &Search> {
        requests.iter().filter_map(|request| Some(&self.entries[self.index_of(request)?].1))
    }

    /// The first of these searches that has games left to play.
    pub(super) fn pending(&self, requests: &[SearchRequest]) -> Option<&Search> {
        self.searches(requests).find(|search| !search.is_done())
    }

    /// The searches in their order, once all of them are done.
    pub(super) fn finished(&self, requests: &[SearchRequest]) -> Option<Vec<&Search>> {
        (!requests.is_empty() && self.pending(requests).is_none()).then(|| self.searches(requests).collect())
    }

    /// The share of these searches' games that has been played, in thousandths.
    pub(super) fn progress(&self, requests: &[SearchRequest]) -> u32 {
        let sum = |games: fn(&Search) -> u32| self.searches(requests).map(games).sum::<u32>();
        1000 * sum(Search::games_played) / sum(Search::games_expected).max(1)
    }

    /// Passes a round's results to the pending search. Returns whether it accepted them.
    pub(super) fn add_results(&mut self, requests: &[SearchRequest], results: &[Tally]) -> bool {
        let mut indexes = requests.iter().filter_map(|request| self.index_of(request));
        let pending = indexes.find(|&index| !self.entries[index].1.is_done());
        pending.is_some_and(|index| self.entries[index].1.add_results(results))
    }
}
