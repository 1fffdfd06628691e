//! What crosses between Gaia and its panel.

use serde::{Deserialize, Serialize};

use crate::engine::contract::Contract;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::outbox::Outbox;
use crate::gaia::files::imagelist::{ImageList, Wardrobe};
use crate::gaia::files::kept::KeptWorld;
use crate::gaia::files::origin::PackedSprite;
use crate::gaia::rules::cast::{Cast, Role};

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
    Undo,
    Redo,
    Populate,
    Role {
        kind: usize,
        role: Role,
    },
    Renewal(bool),
    Sample(Cast),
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
    /// The page is about to be shown. Answered by `View::Resume`, where a kept world should be opened first.
    Arrive,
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
    Tool(Tool),
    /// What a download left out.
    Downloaded(String),
    /// Open the newest kept world.
    Resume,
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
pub(crate) struct RoleChoice {
    pub role: Role,
    pub choices: Vec<Role>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KindEntry {
    pub kind: usize,
    pub name: String,
    pub purpose: &'static str,
    /// Only of an invented kind.
    pub role: Option<RoleChoice>,
    pub can_place: bool,
}

/// Facts that change with the world.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorldPanel {
    pub name: String,
    pub is_own: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_note: Option<String>,
    pub renewal: bool,
    pub kinds: Vec<KindEntry>,
    pub terrains: Vec<String>,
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
    pub idle: Option<&'static str>,
    pub has_player: bool,
    pub selected: Option<String>,
    pub following: bool,
}
