//! What a backup holds. These structs are also the file's data, so a change to them needs a new version of the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::nested_json::NestedJson;
use crate::engine::diagnostic::Diagnostic;
use crate::gaia::files::census::StoredCharts;
use crate::gaia::files::imagelist::ImageList;

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    /// The items of each game but Gaia, in the game's own format, by its name.
    pub games: BTreeMap<String, NestedJson>,
    pub worlds: Vec<World>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct World {
    /// The world's one item, in its own format.
    pub item: NestedJson,
    pub contents: BackupContents<NestedJson>,
}

/// What is stored beside a world's item. `Text` is a `String` to and from the shell, and `NestedJson` in the file.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupContents<Text = String> {
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub imagelist: Option<ImageList>,
    pub sprite_frames: Vec<SpriteFrame>,
    pub charts: Option<StoredCharts>,
    /// The save has its own format and version, which Gaia checks when it opens the world.
    pub save: Text,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SpriteFrame {
    /// The kind or terrain that the frame shows.
    pub name: String,
    /// The picture's file.
    pub base64: String,
    /// The red, green and blue of the colour to make transparent, or empty for none.
    pub transparent: Vec<i64>,
}

impl<Text> BackupContents<Text> {
    pub(super) fn convert<Other: From<Text>>(self) -> BackupContents<Other> {
        let Self { paused, notes, imagelist, sprite_frames, charts, save } = self;
        BackupContents { paused, notes, imagelist, sprite_frames, charts, save: save.into() }
    }
}
