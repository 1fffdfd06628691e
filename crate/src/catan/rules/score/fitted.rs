//! Written by `make fit`.

use super::weights::{OpeningWeights, ScoreWeights, Tactics, Weights};

pub(crate) static FITTED: Weights = Weights {
    score: ScoreWeights {
        per_pip: [77, 84, 110, 107, 122],
        per_good: [147, 118, 144, 243, 387],
        per_number: 0,
        per_scarce_pip: 69,
        per_road_pair: 77,
        per_city_pair: 76,
        per_spare_pip: 10,
        per_pip_at_own_harbour: 66,
        per_pip_at_any_harbour: 13,
    },
    opening: OpeningWeights {
        per_card: [167, 160, 189, 134, 179],
        road_in_hand: 140,
        card_in_hand: 0,
        per_shared_pip: 110,
        per_lone_pip: 33,
        per_pip_of_room: 21,
    },
    tactics: Tactics {
        city: 1393,
        settlement: 1587,
        card: 377,
        army: 945,
        longest_road: 1695,
        road_defence: 143,
        per_pip_gained: 156,
        harbours: 94,
        variety: 136,
        distance_factor: 58,
        behind_factor: 76,
        race_factor: 341,
        card_delay: 37,
        early_purchase: 48,
        monopoly_minimum: 57,
    },
};
