//! What the games say of the options of the seat to move.

use crate::catan::rules::board::Settlement;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::simulation::search::{Candidate, Search};

pub(crate) struct Advice {
    /// Each option with its best road. The best comes first, and then the others that have had the most games.
    pub ranking: Vec<Candidate>,
    /// The option that the user has asked about, once its games are played.
    pub asked: Option<Candidate>,
}

impl Advice {
    /// `asked` is what the user has asked about, and the search that judges it. The searches must be done. The chances that
    /// `earlier` questions have sharpened are kept.
    pub(super) fn of(search: &Search, asked: Option<(&[Settlement], &Search)>, earlier: Option<Self>) -> Self {
        let asked = asked.and_then(|(picks, judging)| Some(answer(picks, judging.finalists().first()?, search)));
        let mut ranking = earlier.map_or_else(|| search.ranking().into_iter().cloned().collect(), |it| it.ranking);
        if let Some(asked) = asked
            && let Some(ranked) = ranking.iter_mut().find(|ranked| ranked.has_spots_of(&asked.picks))
        {
            *ranked = asked.clone();
        }
        Self { ranking, asked: asked.cloned() }
    }

    /// The best road from this spot, if the option that was asked about has the spot.
    pub(crate) fn asked_road(&self, spot: Spot) -> Option<Spot> {
        self.asked.as_ref()?.picks.iter().find(|pick| pick.spot == spot)?.road
    }

    pub(crate) fn best(&self) -> &Candidate {
        &self.ranking[0]
    }

    /// The result for the spots of these picks, if they have been tried.
    pub(crate) fn result_of(&self, picks: &[Settlement]) -> Option<&Candidate> {
        self.asked.iter().chain(&self.ranking).find(|candidate| candidate.has_spots_of(picks))
    }
}

/// A finalist answers for itself, so that it has one chance, and for a spot of its pair that did no better otherwise.
fn answer<'a>(asked: &[Settlement], judged: &'a Candidate, search: &'a Search) -> &'a Candidate {
    let answers = |finalist: &&Candidate| {
        let has_asked_spots = asked.iter().all(|asked| finalist.picks.iter().any(|pick| pick.spot == asked.spot));
        finalist.has_spots_of(&judged.picks) || has_asked_spots && finalist.chance().share() >= judged.chance().share()
    };
    search.finalists().iter().find(answers).unwrap_or(judged)
}
