//! What a backup holds. These structs are also the file's data, so a change to them needs a new version of the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::diagnostic::Diagnostic;
use crate::gaia::files::imagelist::ImageList;
use crate::gaia::files::thumbnail::Thumbnail;

/// `Text` is what a game stored: a `String` to and from the shell, and `NestedJson` in the file.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Backup<Text = String> {
    /// Each game's stored data, by the game's name.
    pub games: BTreeMap<String, Text>,
    pub worlds: Vec<World<Text>>,
}

/// A Gaia world's record from IndexedDB.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct World<Text = String> {
    /// Stays the same while the world is played.
    pub id: String,
    /// Changes each time that the world is stored.
    pub key: String,
    pub name: String,
    /// When the world was stored, in milliseconds since 1970.
    pub saved_at: u64,
    pub thumbnail: Option<Thumbnail>,
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub imagelist: Option<ImageList>,
    pub sprite_frames: Vec<SpriteFrame>,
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

impl<Text> Backup<Text> {
    pub(super) fn convert<Other: From<Text>>(self) -> Backup<Other> {
        Backup {
            games: self.games.into_iter().map(|(game, text)| (game, text.into())).collect(),
            worlds: self.worlds.into_iter().map(World::convert).collect(),
        }
    }
}

impl<Text> World<Text> {
    fn convert<Other: From<Text>>(self) -> World<Other> {
        let World { id, key, name, saved_at, thumbnail, paused, notes, imagelist, sprite_frames, save } = self;
        World { id, key, name, saved_at, thumbnail, paused, notes, imagelist, sprite_frames, save: save.into() }
    }
}
