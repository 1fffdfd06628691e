//! What crosses between Targets and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;
use crate::targets::rules::mode::{DrillSettings, Mode};
use crate::targets::rules::round::RoundId;
use crate::targets::session::Phase;

pub(crate) struct TargetsContract;
pub(crate) type Out = Outbox<TargetsContract>;

impl Contract for TargetsContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Mode(Mode),
    /// Changes the open drill's settings. None restores the standard ones.
    Customize(Option<DrillSettings>),
    Pause,
    Resume,
    /// Starts a new round, even in the middle of one.
    Restart,
    /// Goes back to an unfinished round.
    Reopen(RoundId),
    /// Goes on with the unfinished routine, or begins one.
    Routine,
    NewRoutine,
    /// Shows the last round again, until any key or press.
    Watch,
    /// How many minutes the device's clock is ahead of UTC, which tells the day of each round.
    UtcOffset(i32),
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
    /// Where the last round's shots fell around a target.
    Aim,
    /// The time that each target of the last round took.
    Times,
    /// The scores of past rounds.
    History,
    /// The best score of each day, against the ranks.
    Days,
}

/// Everything around the screen but the `Readouts`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub phase: Phase,
    pub mode: Mode,
    pub instructions: String,
    pub offers: Offers,
    pub goal: Goal,
    /// How the round stands against a friend's score, if it has one to beat.
    pub challenge_message: Option<String>,
    /// The open drill's settings, or None for an arena.
    pub drill_settings: Option<DrillSettings>,
    /// The query of the link to the open round, if that is a custom one.
    pub custom_query: Option<String>,
    /// The newest unfinished round, if it is of the mode that is about to start. A reload or a link has probably
    /// interrupted it, so it is shown at the top, where it doesn't look lost.
    pub interrupted: Option<UnfinishedItem>,
    /// The other unfinished rounds, newest first.
    pub unfinished: Vec<UnfinishedItem>,
    pub results: Option<Results>,
    /// The name of the records on show, such as “Flick by touch”.
    pub category: String,
    pub best: Option<String>,
    /// There are records to keep, and the browser's question about storage would interrupt no round.
    pub may_ask_to_persist: bool,
    /// None for a round that has no ranks.
    pub rank: Option<RankCard>,
    /// The label of the button that leads into a routine.
    pub routine_label: String,
    /// The open routine.
    pub routine: Option<RoutineCard>,
    pub is_replaying: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RankCard {
    /// The rank of the best score.
    pub name: &'static str,
    pub next: String,
    /// Whether the last round earned it.
    pub is_new: bool,
    pub ladder: Vec<Rung>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rung {
    pub name: &'static str,
    pub score: String,
    pub color: String,
    /// How far the best score is from the rank below to this one, from 0 to 1.
    pub progress: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoutineCard {
    pub heading: String,
    /// What the next step is for, or at the end what has improved.
    pub text: String,
    pub steps_done: usize,
    pub step_count: usize,
    /// Empty until the routine's end.
    pub comparisons: Vec<Figure>,
}

/// Which controls the panel offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offers {
    /// The button for an arena's P key.
    pub start: bool,
    /// The button for an arena's S key.
    pub return_to_start: bool,
    /// The label of the button that starts a drill.
    pub start_drill: Option<String>,
    pub resume: bool,
    /// Whether Pause and Restart are enabled.
    pub round_controls: bool,
    pub restart: bool,
    pub scrolling: bool,
    pub modes: bool,
    pub custom_round: bool,
    pub times_chart: bool,
    pub watch: bool,
}

/// The score to aim for: a friend's, or else the player's own best.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Goal {
    pub label: &'static str,
    pub score: Option<String>,
}

/// The numbers that change during play.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    pub seconds_left: u32,
    pub score: String,
    pub streak: u32,
    /// How far an arena's player is ahead of the ghost. A drill draws that on its field.
    pub lead: Option<String>,
}

/// The results of the last round to end.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Results {
    pub score: String,
    pub is_new_best: bool,
    pub figures: Vec<Figure>,
    pub remarks: Vec<String>,
    /// The query of the link that challenges a friend to this round.
    pub challenge_query: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Figure {
    pub name: String,
    pub value: String,
    /// What it is compared with, such as “usually 90%”.
    pub usual: Option<String>,
    /// How the value compares with that.
    pub change: Option<Change>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Better,
    Worse,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UnfinishedItem {
    pub id: RoundId,
    pub description: String,
}
