//! What crosses between Targets and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::device::Device;
use crate::engine::outbox::Outbox;
use crate::targets::rules::mode::{Mode, Tuning};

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
    /// Of the drill on show. None is its standard round.
    Tune(Option<Tuning>),
    Pause,
    Resume,
    /// A drill, in mid-round too.
    Restart,
    /// To the `Waiting` round with this id.
    GoBack(u64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Box<Panel>),
    Readouts(Readouts),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Minimap,
    Aim,
    Times,
    History,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Start,
    Playing,
    Paused,
    /// Over, but too soon for buttons.
    Ending,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub stage: Stage,
    pub mode: Mode,
    pub name: String,
    pub scrolls: bool,
    /// None in an arena.
    pub tuning: Option<Tuning>,
    /// The link to a custom round.
    pub custom: Option<String>,
    /// Whose records are on show.
    pub device: Device,
    pub best: Option<String>,
    pub score_to_beat: Option<String>,
    pub is_beaten: bool,
    pub verdict: Option<String>,
    /// Whether a link makes every round the same.
    pub is_fixed: bool,
    pub is_daily: bool,
    pub waiting: Vec<Waiting>,
    /// Of the last round to end.
    pub results: Option<Results>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    pub seconds_left: u32,
    pub score: String,
    pub streak: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Results {
    pub score: String,
    pub is_new_best: bool,
    pub figures: Vec<Figure>,
    pub remarks: Vec<String>,
    /// The link that challenges a friend.
    pub challenge: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Figure {
    pub name: &'static str,
    pub value: Option<String>,
    /// Over the player's earlier rounds.
    pub usual: Option<String>,
    pub change: Option<Change>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Better,
    Worse,
}

/// An unfinished round.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Waiting {
    pub id: u64,
    pub mode: Mode,
    pub summary: String,
}
