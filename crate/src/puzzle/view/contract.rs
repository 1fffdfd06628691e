//! What crosses between the puzzle and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;
use crate::puzzle::rules::piece::Piece;
use crate::puzzle::session::Phase;

pub(crate) struct PuzzleContract;
pub(crate) type Out = Outbox<PuzzleContract>;

impl Contract for PuzzleContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Choose(Piece),
    PlaceWithheldPieces,
    Run,
    Skip,
    Again,
    WatchPar,
    NewValley,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Panel),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Piece(Piece),
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub phase: Phase,
    pub chosen: Piece,
    pub pieces: Vec<PieceEntry>,
    pub has_withheld_pieces: bool,
    pub can_run: bool,
    pub hint: &'static str,
    pub time_left: String,
    pub rules: &'static str,
    pub score_label: &'static str,
    /// What the player's world has scored so far.
    pub score: u32,
    /// What the valley scores with no pieces.
    pub baseline: u32,
    pub par: Option<u32>,
    /// Says what is being watched, and the result once the player's run has been seen.
    pub caption: String,
    /// The query of a link to this valley, without the pieces.
    pub link: String,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PieceEntry {
    pub piece: Piece,
    pub label: &'static str,
    pub is_placed: bool,
}
