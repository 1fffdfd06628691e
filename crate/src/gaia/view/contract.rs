//! What crosses between Gaia and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::outbox::Outbox;
use crate::gaia::files::imagelist::{ImageList, Wardrobe};
use crate::gaia::files::kept::KeptWorld;
use crate::gaia::files::origin::PackedSprite;
use crate::gaia::files::phrases::{Gap, Section};
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::language::Definition;

pub(crate) struct Page;
pub(crate) type Out = Outbox<Page>;

impl Contract for Page {
    type Command = Command;
    type View = View;
    type Surface = Surface;
    type Stored = KeptWorld;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Pause,
    Step,
    /// In quarters of real time.
    Speed(u32),
    Zoom(i32),
    Follow,
    Tool(Tool),
    Stroke(Stroke),
    /// The cells that a brush reaches on each side.
    Margin(u8),
    Undo,
    Redo,
    Populate,
    /// Show this kind's rules, or those of the likeliest if there is no such kind.
    Study(String),
    /// New lines for a kind that is there.
    Define(Definition),
    /// A new kind, blank if it has no model.
    Invent(Likeness),
    Liken(Likeness),
    /// An invented kind goes; a stock one gets its own rules back.
    Discard(String),
    /// One picture is on offer for this kind. Answered by `View::Decode`.
    OwnPicture(String),
    Renewal(bool),
    DefaultWorld,
    /// The text of one of our worlds.
    Sample(String),
    /// The world's own kinds begin again.
    Restart,
    New {
        cols: i64,
        rows: i64,
        cast: Cast,
    },
    /// To the world that this one replaced.
    GoBack,
    /// With the sprites that are worn.
    Save(Vec<PackedSprite>),
    Export,
    SaveRules,
    SaveCensus,
    /// Answered by `View::Pack`, or by `View::Shared` where the world is plainly too large.
    Share,
    /// Answers a `View::Pack`, deflated and in Base64.
    Packed(String),
    /// The page is about to be shown, by this link. Answered by `View::Resume`, where a kept world should be opened
    /// first, and by `View::Unpack`.
    Arrive(String),
    /// Answers a `View::Unpack`. It is empty where the link is damaged.
    Unpacked(String),
    /// The rest of the record whose text has just been restored.
    Restored {
        key: String,
        name: String,
        paused: bool,
        notes: Vec<Diagnostic>,
        wardrobe: Option<Wardrobe>,
    },
    /// Whatever has changed, without waiting for more.
    Store,
    /// The kept world with this id has been given another name.
    Renamed {
        id: String,
        name: String,
    },
    /// No kept world has this id any more.
    Forgotten(String),
    /// Another tab has gone on with the open world, or deleted it, and its record with that.
    StoreAnew,
    /// The paths of the pictures that the user has given. Answered by `View::Decode`, where they are of use.
    OfferPictures(Vec<String>),
    /// Answers a `View::Decode`. Each frame of the list now has its fault, or none.
    Dress {
        world: u64,
        wardrobe: Wardrobe,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    /// Another world has taken the place of the one on show.
    Opened,
    World(WorldPanel),
    Readings(Readings),
    Brush {
        tool: Tool,
        stroke: Stroke,
        margin: u8,
    },
    Rules(RulesPanel),
    /// From a file. It names the first kind that they changed.
    RulesAdded(String),
    Pack(String),
    /// Unpacking may stop once it has passed `most_bytes`.
    Unpack {
        packed: String,
        most_bytes: usize,
    },
    /// The query is None where the world is too large for a link.
    Shared {
        query: Option<String>,
        note: &'static str,
    },
    /// What a download left out.
    Downloaded(String),
    /// Open the newest kept world.
    Resume,
    /// Of the text of the next `KeptWorld` that is in parts. A first one takes the place of any before it.
    Part {
        text: String,
        is_first: bool,
    },
    InHand(InHand),
    Decode(Decoding),
    /// Draw with the wardrobe `worn`. Any other but `spare` will not be needed again.
    Wardrobes {
        worn: Option<u32>,
        spare: Option<u32>,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Populations,
    Deliveries,
    /// The whole world.
    Picture,
    /// One of our sheet's pictures.
    Art(String),
    Kind(String),
    Terrain(String),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tool {
    #[default]
    Inspect,
    Erase,
    Terrain(String),
    Kind(String),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Likeness {
    pub name: String,
    /// Empty for none.
    pub model: String,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stroke {
    #[default]
    Free,
    Line,
    Fill,
}

/// The ids of the kept worlds that are on show, and that `GoBack` would bring back.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InHand {
    pub open: Option<String>,
    pub previous: Option<String>,
}

/// Where the picture for a frame is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Picture {
    /// By its place among those on offer.
    Offered(usize),
    /// By its place in the wardrobe that is worn.
    Worn(usize),
    /// Here, in Base64.
    Packed(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Decoding {
    pub world: u64,
    pub list: ImageList,
    /// By frame.
    pub pictures: Vec<Option<Picture>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Part {
    pub word: &'static str,
    pub gap: Option<Gap>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PhraseEntry {
    pub phrase: &'static str,
    pub parts: Vec<Part>,
    pub section: Section,
    /// It speaks of “it”, which an earlier clause must give.
    pub needs_it: bool,
    pub gives_it: bool,
    /// The phrase to put before it, in a rule that has no other.
    pub usual_condition: Option<&'static str>,
}

/// One kind's rules, and what their menus offer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RulesPanel {
    pub definition: Definition,
    pub is_invented: bool,
    /// They are not the stock ones.
    pub is_custom: bool,
    /// No rule after this one is ever reached.
    pub final_line: Option<usize>,
    pub likeliest_other: String,
    pub phrases: Vec<PhraseEntry>,
    pub kinds: Vec<String>,
    pub groups: Vec<String>,
    pub own_counters: Vec<String>,
    pub counters: Vec<String>,
    pub grounds: Vec<String>,
    pub pictures: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Selection {
    pub kind: String,
    pub description: String,
    /// Among its kind's lines: the rule that it is following.
    pub line: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KindEntry {
    pub kind: usize,
    pub name: String,
    pub purpose: String,
    pub is_invented: bool,
    /// Only of an invented kind that is a copy of one of ours.
    pub model: Option<String>,
    /// Its file has only values for it, from which its rules were guessed.
    pub is_guessed: bool,
    pub can_place: bool,
}

/// Facts that change with the world.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorldPanel {
    pub name: String,
    /// Empty but for a sample.
    pub blurb: String,
    pub can_restart: bool,
    /// In quarters of real time.
    pub speed: u32,
    pub is_own: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_note: Option<String>,
    pub renewal: bool,
    pub kinds: Vec<KindEntry>,
    /// What a kind can be made like.
    pub models: Vec<String>,
    pub terrains: Vec<String>,
    /// What its total is called; None where no rule adds to it.
    pub total_name: Option<&'static str>,
    pub picture_width: i32,
    pub picture_height: i32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// What the latest undo or redo could not do.
    pub shortfall: Option<String>,
    /// The name of the world that it replaced.
    pub previous: Option<String>,
}

/// Facts that change as it runs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readings {
    pub summary: String,
    pub clock: String,
    pub delivered: u64,
    pub paused: bool,
    /// The speed that it manages, where that falls short.
    pub managed_hundredths: Option<u64>,
    /// By kind.
    pub counts: Vec<u64>,
    pub idle: Option<String>,
    pub limit_reached: Option<String>,
    pub game_over: Option<String>,
    pub has_player: bool,
    pub selected: Option<Selection>,
    pub following: bool,
}
