//! What the games say of the options of the seat to move.

use crate::catan::rules::board::Settlement;
use crate::catan::rules::simulation::search::{Candidate, Search};

pub(crate) struct Advice {
    /// Each option with its best road. The best comes first, and then the others that have had the most games.
    pub ranking: Vec<Candidate>,
    /// The option that the user has asked about, once its games are played.
    pub asked: Option<Candidate>,
}

impl Advice {
    /// The searches must be done. An option that is among the finalists has the same chance when it is asked about.
    pub(super) fn of(search: &Search, asked: Option<&Search>) -> Self {
        let finalists = search.finalists();
        let judged = asked.and_then(|asked| asked.finalists().first());
        let as_finalist = |judged: &Candidate| finalists.iter().find(|each| each.has_spots_of(&judged.picks));
        Self {
            ranking: search.ranking().into_iter().cloned().collect(),
            asked: judged.map(|judged| as_finalist(judged).unwrap_or(judged).clone()),
        }
    }

    pub(crate) fn best(&self) -> &Candidate {
        &self.ranking[0]
    }

    /// The result for the spots of these picks, if they have been tried.
    pub(crate) fn result_of(&self, picks: &[Settlement]) -> Option<&Candidate> {
        self.asked.iter().chain(&self.ranking).find(|candidate| candidate.has_spots_of(picks))
    }
}
