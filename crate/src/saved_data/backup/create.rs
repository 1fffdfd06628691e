//! Writes a backup, without any part that would stop it from being restored.

use serde::{Deserialize, Serialize};

use super::contents::{Backup, World};
use super::format;
use super::nested_json::NestedJson;
use crate::engine::diagnostic::quoted;
use crate::engine::{json, text};
use crate::saved_data::games::{GameData, SAVE_HANDLERS};

/// An upper bound on the size of a backup without its games' data and its worlds.
const ENVELOPE_BYTES: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupRequest {
    pub contents: Backup,
    /// False if the browser failed to read some worlds.
    pub has_all_worlds: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupFile {
    pub text: String,
    /// A sentence for each part that was left out of the file.
    pub warnings: Vec<String>,
}

pub(crate) fn create(BackupRequest { mut contents, has_all_worlds }: BackupRequest, most_bytes: usize) -> BackupFile {
    let mut warnings = remove_damaged_data(&mut contents.games);
    let mut contents = contents.convert();
    let megabytes = most_bytes / text::MEGABYTE;
    for world in remove_largest_worlds(&mut contents, most_bytes) {
        let name = quoted(&world.name);
        warnings.push(format!("A backup holds {megabytes} MB, so it is without {name}. Download that world in Gaia."));
    }
    if !has_all_worlds {
        warnings.push("The backup is without the worlds that can't be read just now.".into());
    }
    BackupFile { text: format::write(&contents), warnings }
}

/// Returns a warning for each game whose data it removed.
fn remove_damaged_data(games: &mut GameData) -> Vec<String> {
    let mut warnings = Vec::new();
    for (game, handler) in SAVE_HANDLERS {
        // Merging a text with itself reads all of it, just as restoring will.
        if let Some(Err(fault)) = games.get(game).map(|text| (handler.merge)(text, text)) {
            games.remove(game);
            warnings.push(format!("The backup is without this browser's {game} data: {}.", fault.message));
        }
    }
    warnings
}

/// Keeps as many worlds as fit in the file, smallest first, and returns the others.
fn remove_largest_worlds(backup: &mut Backup<NestedJson>, most_bytes: usize) -> Vec<World<NestedJson>> {
    let mut by_size: Vec<_> = backup.worlds.drain(..).map(|world| (json::write(&world).len(), world)).collect();
    by_size.sort_by_key(|&(bytes, _)| bytes);
    let mut total = ENVELOPE_BYTES + json::write(&backup.games).len();
    let mut removed = Vec::new();
    for (bytes, world) in by_size {
        total += bytes + ",".len();
        if total <= most_bytes {
            backup.worlds.push(world);
        } else {
            removed.push(world);
        }
    }
    removed
}
