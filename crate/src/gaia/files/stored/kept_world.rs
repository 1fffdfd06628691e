//! A kept world's item, which is all that the list needs. Its save, which can be large, is stored beside the item.

use serde::{Deserialize, Serialize};

use crate::engine::collection::item::{Item, ItemData, ProgressWorth};
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::stored::{Format, damaged, parse};
use crate::gaia::files::thumbnail::Thumbnail;
use crate::gaia::rules::progress::GameResult;

/// The most running that an edit from elsewhere may undo. A world's progress is the time for which it has run.
pub(crate) const MOST_UNDONE_MS: u64 = 10_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeptWorld {
    pub name: String,
    /// A world from the first release has none until it is next opened.
    pub thumbnail: Option<Thumbnail>,
    /// None once opening the world's file or link again must give a new world, as after an edit.
    pub source: Option<Source>,
    /// How many of the item's latest edits changed only its name. After those, a tab need not read the world again.
    #[serde(default)]
    pub renamings: u64,
    /// The world is a game that has been begun and not finished.
    #[serde(default)]
    pub is_in_play: bool,
    /// One for each version of the game that has been played, the latest last.
    #[serde(default)]
    pub bests: Vec<Best>,
}

/// A game's best result. It holds for every world that has the same rules and levels.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Best {
    pub fingerprint: String,
    pub result: GameResult,
}

/// The file, link or sample that a world came from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Source {
    pub hash: String,
    /// The world's time at which it forgets its file, so that a long run is not replaced. None for a link or a sample.
    pub lasts_until_ms: Option<u64>,
}

impl ItemData for KeptWorld {
    const FORMAT: Format = Format { name: "quad-worlds", migrations: &[v1_to_v2] };
    const PROGRESS_WORTH: ProgressWorth = ProgressWorth::Running { most_undone: MOST_UNDONE_MS };

    /// The shell would throw on a thumbnail that it can't unpack.
    fn check(&self) -> Outcome {
        let is_readable = self.thumbnail.as_ref().is_none_or(Thumbnail::has_whole_rows);
        is_readable.then_some(()).ok_or_else(|| damaged("a world's pictures can't be read"))
    }
}

/// Version 1 is one entry of the database `quad-gaia`, or of a backup of version 1.
#[derive(Serialize, Deserialize)]
pub(crate) struct EntryV1 {
    key: String,
    name: String,
    #[serde(alias = "savedAt")]
    saved_at: u64,
    portrait: Option<ThumbnailV1>,
}

#[derive(Serialize, Deserialize)]
struct ThumbnailV1 {
    cols: i32,
    rows: i32,
    width: u32,
    rgba: Vec<u8>,
}

fn v1_to_v2(data: &str) -> Outcome<String> {
    let EntryV1 { key, name, saved_at, portrait } = parse(data)?;
    let thumbnail = portrait.map(|old| Thumbnail::new(old.cols, old.rows, old.width, &old.rgba));
    // An entry doesn't say which earlier one it continues, so each moment of a world is a world of its own.
    let world = KeptWorld { name, thumbnail, source: None, renamings: 0, is_in_play: false, bests: Vec::new() };
    Ok(json::write(&[Item { saved_at, ..Item::migrated(format!("world-{key}"), 0, saved_at, world) }]))
}
