//! The parts that the day's page and the bar have in common.

use super::contract::{LabelledLink, TryResult};
use super::words;
use crate::daily::files::link;
use crate::daily::rules::records::FirstTry;
use crate::daily::rules::round::Round;
use crate::engine::daily::day::Day;

pub(super) fn try_result(round: Round, first: FirstTry) -> TryResult {
    TryResult { score: words::score(round, first), stars: first.stars(), next_star: words::next_star(round, first) }
}

pub(super) fn link_to_round(label: impl Into<String>, day: Day, round: Round) -> LabelledLink {
    LabelledLink { label: label.into(), link: link::to_round(day, round) }
}

pub(super) fn link_to_day(label: impl Into<String>, day: Day) -> LabelledLink {
    LabelledLink { label: label.into(), link: link::to_day(day) }
}
