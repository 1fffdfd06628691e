//! What crosses between Catan and its panel.

mod board;
mod draft;

pub(crate) use board::*;
pub(crate) use draft::*;
use serde::{Deserialize, Serialize};

use crate::catan::files::links::address::Tab;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::entry::{Entry, Part};
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::BuiltIn;
use crate::catan::rules::ids::{Seat, Spot, Tile};
use crate::catan::rules::simulation::tally::Tally;
use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;

pub(crate) struct CatanContract;
pub(crate) type Out = Outbox<CatanContract>;

impl Contract for CatanContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Tab(Tab),
    Deal(Style),
    DealAgain,
    Roll(u64),
    RollAgain,
    /// Stops a long run of dice.
    Cancel,
    Layout(BuiltIn),
    Part(Part),
    Enter(Entry),
    /// Lays typed tiles over those on the board.
    Type(String),
    /// Replaces the text of the last `Type` or `Retype`, as the user goes on typing.
    Retype(String),
    Undo,
    Redo,
    /// Opens the saved board with this index.
    OpenSaved(usize),
    DeleteSaved(usize),
    /// Opens the board that was last replaced.
    GoBack,
    Heat(Heat),
    Zoom(i32),
    Sort(Column),
    Select(Spot),
    Players(usize),
    /// Has a spot judged beside the best, or two spots that a seat places in a row.
    Ask(Vec<Spot>),
    /// Settles on a spot. In practice it only chooses the spot, until `Place`.
    Settle(Spot),
    /// Settles on the first spot, with a road towards the second.
    SettleWithRoad([Spot; 2]),
    /// Points the road of the newest settlement, or of practice's pending pick, towards this spot.
    Road(Spot),
    RestartDraft,
    Robber(Option<Tile>),
    Pair([Spot; 2]),
    AllIds(bool),
    /// Returns the tally of each batch of a round, in the round's order.
    BatchResults {
        round_id: u32,
        tallies: Vec<Tally>,
    },
    /// Deals a practice draft for this many players.
    NewPractice(usize),
    /// Places practice's pending pick.
    Place,
    /// Goes back to before the reviewed seat's first pick (0) or its second (1).
    TryAgain(usize),
    /// Shows the reviewed seat's first pick (0) or its second (1) on the board.
    Focus(usize),
    ReviewSeat(Seat),
    Watch,
    /// Turns to the next page of the Daily's lesson, or opens it.
    Lesson,
    DownloadLayout,
    DownloadTable,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(PanelView),
    /// This view and the next three are sent only while their tab is open.
    Keypad(KeypadView),
    Advice(Box<AdviceView>),
    Details(DetailsView),
    Practice(PracticeView),
    Readout(Option<Readout>),
    /// How far a long run of dice has come, in thousandths.
    RollProgress(Option<u64>),
    Zoomed(bool),
    AllIds(bool),
    Batches(Batches),
    JobProgress(JobProgress),
    Review(Option<ReviewView>),
    Replay(Option<ReplayView>),
    SavedBoards(SavedBoardsView),
    PlayLink(Option<PlayLink>),
}

/// Leads to a whole game on the shown board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayLink {
    pub label: &'static str,
    pub query: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    /// The whole board, for downloading.
    Picture,
    Dice,
    Spread,
    Losses,
    /// What the pick in hand collects, or a reviewed pick beside the best.
    Yields,
    Icon(Resource),
    Seat(Seat),
}
