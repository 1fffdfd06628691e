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
    /// Opens it, which pauses play, or closes it and plays on.
    Menu,
    Restart,
    Skip,
    /// The challenge, from its start.
    Retry,
    /// To the run at this place in `Panel::set_aside`.
    GoBack(usize),
    Campaign,
    DownloadLevel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Panel),
    /// The campaign's record at this difficulty, which rises in the middle of a level.
    Best(u32),
    Legend(Vec<LegendEntry>),
    Readouts(Readouts),
    Stage(Stage),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// Before a level's first serve, or after its end.
    Between,
    Playing,
    Menu,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    pub score: u32,
    pub lives: u32,
    pub multiplier: u32,
    pub effects: Vec<InForce>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InForce {
    pub label: &'static str,
    pub is_good: bool,
    pub seconds_left: u32,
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

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OpenedSet {
    pub file_name: String,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub paused: bool,
    pub difficulty: Difficulty,
    /// Counted from 1.
    pub level: usize,
    pub title: String,
    pub author: String,
    /// Those that may be chosen, and the one on show.
    pub levels: Vec<LevelChoice>,
    pub level_count: usize,
    /// None for the campaign.
    pub opened: Option<OpenedSet>,
    pub can_skip: bool,
    pub skip_voids_score: bool,
    pub score_is_void: bool,
    /// How a challenge stands.
    pub verdict: Option<String>,
    /// For where that has no room.
    pub brief_verdict: Option<String>,
    pub can_retry: bool,
    /// The link that challenges a friend.
    pub challenge: Option<String>,
    /// A line for each run to go back to.
    pub set_aside: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LevelChoice {
    /// Counted from 1.
    pub number: usize,
    pub title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LegendEntry {
    pub icon: Surface,
    pub meaning: String,
}
