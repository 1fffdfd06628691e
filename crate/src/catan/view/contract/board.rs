//! The views of the board and its analysis.

use serde::{Deserialize, Serialize};

use crate::catan::files::links::address::Tab;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::entry::{Entry, Part};
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::BuiltIn;
use crate::catan::rules::ids::Spot;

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
pub(crate) struct PanelView {
    pub tab: Tab,
    pub deal: Deal,
    /// None for a layout from a file.
    pub layout: Option<BuiltIn>,
    /// The number of rolls behind the figures that are shown.
    pub rolled: u64,
    /// The number of rolls of the latest run, which may not have finished.
    pub rolls_wanted: u64,
    pub roll_choices: Vec<u64>,
    pub spots: usize,
    pub leaders: Vec<Leaders>,
    /// Says of all the resources whether luck or the odds made their best spots.
    pub luck_note: String,
    pub standouts: Vec<SpotLabel>,
    /// Whether a plain shuffle has put a 6 or an 8 beside another.
    pub do_reds_touch: bool,
    pub surplus_note: Option<String>,
    pub robber_note: Option<String>,
    pub files: Vec<FileRead>,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// How the board got its tiles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deal {
    /// The board was dealt at random, in a style that its link doesn't name.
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
pub(crate) struct SavedBoardsView {
    pub boards: Vec<SavedBoardItem>,
    /// Says what was last replaced, while `GoBack` can open it.
    pub replaced_note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SavedBoardItem {
    pub name: String,
    pub contents: String,
    pub is_open: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SpotLabel {
    pub spot: Spot,
    pub id: String,
    pub name: String,
}

/// Spots that share a lead because they are on the same tiles of the good.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tie {
    pub tiles: String,
    pub spots: Vec<SpotLabel>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Leaders {
    pub good: Resource,
    pub cards: u64,
    pub most: Vec<Tie>,
    /// Names the spots with the most cards by their tiles.
    pub place: String,
    /// Says whether luck or the odds put the most cards there.
    pub cause: String,
    pub pips: u32,
    /// Says so if all spots with the most cards also have the best odds. `best` then lists only the others.
    pub agreement: &'static str,
    pub best: Vec<Tie>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Yield {
    pub cards: u64,
    pub margin: u64,
    pub pips: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SpotRow {
    pub label: SpotLabel,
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
pub(crate) struct DetailsView {
    pub rows: Vec<SpotRow>,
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
    /// How many of this piece are left to place. It is below zero if the board has too many.
    pub left: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeypadView {
    pub part: Part,
    pub keys: Vec<KeypadKey>,
    pub progress: String,
    /// The user has entered every piece, so the board is ready for a draft.
    pub is_complete: bool,
    pub typed: String,
    /// Says why `typed` can't be read yet, or else how to type.
    pub typed_note: String,
}

/// What the selected spot yields, for the line under the board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readout {
    pub spot: Spot,
    pub heading: String,
    pub yields: String,
}
