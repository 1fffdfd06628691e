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
    pub name: &'static str,
    pub value: String,
    /// The mean of the player's earlier rounds, such as “usually 90%”.
    pub usual: Option<String>,
    /// How the value compares with that mean.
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
