//! What crosses between Breakout and its panel.

use serde::{Deserialize, Serialize};

use crate::breakout::rules::difficulty::Difficulty;
use crate::engine::contract::Contract;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::outbox::Outbox;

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
    /// Counted from 1.
    Level(usize),
    Difficulty(Difficulty),
    Restart,
    Skip,
    Campaign,
    DownloadLevel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Panel),
    Legend(Vec<LegendEntry>),
}

/// Bricks and bonuses go by their letters in a level file.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Brick(char),
    Bonus(char),
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OpenedSet {
    pub file_name: String,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub can_pause: bool,
    pub paused: bool,
    pub difficulty: Difficulty,
    /// Counted from 1.
    pub level: usize,
    pub author: String,
    /// Of the levels that may be chosen.
    pub titles: Vec<String>,
    pub level_count: usize,
    /// None for the campaign.
    pub opened: Option<OpenedSet>,
    pub best: u32,
    pub score_to_beat: Option<u32>,
    /// The score, once it has settled a challenge.
    pub result: Option<u32>,
    pub challenge: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LegendEntry {
    pub icon: Surface,
    pub meaning: String,
}
