//! The value of an opening, which is a seat's two settlements in their order. Its unit is that of the quick score.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{CARD, Hand, ROAD};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::spot_set::SpotSet;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::OpeningWeights;

#[derive(Clone, Copy)]
pub(crate) struct OpeningRater<'a> {
    pub scorer: &'a Scorer<'a>,
    pub lookup: &'a BoardLookup,
    pub weights: &'a OpeningWeights,
}

impl OpeningRater<'_> {
    /// The part of the value that doesn't depend on the other seats' picks.
    pub(crate) fn pair_value(&self, [first, second]: [Spot; 2]) -> i32 {
        let Self { scorer, lookup, weights } = self;
        let mut cards = Hand::NONE;
        let mut shared_pips = 0;
        for &tile in &lookup.spots[second].tiles {
            cards += lookup.tiles[tile].card;
            shared_pips += lookup.tiles[tile].pips * i32::from(lookup.spots[first].tiles.contains(&tile));
        }
        scorer.total_with(scorer.spot_holdings[first], second)
            + all_goods().map(|good| weights.per_card[good] * cards.count(good) as i32).sum::<i32>()
            + weights.road_in_hand * i32::from(cards.covers(ROAD))
            + weights.card_in_hand * i32::from(cards.covers(CARD))
            - weights.per_shared_pip * shared_pips
    }

    /// The part of the value that depends on where the rivals have built, once the draft is over.
    pub(crate) fn position_value(&self, spots: [Spot; 2], built: SpotSet, free: SpotSet) -> i32 {
        let Self { scorer, lookup, weights } = self;
        let own: SpotSet = spots.into_iter().collect();
        let rivals = built - own;
        let tiles = spots.iter().flat_map(|&spot| &lookup.spots[spot].tiles).map(|&tile| &lookup.tiles[tile]);
        let lone_pips: i32 = tiles.filter(|tile| (tile.corners & rivals).is_empty()).map(|tile| tile.pips).sum();
        let near = |spots: SpotSet| {
            spots.into_iter().fold(SpotSet::default(), |near, spot| near | lookup.spots[spot].two_away)
        };
        let room = (near(own) & free) - near(rivals);
        let richest = room.into_iter().map(|spot| scorer.spot_holdings[spot].total_pips()).max();
        weights.per_lone_pip * lone_pips + weights.per_pip_of_room * richest.unwrap_or(0)
    }
}
