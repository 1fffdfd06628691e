//! The numbers behind the quick score, the draft and the bots. `make fit` finds their values, which are in `fitted.rs`.

/// The weights of the quick score, in hundredths of a pip.
#[derive(Clone, Debug)]
pub(crate) struct ScoreWeights {
    /// The worth of a pip of each good.
    pub per_pip: [i32; 5],
    /// The worth of having any of each good.
    pub per_good: [i32; 5],
    pub per_number: i32,
    /// The bonus for a pip of a good that is half as plentiful as the average, or scarcer.
    pub per_scarce_pip: i32,
    /// The bonus for a pip of brick that is matched by one of forest.
    pub per_road_pair: i32,
    /// The bonus for a pip of ore that is matched by one of wheat.
    pub per_city_pair: i32,
    /// The penalty for each pip of one good beyond five.
    pub per_spare_pip: i32,
    pub per_pip_at_own_harbour: i32,
    pub per_pip_at_any_harbour: i32,
}

/// What the value of a whole opening adds to its quick score, in the same unit.
#[derive(Clone, Debug)]
pub(crate) struct OpeningWeights {
    /// The worth of a starting card of each good. The second settlement brings them.
    pub per_card: [i32; 5],
    /// The bonus for starting cards that pay for a road.
    pub road_in_hand: i32,
    /// The bonus for starting cards that pay for a development card.
    pub card_in_hand: i32,
    /// The penalty for each pip of a tile that both settlements touch, where the robber blocks two at once.
    pub per_shared_pip: i32,
    /// The bonus for each pip of a tile that no rival touches, which the robber visits less.
    pub per_lone_pip: i32,
    /// The bonus for each pip of the richest free spot that is two roads away, and further from every rival.
    pub per_pip_of_room: i32,
}

/// How a bot plays after the draft. It goes for what is worth the most for the time that it takes, so only the ratios
/// of the worths matter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tactics {
    pub city: i32,
    pub settlement: i32,
    pub card: i32,
    /// This is added to a development card's worth while the largest army is within reach.
    pub army: i32,
    pub longest_road: i32,
    /// The worth of a road that keeps the longest road from a close rival.
    pub road_defence: i32,
    /// This is added to a building's worth for each pip that it gains. It shrinks to nothing as the game nears its end.
    pub per_pip_gained: i32,
    /// How much a harbour counts towards a spot's worth, in percent.
    pub harbours: i32,
    /// How much a new good or number counts towards a spot's worth, in percent.
    pub variety: i32,
    /// The percentage of a spot's worth that is left for each road that it needs.
    pub distance_factor: i32,
    /// The percentage of a spot's worth that is left if a rival's roads are nearer to it.
    pub behind_factor: i32,
    /// The percentage of its worth that a spot has while the bot leads a race for it, or is level.
    pub race_factor: i32,
    /// The time that each card of a goal's cost adds, even one that is in hand, in hundredths of a roll.
    pub card_delay: i32,
    /// The percentage of the best goal's priority that another purchase must reach to be made first.
    pub early_purchase: i32,
    /// How many cards of a good the others must hold before a monopoly is played, in tenths of a card.
    pub monopoly_minimum: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub score: ScoreWeights,
    pub opening: OpeningWeights,
    pub tactics: Tactics,
}
