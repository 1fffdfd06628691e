//! Writes a backup, without any part that would stop it from being restored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::contents::{Backup, BackupContents, World};
use super::games::STORED_GAMES;
use crate::engine::collection::item::ItemData;
use crate::engine::collection::rows::{StoredRows, UnreadableRow};
use crate::engine::diagnostic::quoted;
use crate::engine::{json, text};
use crate::gaia::files::stored::kept_world::KeptWorld;
use crate::saved_data::browser_data::{BrowserData, GAIA, load};

/// An upper bound on the size of a backup without its games' data and its worlds.
const ENVELOPE_BYTES: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupRequest {
    pub games: BrowserData,
    /// The contents of the worlds, by the keys of their rows.
    pub contents: BTreeMap<String, BackupContents>,
    /// False if the browser failed to read a part of its storage.
    pub is_whole: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupFile {
    pub text: String,
    /// A sentence for each part that was left out of the file.
    pub warnings: Vec<String>,
}

pub(crate) fn create(BackupRequest { mut games, contents, is_whole }: BackupRequest, most_bytes: usize) -> BackupFile {
    let mut warnings = Vec::new();
    if !is_whole {
        warnings.push("The backup is without whatever the browser's storage can't give just now.".into());
    }
    let worlds = worlds(games.remove(GAIA).unwrap_or_default(), contents, &mut warnings);
    let mut backup = Backup { games: BTreeMap::new(), worlds: Vec::new() };
    for game in STORED_GAMES {
        let Some(rows) = games.remove(game.name) else { continue };
        let (text, unreadable) = (game.back_up)(rows);
        backup.games.insert(game.name.into(), text.into());
        warnings.extend(unreadable_warning(game.name, &unreadable));
    }
    let megabytes = most_bytes / text::MEGABYTE;
    for name in add_smallest_worlds(&mut backup, worlds, most_bytes) {
        let name = quoted(&name);
        warnings.push(format!("A backup holds {megabytes} MB, so it is without {name}. Download that world in Gaia."));
    }
    BackupFile { text: FORMAT.write(&backup), warnings }
}

fn unreadable_warning(game: &str, rows: &[UnreadableRow]) -> Option<String> {
    Some(format!("The backup is without some of this browser's {game} data: {}.", rows.first()?.reason))
}

/// Each world with its name.
fn worlds(
    rows: StoredRows,
    mut contents: BTreeMap<String, BackupContents>,
    warnings: &mut Vec<String>,
) -> Vec<(String, World)> {
    let (collection, unreadable) = load::<KeptWorld>(rows);
    warnings.extend(unreadable_warning(GAIA, &unreadable));
    let mut worlds = Vec::new();
    for kept in collection.oldest_first() {
        let name = &kept.data.name;
        if let Some(contents) = contents.remove(kept.key) {
            let item = KeptWorld::FORMAT.write(&[kept.item]).into();
            worlds.push((name.clone(), World { item, contents: contents.convert() }));
        } else {
            warnings.push(format!("The backup is without {}, which can't be read.", quoted(name)));
        }
    }
    worlds
}

/// Adds as many worlds as fit in the file, smallest first, and returns the names of the others.
fn add_smallest_worlds(backup: &mut Backup, mut worlds: Vec<(String, World)>, most_bytes: usize) -> Vec<String> {
    let size = |world: &World| json::write(world).len() + ",".len();
    worlds.sort_by_cached_key(|(_, world)| size(world));
    let mut total = ENVELOPE_BYTES + json::write(&backup.games).len();
    let mut left_out = Vec::new();
    for (name, world) in worlds {
        total += size(&world);
        if total <= most_bytes {
            backup.worlds.push(world);
        } else {
            left_out.push(name);
        }
    }
    left_out
}
