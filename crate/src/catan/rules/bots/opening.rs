//! How a bot places in the draft.

use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::pieces::Pieces;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::spot_set::SpotSet;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::rules::score::scorer::{Holdings, Scorer};
use crate::catan::rules::score::weights::Weights;

/// A bot adds up to this much to each spot's score at random, because people's tastes differ too.
pub(crate) const DRAFT_NOISE: u32 = 200;

/// All that a bot knows before a game.
pub(crate) struct BotConfig<'a> {
    pub scorer: Scorer<'a>,
    pub weights: &'a Weights,
    /// The spots by their scores alone, best first.
    ranking: Vec<Spot>,
}

impl<'a> BotConfig<'a> {
    pub(crate) fn new(scorer: Scorer<'a>, weights: &'a Weights) -> Self {
        let mut ranking: Vec<_> = scorer.board.layout.all_spots().collect();
        sort_best_first(&mut ranking, |&spot| scorer.total_with(Holdings::default(), spot));
        Self { scorer, weights, ranking }
    }

    pub(crate) fn choose_spot(&self, free: SpotSet, holdings: Holdings, noise: u32, rng: &mut GameRng) -> Option<Spot> {
        free.into_iter().max_by_key(|&spot| self.scorer.total_with(holdings, spot) + rng.draw(noise) as i32)
    }

    /// Points the road at what is likely to be left after the picks still to come. `holdings` includes `spot`.
    pub(crate) fn choose_road(
        &self,
        spot: Spot,
        holdings: Holdings,
        to_come: usize,
        pieces: &Pieces,
        lookup: &BoardLookup,
    ) -> Spot {
        let mut left = pieces.free - lookup.spots[spot].around;
        let mut built = pieces.built;
        let mut ranking = self.ranking.iter();
        for _ in 0..to_come {
            let Some(&taken) = ranking.find(|&&spot| left.contains(spot)) else { break };
            left = left - lookup.spots[taken].around;
            built.insert(taken);
        }
        let road = self.scorer.road(spot, holdings, |spot| built.contains(spot), |spot| left.contains(spot));
        road.map_or(self.scorer.board.layout.spots[spot].neighbours[0], |road| road.towards)
    }
}
