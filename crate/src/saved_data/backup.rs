//! One file with all that a browser keeps, and how it is merged into what another has.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::stores::{SAVE_HANDLERS, Stores};
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::engine::save_handler::SaveHandler;
use crate::engine::stored::{Format, damaged};
use crate::engine::{json, text};
use crate::gaia::files::imagelist::ImageList;
use crate::gaia::files::thumbnail::Thumbnail;

const FORMAT: Format = Format { name: "quad-backup", migrations: &[] };
/// More than the file takes besides its stores and its worlds.
const ENVELOPE_BYTES: usize = 1000;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PackedCostume {
    name: String,
    /// The picture's file.
    base64: String,
    transparent: Vec<i64>,
}

/// One of Gaia's records.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PackedWorld {
    pub id: String,
    pub key: String,
    pub name: String,
    saved_at: u64,
    portrait: Option<Thumbnail>,
    paused: bool,
    notes: Vec<Diagnostic>,
    imagelist: Option<ImageList>,
    costumes: Vec<PackedCostume>,
    /// A save, which has its own version and is checked as it is opened.
    text: String,
}

impl PackedWorld {
    /// Whether the page can list it and unpack it.
    fn is_sound(&self) -> bool {
        let has_whole_rows = |Thumbnail { width, rgba, .. }: &Thumbnail| {
            *width > 0 && !rgba.is_empty() && (rgba.len() as u64).is_multiple_of(4 * *width as u64)
        };
        self.portrait.as_ref().is_none_or(has_whole_rows)
            && self.costumes.iter().all(|costume| BASE64_STANDARD.decode(&costume.base64).is_ok())
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Backup {
    pub stores: Stores,
    pub worlds: Vec<PackedWorld>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Written {
    pub text: String,
    /// A sentence for each part with which the file would not open.
    pub left_out: Vec<String>,
}

/// What tells one of a browser's worlds from the others.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KnownWorld {
    id: String,
    key: String,
    name: String,
}

/// What this browser has.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Holdings {
    stores: Stores,
    worlds: Vec<KnownWorld>,
}

pub(crate) fn write(Backup { mut stores, worlds }: Backup, most_bytes: usize) -> Written {
    let mut left_out = Vec::new();
    for (game, SaveHandler { merge, .. }) in SAVE_HANDLERS {
        if let Some(Err(fault)) = stores.get(game).map(|text| merge(text, text)) {
            stores.remove(game);
            left_out.push(format!("The backup is without this browser's {game} data: {}.", fault.message));
        }
    }
    let mut sized: Vec<_> = worlds.into_iter().map(|world| (json::write(&world).len() + 1, world)).collect();
    sized.sort_unstable_by_key(|&(bytes, _)| bytes);
    let mut total = ENVELOPE_BYTES + json::write(&stores).len();
    let (worlds, too_large): (Vec<_>, Vec<_>) = sized.into_iter().partition(|(bytes, _)| {
        total += bytes;
        total <= most_bytes
    });
    for (_, world) in too_large {
        let (name, megabytes) = (quoted(&world.name), most_bytes / text::MEGABYTE);
        left_out.push(format!("A backup holds {megabytes} MB, so it is without {name}. Download that world in Gaia."));
    }
    let worlds = worlds.into_iter().map(|(_, world)| world).collect();
    Written { text: FORMAT.write(&Backup { stores, worlds }), left_out }
}

/// Returns what to store: the stores that change, and the worlds to add. A fault in any part refuses the whole.
pub(crate) fn merge(file: &str, ours: &Holdings) -> Outcome<Backup> {
    let theirs: Backup = FORMAT.read(file)?;
    if !theirs.worlds.iter().all(PackedWorld::is_sound) {
        return Err(damaged("a world's pictures can't be read"));
    }
    let mut stores = Stores::new();
    for (game, SaveHandler { merge, .. }) in SAVE_HANDLERS {
        let Some(their) = theirs.stores.get(game) else { continue };
        let blame =
            |whose: &str, fault: Diagnostic| Diagnostic::new(format!("in {whose} {game} data, {}", fault.message));
        let alone = merge(their, their).map_err(|fault| blame("its", fault))?;
        let our = ours.stores.get(game);
        let merged = our.map_or(Ok(alone), |our| merge(our, their)).map_err(|fault| blame("this browser's", fault))?;
        if our != Some(&merged) {
            stores.insert(game.into(), merged);
        }
    }
    let worlds = theirs.worlds.into_iter().filter_map(|world| beside(world, &ours.worlds)).collect();
    Ok(Backup { stores, worlds })
}

/// None if that very record is here. A world that has moved on since is kept as it is, beside the backup's.
fn beside(world: PackedWorld, known: &[KnownWorld]) -> Option<PackedWorld> {
    if known.iter().any(|ours| ours.key == world.key) {
        None
    } else if known.iter().any(|ours| ours.id == world.id || ours.name == world.name) {
        Some(PackedWorld { id: world.key.clone(), name: format!("{} (backup)", world.name), ..world })
    } else {
        Some(world)
    }
}
