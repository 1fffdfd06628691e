//! What the panel is told of a draft: its advice, practice and the review. Seats count from 0.

use serde::Serialize;

use super::board::{Amount, Place};
use crate::catan::rules::advice::Score;
use crate::catan::rules::review::Grade;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pick {
    pub place: Place,
    /// The spot that it points to.
    pub road: usize,
    pub direction: String,
    /// None until the games have been played.
    pub odds: Option<Odds>,
    /// The earlier pick that it can't be told from.
    pub equal_to: Option<usize>,
    pub reason: String,
    /// The seat's other settlement, and the quick score of the two.
    pub partner: Option<Place>,
    pub score: Score,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pair {
    pub places: [Place; 2],
    pub score: Score,
}

/// A pair's cards in a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spread {
    pub pair: [usize; 2],
    pub are_neighbours: bool,
    pub unlucky: usize,
    pub typical: usize,
    pub lucky: usize,
    pub means: Vec<Amount>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Advice {
    pub reviewed_seat: usize,
    pub players: usize,
    /// None once the draft is over.
    pub seat: Option<usize>,
    /// Why no games are played.
    pub only_quick: Option<&'static str>,
    pub newest: Option<Placing>,
    pub placed: usize,
    pub picks: Vec<Pick>,
    pub pairs: Vec<Pair>,
    pub spread: Option<Spread>,
    pub robber: Option<usize>,
    pub tile_names: Vec<String>,
    pub spot_names: Vec<String>,
}

/// In tenths of a point.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Odds {
    pub win: u32,
    pub margin: u32,
}

/// For the workers, in place of any that they have.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Trials {
    pub ticket: u32,
    pub trials: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Studying {
    /// Of the games that are wanted.
    pub thousandths: u32,
    /// The draft is over, and its review waits for them.
    pub is_awaited: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoadChoice {
    pub towards: usize,
    pub direction: String,
    pub is_chosen: bool,
}

/// A settlement whose road can be turned.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Placing {
    pub place: Place,
    pub roads: Vec<RoadChoice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Practising {
    pub is_daily: bool,
    pub players: usize,
    pub seat: usize,
    /// None once the draft is over.
    pub to_move: Option<usize>,
    pub is_second: bool,
    pub placing: Option<Placing>,
    pub link: String,
    /// What a pick has cost over the latest so many first tries, in tenths of a point.
    pub recent_drafts: usize,
    pub recent_loss: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Alternative {
    pub place: Place,
    pub road: Option<String>,
    pub odds: Odds,
    pub reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Judged {
    pub grade: Grade,
    /// These two are in tenths of a point.
    pub cost: u32,
    pub margin: u32,
    pub own: Alternative,
    pub better: Option<Alternative>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reviewed {
    pub seat: usize,
    pub picks: Vec<Judged>,
    /// The pick that is on the board.
    pub focus: Option<usize>,
    pub chances: Vec<Odds>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatScore {
    pub points: u32,
    pub has_longest_road: bool,
    pub has_largest_army: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Watched {
    pub turn: usize,
    pub roll: Option<u8>,
    pub seats: Vec<SeatScore>,
    pub points_to_win: u32,
    pub winner: Option<usize>,
}
