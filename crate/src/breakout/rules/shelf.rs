//! The runs that were set aside for others, to go back to.

use std::mem::discriminant;

use super::run::Run;

/// Of each source, as their scores can't be compared.
pub(crate) const MOST_SET_ASIDE: usize = 5;

/// Newest first.
#[derive(Default)]
pub(crate) struct Shelf(Vec<Run>);

impl Shelf {
    pub(crate) fn runs(&self) -> &[Run] {
        &self.0
    }

    /// On a full shelf it displaces the lowest score, and first among the lesser tries that restarts leave.
    pub(crate) fn put(&mut self, run: Run) {
        let source = discriminant(&run.terms.source);
        self.0.insert(0, run);
        let its_like = (1..self.0.len()).rev().filter(|&place| discriminant(&self.0[place].terms.source) == source);
        let is_best_try =
            |run: &Run| !self.0.iter().any(|other| other.terms.is_same_as(&run.terms) && other.score > run.score);
        let least = its_like.clone().min_by_key(|&place| (is_best_try(&self.0[place]), self.0[place].score));
        if let Some(place) = least.filter(|_| its_like.count() >= MOST_SET_ASIDE) {
            self.0.remove(place);
        }
    }

    pub(crate) fn take(&mut self, place: usize) -> Option<Run> {
        (place < self.0.len()).then(|| self.0.remove(place))
    }

    pub(crate) fn take_newest(&mut self, is_wanted: impl Fn(&Run) -> bool) -> Option<Run> {
        self.take(self.0.iter().position(is_wanted)?)
    }
}
