//! Written by `make fit`.

use super::weights::{OpeningWeights, ScoreWeights, Tactics, Weights};

pub(crate) static FITTED: Weights = Weights {
    score: ScoreWeights {
        per_pip: [84, 87, 113, 100, 116],
        per_good: [102, 77, 58, 195, 281],
        per_number: 0,
        per_scarce_pip: 44,
        per_road_pair: 51,
        per_city_pair: 61,
        per_spare_pip: 5,
        per_pip_at_own_harbour: 41,
        per_pip_at_any_harbour: 9,
    },
    opening: OpeningWeights {
        per_card: [116, 111, 161, 103, 146],
        road_in_hand: 106,
        card_in_hand: 25,
        per_shared_pip: 75,
        per_lone_pip: 25,
        per_pip_of_room: 17,
    },
    tactics: Tactics {
        city: 1920,
        settlement: 1784,
        card: 529,
        army: 652,
        longest_road: 1647,
        road_defence: 165,
        per_pip_gained: 221,
        harbours: 101,
        variety: 105,
        distance_factor: 60,
        behind_factor: 80,
        race_factor: 325,
        card_delay: 42,
        early_purchase: 45,
        leader_bias: 68,
        monopoly_minimum: 56,
    },
};
