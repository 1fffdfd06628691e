//! Putting spots, tiles and picks in order of merit.

use std::cmp::Reverse;

/// Sorts by `score`, highest first. Equal scores keep their order, and each score is worked out once.
pub(crate) fn sort_best_first<T, Score: Into<i64>>(items: &mut [T], score: impl Fn(&T) -> Score) {
    items.sort_by_cached_key(|item| Reverse(score(item).into()));
}
