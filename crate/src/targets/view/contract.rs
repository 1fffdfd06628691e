//! What crosses between Targets and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;
use crate::targets::rules::challenge::Standing;
use crate::targets::rules::mode::Mode;
use crate::targets::rules::play::Phase;
use crate::targets::rules::summary::Summary;

pub(crate) struct Page;
pub(crate) type Out = Outbox<Page>;

impl Contract for Page {
    type Command = Command;
    type View = View;
    type Surface = Surface;
    type Stored = String;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Mode(Mode),
    /// To the `Waiting` round with this id.
    GoBack(u64),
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
    Minimap,
    Aim,
    History,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub phase: Phase,
    pub mode: Mode,
    pub scrolls: bool,
    pub best: Option<u32>,
    pub score_to_beat: Option<u32>,
    pub standing: Option<Standing>,
    /// Whether a link makes every round the same.
    pub is_fixed: bool,
    pub waiting: Vec<Waiting>,
    /// These three are of the last round to end.
    pub summary: Option<Summary>,
    pub is_new_best: bool,
    pub challenge: Option<String>,
}

/// An unfinished round.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Waiting {
    pub id: u64,
    pub mode: Mode,
    pub score: u32,
    pub seconds_left: u32,
}
