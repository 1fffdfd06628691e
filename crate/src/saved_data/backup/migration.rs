//! Reads the older versions of the backup's format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::contents::{Backup, SpriteFrame, World};
use super::nested_json::NestedJson;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::{json, stored};
use crate::gaia::files::imagelist::ImageList;
use crate::gaia::files::thumbnail::Thumbnail;

#[derive(Deserialize)]
struct BackupV1 {
    stores: BTreeMap<String, String>,
    worlds: Vec<WorldV1>,
}

#[derive(Deserialize)]
struct WorldV1 {
    id: String,
    key: String,
    name: String,
    saved_at: u64,
    portrait: Option<Thumbnail>,
    paused: bool,
    notes: Vec<Diagnostic>,
    imagelist: Option<ImageList>,
    costumes: Vec<SpriteFrame>,
    text: String,
}

/// Version 1 has each game's data and each world's save as a string. Version 2 nests them, and renames some fields.
pub(super) fn v1_to_v2(data: &str) -> Outcome<String> {
    let old: BackupV1 = stored::parse(data)?;
    let worlds = old.worlds.into_iter().map(|world| World {
        id: world.id,
        key: world.key,
        name: world.name,
        saved_at: world.saved_at,
        thumbnail: world.portrait,
        paused: world.paused,
        notes: world.notes,
        imagelist: world.imagelist,
        sprite_frames: world.costumes,
        save: world.text,
    });
    let backup = Backup { games: old.stores, worlds: worlds.collect() };
    Ok(json::write(&backup.convert::<NestedJson>()))
}
