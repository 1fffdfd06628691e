//! Merges a backup into what this browser has.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use super::contents::{Backup, World};
use super::format;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::save_handler::SaveHandler;
use crate::engine::stored::damaged;
use crate::gaia::files::thumbnail::Thumbnail;
use crate::saved_data::games::{GameData, SAVE_HANDLERS};

/// What this browser has stored.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LocalData {
    games: GameData,
    worlds: Vec<LocalWorld>,
}

/// The fields that tell a stored world from the others.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LocalWorld {
    id: String,
    key: String,
    name: String,
}

/// How the shell fared with storing what `merge` returned.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RestoreResult {
    /// How many items there were to store: one for each game whose data changed, and one for each world.
    changes: usize,
    failed_worlds: Vec<FailedWorld>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FailedWorld {
    name: String,
    reason: String,
}

/// Returns what to store: the games' data that changes, and the worlds to add. A fault in any part refuses the whole.
pub(crate) fn merge(file: &str, local: &LocalData) -> Outcome<Backup> {
    let backup = format::read(file)?;
    if !backup.worlds.iter().all(has_readable_pictures) {
        return Err(damaged("a world's pictures can't be read"));
    }
    let mut games = GameData::new();
    for (game, handler) in SAVE_HANDLERS {
        if let Some(theirs) = backup.games.get(game)
            && let Some(merged) = merge_game(game, &handler, local.games.get(game), theirs)?
        {
            games.insert(game.into(), merged);
        }
    }
    let worlds = backup.worlds.into_iter().filter_map(|world| world_to_add(world, &local.worlds)).collect();
    Ok(Backup { games, worlds })
}

/// Returns None if the backup adds nothing to this browser's data for the game.
fn merge_game(game: &str, handler: &SaveHandler, ours: Option<&String>, theirs: &str) -> Outcome<Option<String>> {
    let merge = |first: &str, second: &str, owner: &str| {
        (handler.merge)(first, second)
            .map_err(|fault| Diagnostic::new(format!("in {owner} {game} data, {}", fault.message)))
    };
    // Merging a text with itself checks it, and rewrites it in the current version of its format.
    let theirs_alone = merge(theirs, theirs, "its")?;
    let Some(ours) = ours else { return Ok(Some(theirs_alone)) };
    let ours_alone = merge(ours, ours, "this browser's")?;
    let merged = merge(ours, theirs, "this browser's")?;
    Ok((merged != *ours && merged != ours_alone).then_some(merged))
}

/// The shell would throw on a thumbnail or a sprite frame that it can't unpack.
fn has_readable_pictures(world: &World) -> bool {
    let has_whole_rows = |Thumbnail { width, rgba, .. }: &Thumbnail| {
        *width > 0 && !rgba.is_empty() && (rgba.len() as u64).is_multiple_of(4 * *width as u64)
    };
    world.thumbnail.as_ref().is_none_or(has_whole_rows)
        && world.sprite_frames.iter().all(|frame| BASE64_STANDARD.decode(&frame.base64).is_ok())
}

/// Returns None if the browser has that very record. If it has the world from another moment, or another world of the
/// same name, both are kept, and the backup's gets a new id and name.
fn world_to_add(world: World, local: &[LocalWorld]) -> Option<World> {
    if local.iter().any(|ours| ours.key == world.key) {
        None
    } else if local.iter().any(|ours| ours.id == world.id || ours.name == world.name) {
        Some(World { id: world.key.clone(), name: format!("{} (backup)", world.name), ..world })
    } else {
        Some(world)
    }
}

/// The sentence that the front page shows after a restore.
pub(crate) fn notice(result: &RestoreResult) -> String {
    let failures: Vec<_> =
        result.failed_worlds.iter().map(|world| format!("“{}”: {}", world.name, world.reason)).collect();
    if !failures.is_empty() {
        format!("The backup is restored, but for {}.", failures.join("; "))
    } else if result.changes > 0 {
        "The backup is restored, beside all that was here.".into()
    } else {
        "Everything in that backup was here already.".into()
    }
}
