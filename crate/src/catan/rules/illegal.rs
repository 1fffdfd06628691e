//! The reasons for which an action on a board is refused.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IllegalAction {
    DraftIsOver,
    NotYourTurn,
    TooNearASettlement,
    RoadLeadsElsewhere,
    NoSuchSpot,
    NoSuchBoard,
    PairOfOneSpot,
    NumberOnDesert,
    RollsOutOfRange,
    SpiralNeedsOfficialBoard,
    SpiralNeedsCorner,
    SpiralNeedsDeserts(usize),
    NoDealKeepsRedsApart,
    NoDealIsBalanced,
}
