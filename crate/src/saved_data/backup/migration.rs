//! Reads the older versions of the backup's format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::contents::{Backup, BackupContents, SpriteFrame, World};
use crate::engine::collection::item::ItemData;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::{json, stored};
use crate::gaia::files::imagelist::ImageList;
use crate::gaia::files::stored::kept_world::{EntryV1, KeptWorld};

/// Each world's object holds both its entry and its contents, and is read once as each.
#[derive(Deserialize)]
struct BackupV1<World> {
    stores: BTreeMap<String, String>,
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct ContentsV1 {
    paused: bool,
    notes: Vec<Diagnostic>,
    imagelist: Option<ImageList>,
    costumes: Vec<SpriteFrame>,
    text: String,
}

/// Version 1 has each game's data and each world's save as a string. Version 2 nests them.
pub(super) fn v1_to_v2(data: &str) -> Outcome<String> {
    let entries = stored::parse::<BackupV1<EntryV1>>(data)?.worlds;
    let BackupV1::<ContentsV1> { stores, worlds } = stored::parse(data)?;
    let world = |(entry, ContentsV1 { paused, notes, imagelist, costumes, text })| World {
        item: KeptWorld::FORMAT.write_version(1, &entry).into(),
        contents: BackupContents { paused, notes, imagelist, sprite_frames: costumes, charts: None, save: text.into() },
    };
    Ok(json::write(&Backup {
        games: stores.into_iter().map(|(game, text)| (game, text.into())).collect(),
        worlds: entries.into_iter().zip(worlds).map(world).collect(),
    }))
}
