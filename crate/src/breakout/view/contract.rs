//! What crosses between Breakout and its panel.

use serde::{Deserialize, Serialize};

use crate::breakout::files::library::Keeping;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::terms::Mode;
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
    /// Opens it, which pauses play, or closes it and plays on. It ends a trial.
    Menu,
    Restart,
    Skip,
    /// The challenge, from its start.
    Retry,
    /// To the run at this place on the shelf.
    GoBack(usize),
    Campaign,
    DownloadLevel,
    /// The offer at this place.
    Choose(usize),
    NewRun,
    /// A gamepad's: how far it leans, from -1 to 1, and its main button.
    Stick(f64),
    Proceed,
    /// These three take a place in `Panel::sets`.
    PlaySet(usize),
    EditSet(usize),
    /// Or put it back.
    RemoveSet(usize),
    EditCampaign,
    EditBlank,
    Try,
    Undo,
    Redo,
    Editor(Tool),
}

/// Bricks and bonuses go by their letters in a level file, and `.` rubs out.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tool {
    Brick(char),
    Bonus(char),
    /// Each is switched on or off.
    Mirror,
    Fill,
    /// The level at this place in the set.
    Show(usize),
    Add,
    Duplicate,
    Remove,
    Earlier,
    Later,
    Title(String),
    Author(String),
    Name(String),
    Download,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Box<Panel>),
    /// The record to beat, which rises in the middle of a level.
    Best(u32),
    Legend(Vec<LegendEntry>),
    /// Every upgrade. Others name one by its place here.
    Cards(Vec<Card>),
    /// None while it isn't on show.
    Editor(Option<EditorPanel>),
    Readouts(Readouts),
    /// Apart from the readouts, so that the list isn't made anew for every brick.
    Effects(Vec<InForce>),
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
    /// A drawn run's offers, or its tally.
    Outcome,
    Editing,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    pub score: u32,
    pub lives: u32,
    pub multiplier: u32,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InForce {
    pub label: &'static str,
    pub is_good: bool,
    pub seconds_left: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Brick(char),
    Bonus(char),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub mode: Mode,
    pub paused: bool,
    pub has_ended: bool,
    pub is_record: bool,
    pub is_daily: bool,
    pub difficulty: Difficulty,
    /// Counted from 1.
    pub level: usize,
    pub title: String,
    pub author: String,
    /// Those that may be chosen, and the one on show.
    pub levels: Vec<LevelChoice>,
    pub level_count: usize,
    /// None for the campaign.
    pub set_name: Option<String>,
    /// On that set's file.
    pub notes: Vec<Diagnostic>,
    pub skip_voids_score: bool,
    pub score_is_void: bool,
    /// How a challenge stands.
    pub verdict: Option<String>,
    /// For where that has no room.
    pub brief_verdict: Option<String>,
    pub can_retry: bool,
    /// The link that challenges a friend.
    pub challenge: Option<String>,
    /// For each place on the shelf, a line about its run, if that is of this mode.
    pub set_aside: Vec<Option<String>>,
    pub sets: Vec<SetEntry>,
    pub offers: Vec<usize>,
    pub build: Vec<usize>,
    pub tally: Vec<Figure>,
    pub feats: Vec<FeatEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetEntry {
    pub name: String,
    pub summary: String,
    pub keeping: Keeping,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Card {
    pub name: &'static str,
    pub gain: &'static str,
    /// Empty for most.
    pub price: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Figure {
    pub label: &'static str,
    pub value: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FeatEntry {
    pub card: usize,
    pub task: String,
    pub reached: u32,
    pub goal: u32,
    /// This run has unlocked it.
    pub is_new: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EditorPanel {
    pub name: String,
    pub titles: Vec<String>,
    /// The level on show, counted from 0.
    pub at: usize,
    pub author: String,
    pub brush: Surface,
    pub is_mirrored: bool,
    pub fills: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_add: bool,
    pub warning: Option<String>,
    /// On the file that the set came from.
    pub notes: Vec<Diagnostic>,
    /// None for a level with nothing to break.
    pub link: Option<String>,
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
    /// Whether the legend lists it. The editor has them all.
    pub is_listed: bool,
}
