//! What crosses between the puzzle and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;
use crate::puzzle::rules::placement::Piece;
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
    pub placed: Vec<Piece>,
    pub has_withheld_pieces: bool,
    pub can_run: bool,
    pub hint: &'static str,
    pub time_left: String,
    /// What the drawn world has delivered so far.
    pub delivered: u64,
    /// What the valley delivers with no pieces.
    pub baseline: u32,
    pub par: Option<u32>,
    /// Says what is being watched, and the result once the player's run has been seen.
    pub caption: String,
    /// The query of a link to this valley, without the pieces.
    pub link: String,
}
