//! The views of a draft: its advice, practice, the review and a replay.

use serde::Serialize;

use super::board::SpotLabel;
use crate::catan::files::batch::BatchMessage;
use crate::catan::rules::ids::{Seat, Spot, Tile};
use crate::catan::rules::score::scorer::Score;
use crate::catan::rules::simulation::review::Grade;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AdviceView {
    pub players: usize,
    /// The number of settlements on the board.
    pub placed: usize,
    pub is_drafting: bool,
    /// Says whose turn it is.
    pub turn: String,
    /// Says how the picks are ranked.
    pub basis: Option<&'static str>,
    pub last_road: Option<RoadPicker>,
    pub picks: Vec<PickItem>,
    pub pairs: Vec<PairItem>,
    pub spread: Option<Spread>,
    pub robber: Option<Tile>,
    /// Whether the draft is over and can be reviewed, so that a seat can be chosen.
    pub can_review: bool,
    pub reviewed_seat: Seat,
    pub seat_names: Vec<String>,
    pub tile_names: Vec<String>,
    pub spot_names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PickItem {
    pub letter: &'static str,
    pub label: SpotLabel,
    /// The spot that the pick's road points to.
    pub road: Spot,
    pub road_phrase: String,
    /// None until the games have been played.
    pub odds: Option<Odds>,
    /// Names the earlier pick that this one can't be told from.
    pub tie_note: Option<String>,
    pub reason: String,
    /// The quick score of this pick together with the seat's other settlement, which `score_note` names.
    pub score: Score,
    pub score_note: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PairItem {
    pub pair: [Spot; 2],
    pub name: String,
    pub score: Score,
}

/// The cards that a pair of spots collects in a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spread {
    pub pair: [Spot; 2],
    pub summary: String,
}

/// A chance to win and its margin, in tenths of a percentage point.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Odds {
    pub win: u32,
    pub margin: u32,
}

/// A round of batches for the workers. It replaces any round that they are playing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Batches {
    pub round_id: u32,
    pub batches: Vec<BatchMessage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JobProgress {
    /// The share of the needed games that has been played.
    pub thousandths: u32,
    pub is_review_awaited: bool,
}

/// A settlement whose road can be turned.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoadPicker {
    pub spot_name: String,
    /// The possible roads, from left to right.
    pub roads: Vec<RoadChoice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoadChoice {
    pub towards: Spot,
    pub arrow: &'static str,
    pub name: String,
    pub is_chosen: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PracticeView {
    pub is_daily: bool,
    pub players: usize,
    pub seat: Seat,
    pub seating: String,
    /// Says whose picks came with the link. None if all of the seat's picks are the player's own.
    pub linked_note: Option<&'static str>,
    /// Says whose turn it is. None once the draft is over.
    pub prompt: Option<String>,
    /// Whether it is the player's turn, and they have yet to choose a spot.
    pub needs_spot: bool,
    pub pending: Option<RoadPicker>,
    pub can_place: bool,
    pub link: String,
    /// Says what a pick has cost over the latest first tries. None before the first result.
    pub recent_loss: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewView {
    pub seat: Seat,
    pub picks: Vec<ReviewedPick>,
    /// The index of the pick that the board shows. None during a replay.
    pub focus: Option<usize>,
    pub chances: Vec<SeatChance>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewedPick {
    pub name: &'static str,
    pub grade: Grade,
    pub grade_label: String,
    /// Says how much winning chance the pick gave away.
    pub cost: String,
    pub own: Alternative,
    pub better: Option<Alternative>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Alternative {
    pub title: &'static str,
    pub label: SpotLabel,
    pub road_phrase: Option<String>,
    pub odds: Odds,
    pub reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatChance {
    pub name: String,
    pub odds: Odds,
    /// The length of the seat's bar, from 0 to 1.
    pub bar: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReplayView {
    pub heading: String,
    pub seats: Vec<SeatScore>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatScore {
    pub name: String,
    pub points: u32,
    /// Names the longest road and the largest army, if the seat holds them.
    pub awards: String,
    /// The length of the seat's bar, which is 1 at the points that win.
    pub bar: f64,
}
