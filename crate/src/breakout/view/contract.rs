//! What crosses between Breakout and its panel.

use serde::{Deserialize, Serialize};

use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::runs::setup::Mode;
use crate::breakout::session::autosave::ResultIndex;
use crate::breakout::session::level_sets::SetIndex;
use crate::breakout::session::page_phase::PagePhase;
use crate::breakout::session::suspended_runs::SuspendedIndex;
use crate::engine::contract::Contract;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::outbox::Outbox;

pub(crate) struct BreakoutContract;
pub(crate) type Out = Outbox<BreakoutContract>;

impl Contract for BreakoutContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    /// Starts a run at the level with this number.
    Level(usize),
    Difficulty(Difficulty),
    /// Opens the menu and pauses, or closes it and plays on. In a playtest it returns to the editor.
    Menu,
    Restart,
    Skip,
    /// Starts the current run again from where it began.
    Retry,
    GoBack(SuspendedIndex),
    ShowResult(ResultIndex),
    Campaign,
    DownloadLevel,
    /// Takes the upgrade at this index among the offers.
    Choose(usize),
    NewRun,
    /// Starts a new run at this rank.
    Rank(usize),
    /// Goes on from a won run, without an end.
    GoOn,
    /// How far a gamepad's stick leans, from -1 to 1.
    Stick(f64),
    /// A gamepad's main button, which serves or goes on from a message.
    Proceed,
    PlaySet(SetIndex),
    EditSet(SetIndex),
    /// Removes a set, or puts a removed one back.
    RemoveSet(SetIndex),
    EditCampaign,
    EditBlank,
    Playtest,
    Undo,
    Redo,
    Editor(Tool),
}

/// Bricks and bonuses are named by their letters in a level file, and `.` is the eraser.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tool {
    Brick(char),
    Bonus(char),
    /// A palette's tab, which takes up the brush that was last used from it.
    Bricks,
    Bonuses,
    /// Mirror and fill are each switched on or off.
    Mirror,
    Fill,
    /// Shows the level with this index.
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
    /// The record to beat, which for an endless run is a depth. It is sent separately from the panel, as it rises in the middle of a level.
    Best(u32),
    Legend(Vec<LegendEntry>),
    /// Every upgrade. Other views name an upgrade by its index in this list.
    Upgrades(Vec<UpgradeCard>),
    /// None once the editor has closed.
    Editor(Option<Box<EditorPanel>>),
    Readouts(Readouts),
    /// These are sent separately from the readouts, so that their list isn't rebuilt for every brick.
    ActiveBonuses(Vec<ActiveBonusEntry>),
    MenuLabel(&'static str),
    Phase(PagePhase),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Brick(char),
    Bonus(char),
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    pub score: u32,
    pub lives: u32,
    /// The score's multiplier, while it is above one.
    pub combo: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ActiveBonusEntry {
    /// The bonus's name and the seconds that it has left.
    pub label: String,
    pub is_good: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub level_number: usize,
    pub caption: String,
    /// The name of the level set, or of the campaign.
    pub set_name: String,
    pub level_label: String,
    /// The levels that may be chosen, and the current one.
    pub levels: Vec<LevelChoice>,
    /// The warnings about the level set's file.
    pub notes: Vec<Diagnostic>,
    pub close_label: &'static str,
    pub skip_label: &'static str,
    pub can_skip: bool,
    pub can_retry: bool,
    pub can_return_to_campaign: bool,
    /// Whether to say that a skip has voided the score. In a challenge, the verdict says so.
    pub shows_void_note: bool,
    /// How a challenge stands.
    pub verdict: Option<String>,
    /// The verdict or the void note in a few words, for small screens.
    pub brief_verdict: Option<String>,
    /// The query of the link that challenges a friend.
    pub challenge: Option<String>,
    /// The suspended runs of the current mode.
    pub suspended: Vec<SuspendedEntry>,
    /// The results of generated runs, in their mode.
    pub results: Vec<ResultEntry>,
    pub sets: Vec<SetEntry>,
    pub generated: GeneratedRunPanel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LevelChoice {
    /// The level, counted from 1.
    pub number: usize,
    pub label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SuspendedEntry {
    pub index: SuspendedIndex,
    pub summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ResultEntry {
    pub index: ResultIndex,
    pub points: String,
    pub detail: String,
    /// In milliseconds since 1970, or 0 if the result is from a format without dates.
    pub saved_at: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetEntry {
    pub index: SetIndex,
    pub name: String,
    pub summary: String,
    pub is_removed: bool,
    pub remove_label: &'static str,
}

/// The parts of the panel that a generated run uses.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GeneratedRunPanel {
    pub is_daily: bool,
    /// The heading and the rules, for the menu.
    pub title: String,
    pub description: String,
    /// The current level and the number of levels, such as `3/8`.
    pub progress: String,
    pub offers: Vec<OfferEntry>,
    /// The upgrades that were chosen, each once.
    pub build: Vec<BuildEntry>,
    /// The ranks that are open and the next one. Empty where there is no choice of rank.
    pub ranks: Vec<RankEntry>,
    /// The rank that follows a run that was won.
    pub next_rank: Option<RankEntry>,
    pub can_go_on: bool,
    /// What the result is judged by: the score, or an endless run's depth.
    pub result: String,
    pub shows_result: bool,
    pub shows_record_badge: bool,
    pub shows_best: bool,
    pub stats: Vec<StatEntry>,
    pub feats: Vec<FeatEntry>,
    /// How many of the feats are done, such as `2 of 7`.
    pub feat_count: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OfferEntry {
    pub upgrade: usize,
    /// How many of it the build would then have.
    pub count: usize,
    /// The name of the family's bonus, if this upgrade would earn it.
    pub bonus: Option<&'static str>,
    /// The build's figures that it would change.
    pub changes: Vec<ChangeEntry>,
    /// The names of the held upgrades that it would set off or strengthen, or that would do so to it.
    pub partners: Vec<&'static str>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChangeEntry {
    pub label: String,
    pub before: String,
    pub after: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BuildEntry {
    pub upgrade: usize,
    pub count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RankEntry {
    pub rank: usize,
    pub name: String,
    pub change: &'static str,
    pub is_open: bool,
    pub is_current: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UpgradeCard {
    pub family: &'static str,
    pub name: &'static str,
    pub gain: &'static str,
    /// The upgrade's drawback. Most have none, and leave this empty.
    pub price: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StatEntry {
    pub label: &'static str,
    pub value: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FeatEntry {
    /// The upgrade that the feat unlocks.
    pub upgrade: usize,
    /// The task, and how far the player has come with it.
    pub progress: String,
    pub is_done: bool,
    /// Whether the current run did the feat.
    pub is_new: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EditorPanel {
    /// The set's name. The title and the author are the shown level's.
    pub name: String,
    pub title: String,
    pub author: String,
    pub level_label: String,
    pub level_choices: Vec<String>,
    pub shown_index: usize,
    pub brush: Surface,
    pub is_mirrored: bool,
    pub fills: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_add: bool,
    pub can_move_earlier: bool,
    pub can_move_later: bool,
    /// A warning about the level, or else the brush and the level's name.
    pub status: String,
    pub is_warning: bool,
    /// The warnings about the file that the set came from.
    pub notes: Vec<Diagnostic>,
    /// The query of the link that shares the level. None for a level with nothing to break.
    pub link: Option<String>,
}

/// A brush of the editor's palette, which may also be a line of the legend.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LegendEntry {
    pub icon: Surface,
    pub meaning: String,
    /// Whether the legend lists this entry.
    pub is_listed: bool,
    pub is_eraser: bool,
}
