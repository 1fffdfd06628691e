//! What crosses between the puzzle and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;
use crate::puzzle::rules::placing::Piece;
use crate::puzzle::rules::play::Phase;

pub(crate) struct Page;
pub(crate) type Out = Outbox<Page>;

impl Contract for Page {
    type Command = Command;
    type View = View;
    type Surface = Surface;
    /// Nothing is: the pieces are in the address.
    type Stored = ();
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Take(Piece),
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
    pub in_hand: Piece,
    pub placed: Vec<Piece>,
    pub can_run: bool,
    pub hint: &'static str,
    pub time_left: String,
    /// So far, in the world on show.
    pub delivered: u64,
    pub unaided: u32,
    pub par: Option<u32>,
    /// Once the player's shift has been seen.
    pub verdict: Option<String>,
    pub shows_par: bool,
    /// To this valley, without the pieces.
    pub link: String,
}
