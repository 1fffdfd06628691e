//! What crosses between Catan and its panel.

use serde::{Deserialize, Serialize};

use crate::catan::files::share::BuiltIn;
use crate::catan::rules::advice::Score;
use crate::catan::rules::dealer::Style;
use crate::catan::rules::entry::{Entry, Part};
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
    /// Tiles, over those on the board.
    Type(String),
    /// The same text as it is typed further, in place of what it was.
    Retype(String),
    Undo,
    Redo,
    /// A kept board, by its place in the list.
    Open(usize),
    Delete(usize),
    GoBack,
    /// What another tab has just stored.
    Merge(String),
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
    Shelved(Shelved),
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
    pub deal: Deal,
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
    /// The tile that it is on.
    pub robber: Option<String>,
    pub files: Vec<FileRead>,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// How the board came by its tiles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deal {
    /// In a style that its link doesn't name.
    Random,
    Entered,
    Uploaded,
    #[serde(untagged)]
    Styled(Style),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileRead {
    pub name: String,
    pub summary: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shelved {
    pub boards: Vec<KeptBoard>,
    /// Says what was last replaced, while `GoBack` can open it.
    pub way_back: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeptBoard {
    pub name: String,
    pub contents: String,
    pub is_open: bool,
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
    pub totals: Vec<Total>,
    pub link: String,
}

/// How often the dice made a total, and how often the odds promise it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Total {
    pub total: u8,
    pub rolled: u64,
    pub expected: u64,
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
    /// Why `typed` can't be read yet.
    pub fault: Option<String>,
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
    pub are_neighbours: bool,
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
