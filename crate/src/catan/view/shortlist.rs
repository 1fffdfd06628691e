//! The picks that the Draft tab shows, on the board and in the panel alike.

use super::scene::Scene;
use super::words::advice::PICK_LETTERS;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::simulation::search::{Candidate, spots_of};
use crate::catan::session::jobs::AnalysisJobs;

/// So many of the picks that did best in the games are listed, even if the quick suggestions missed them.
const BEST_ALWAYS_LISTED: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct ShownPick<'a> {
    /// None for a pick that is shown only because the user has asked about it.
    pub letter: Option<&'static str>,
    pub picks: &'a [Settlement],
    /// None until the games have been played.
    pub result: Option<&'a Candidate>,
}

impl ShownPick<'_> {
    pub(crate) fn has_spots_of(&self, picks: &[Settlement]) -> bool {
        spots_of(self.picks) == spots_of(picks)
    }
}

pub(crate) struct Shortlist<'a> {
    /// No pick moves or changes its letter when the games' results come.
    pub listed: Vec<ShownPick<'a>>,
    /// The best by the games, or until then the first suggestion.
    pub best: Option<ShownPick<'a>>,
    pub asked: Option<ShownPick<'a>>,
    /// The user has asked about one spot, which the pair that is shown for it settles second.
    pub is_asked_spot_second: bool,
}

impl<'a> Shortlist<'a> {
    pub(crate) fn of(scene: &'a Scene, jobs: &'a AnalysisJobs) -> Self {
        let advice = jobs.advice();
        let mut options: Vec<&[Settlement]> = scene.suggestions.iter().map(Vec::as_slice).collect();
        for found in advice.iter().flat_map(|advice| advice.ranking.iter().take(BEST_ALWAYS_LISTED)) {
            if !options.iter().any(|option| found.has_spots_of(option)) {
                options.push(&found.picks);
            }
        }
        let shown = |letter, picks: &'a [Settlement]| {
            let result = advice.and_then(|advice| advice.result_of(picks));
            ShownPick { letter, picks: result.map_or(picks, |result| &result.picks), result }
        };
        let listed: Vec<_> =
            options.into_iter().zip(PICK_LETTERS).map(|(picks, letter)| shown(Some(letter), picks)).collect();
        let find = |picks: &'a [Settlement]| {
            listed.iter().copied().find(|listed| listed.has_spots_of(picks)).unwrap_or_else(|| shown(None, picks))
        };
        let asked = match advice.and_then(|advice| advice.asked.as_ref()) {
            Some(judged) => Some(find(&judged.picks)),
            // A few games would give a first figure that the judging then changes.
            None => (!jobs.asked().is_empty()).then(|| ShownPick { result: None, ..find(jobs.asked()) }),
        };
        let is_asked_spot_second =
            matches!((jobs.asked(), asked), ([only], Some(shown)) if shown.picks[0].spot != only.spot);
        let best = advice.map(|advice| find(&advice.best().picks)).or(listed.first().copied());
        Self { listed, best, asked, is_asked_spot_second }
    }

    /// The pick whose reasons are given.
    pub(crate) fn explained(&self) -> Option<ShownPick<'a>> {
        self.asked.or(self.best)
    }
}
