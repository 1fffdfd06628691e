//! What crosses between Catan and its panel.

use serde::{Deserialize, Serialize};

use crate::catan::files::share::BuiltIn;
use crate::catan::rules::advice::Score;
use crate::catan::rules::dealer::Style;
use crate::catan::rules::entry::Entry;
use crate::catan::rules::face::Resource;
use crate::engine::contract::Contract;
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
    Tab(Tab),
    Deal(Style),
    DealAgain,
    Roll(u64),
    RollAgain,
    Cancel,
    Layout(BuiltIn),
    Part(Part),
    Enter(Entry),
    Type(String),
    Undo,
    Heat(Heat),
    Zoom(i32),
    Sort(Column),
    Select(usize),
    Players(usize),
    Settle(usize),
    RestartDraft,
    Robber(Option<usize>),
    Pair([usize; 2]),
    DownloadLayout,
    DownloadTable,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Panel(Panel),
    /// These three come only while their tab is open.
    Keypad(Keypad),
    Advice(Box<Advice>),
    Details(Details),
    /// The spot that is pointed at.
    Spot(Option<Row>),
    /// How far a long run has come, in thousandths.
    Progress(Option<u64>),
    Zoomed(bool),
    /// Why what was typed can't be read yet.
    TypingFault(Option<String>),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    /// The whole board, to take away.
    Picture,
    Dice,
    Spread,
    Icon(Resource),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tab {
    Analysis,
    Board,
    Draft,
    Details,
}

/// What the keypad enters.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Resources,
    Numbers,
    Harbours,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Heat {
    Off,
    Total,
    Of(Resource),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Column {
    Spot,
    Total,
    Pips,
    Of(Resource),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Panel {
    pub tab: Tab,
    pub style: Style,
    /// None for a layout from a file.
    pub layout: Option<BuiltIn>,
    /// Of the result on show, and of the latest run, which may not have finished.
    pub rolled: u64,
    pub rolls_wanted: u64,
    pub spots: usize,
    pub leaders: Vec<Leaders>,
    pub standouts: Vec<Place>,
    /// What there is more of than in the standard set.
    pub surplus: Vec<String>,
    pub can_undo: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    pub spot: usize,
    pub id: String,
    pub name: String,
}

/// Spots that share a lead because they are on the same tiles of the good.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tie {
    pub tiles: String,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Leaders {
    pub good: Resource,
    pub cards: u64,
    pub most: Vec<Tie>,
    pub pips: u32,
    /// Whether all that have the most also have the best odds. `best` then has only the spots that luck hid.
    pub dice_agree: bool,
    pub best: Vec<Tie>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Yield {
    /// None for all goods together.
    pub good: Option<Resource>,
    pub cards: u64,
    pub margin: u64,
    pub pips: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Row {
    pub place: Place,
    pub rank: usize,
    pub stands_out: bool,
    pub total: Yield,
    pub goods: Vec<Yield>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Amount {
    pub good: Resource,
    pub amount: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Details {
    pub rows: Vec<Row>,
    pub is_cut: bool,
    pub sorted_by: Column,
    pub ascending: bool,
    /// Each good's pips over the whole board.
    pub supply: Vec<Amount>,
    pub link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeypadKey {
    pub entry: Entry,
    pub icon: Option<Resource>,
    pub label: String,
    /// Below zero where there are too many.
    pub left: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Keypad {
    pub part: Part,
    pub keys: Vec<KeypadKey>,
    pub progress: String,
    pub typed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pick {
    pub place: Place,
    /// The seat's other settlement.
    pub partner: Option<Place>,
    pub score: Score,
    pub road: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pair {
    pub places: [Place; 2],
    pub score: Score,
}

/// A pair's cards in a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spread {
    pub pair: [usize; 2],
    pub unlucky: usize,
    pub typical: usize,
    pub lucky: usize,
    pub means: Vec<Amount>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Advice {
    pub players: usize,
    /// Counted from 1; none once the draft is over.
    pub seat: Option<usize>,
    pub placed: usize,
    pub picks: Vec<Pick>,
    pub pairs: Vec<Pair>,
    pub spread: Option<Spread>,
    pub robber: Option<usize>,
    pub tile_names: Vec<String>,
    pub spot_names: Vec<String>,
}
