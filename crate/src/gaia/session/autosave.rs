//! When a world is stored, and under which key. Each write makes a new record and deletes the one that it continues.
//! It therefore needs no read first, and two tabs that go on with one world end up with a record each.

use serde::{Deserialize, Serialize};

use crate::engine::diagnostic::Diagnostic;
use crate::gaia::files::imagelist::SpriteSet;
use crate::gaia::files::origin::Origin;
use crate::gaia::files::stored::save_writer::SaveWriter;
use crate::gaia::files::thumbnail::Thumbnail;
use crate::gaia::rules::world::World;

/// How often a small world is stored while it runs, in the page's time.
const WHILE_RUNNING_MS: u32 = 4000;

/// The view supplies this, as only it knows a world's colours.
pub(crate) type DrawThumbnail = fn(&World) -> Thumbnail;

/// A new record of a kept world, for the shell to write.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorldToStore {
    pub id: String,
    pub key: String,
    /// The key of the record to delete.
    pub replaces: Option<String>,
    /// Since the record that this one replaces, the user has done more than let time pass.
    pub has_edits: bool,
    pub name: String,
    pub thumbnail: Thumbnail,
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_set: Option<SpriteSet>,
    /// If so, `text` is only the save's last part, and the others have each come as a `SavePart`.
    pub is_in_parts: bool,
    /// The world's save.
    pub text: String,
}

/// What a kept world's record holds besides its save.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RecordDetails {
    pub key: String,
    pub name: String,
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_set: Option<SpriteSet>,
}

/// A part of the text of the next `WorldToStore` that is in parts. A first part discards any parts before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SavePart {
    pub text: String,
    pub is_first: bool,
}

pub(super) enum SaveProgress {
    Part(SavePart),
    LastPart {
        part: SavePart,
        /// The world has run on since its snapshot was taken.
        is_outdated: bool,
    },
}

/// Where a new record stands among its world's records.
pub(super) struct RecordKeys {
    pub key: String,
    pub replaces: Option<String>,
    pub has_edits: bool,
}

/// Keeps track of one open world's unstored changes and records.
pub(super) struct Autosave {
    /// All of this world's records have this id, and no other world's has.
    id: String,
    latest_key: Option<String>,
    /// The world was uploaded or edited, and so is worth keeping.
    is_own: bool,
    has_edits: bool,
    records_made: u64,
    /// Counts down while there are changes that have not been stored.
    wait_ms: Option<u32>,
    /// A save in parts that is under way. Any change but the passing of time abandons it.
    writer: Option<SaveWriter>,
}

/// Storing a large world is long work, so it waits longer for further changes.
fn delay_ms(world: &World) -> u32 {
    (world.entities().len() / 20 + world.grid().len() / 2000) as u32
}

impl Autosave {
    pub(super) fn new(id: String) -> Self {
        Self { id, latest_key: None, is_own: false, has_edits: false, records_made: 0, wait_ms: None, writer: None }
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn is_own(&self) -> bool {
        self.is_own
    }

    pub(super) fn has_changes(&self) -> bool {
        self.wait_ms.is_some()
    }

    /// The world was restored from this record, which its next record will replace.
    pub(super) fn continue_from(&mut self, key: String) {
        self.latest_key = Some(key);
        self.has_edits = false;
    }

    /// Gives the world a new id, so that its records so far stay as a world of their own.
    pub(super) fn branch(&mut self) {
        *self = Self::new(format!("{}.{}", self.id, self.records_made));
    }

    /// The user has changed the world, which makes it their own.
    pub(super) fn note_edit(&mut self, world: &World) {
        self.is_own = true;
        self.has_edits = true;
        self.note_change(world);
    }

    /// Something has changed that is worth storing only if the world is the user's own, such as the pause.
    pub(super) fn note_change(&mut self, world: &World) {
        self.writer = None;
        self.wait_ms = self.is_own.then(|| delay_ms(world));
    }

    pub(super) fn note_running(&mut self, world: &World) {
        if self.is_own {
            self.wait_ms.get_or_insert(WHILE_RUNNING_MS + 20 * delay_ms(world));
        }
    }

    /// Counts down, and then writes one part of a save for each call. A small world's save has only one part.
    pub(super) fn advance(&mut self, elapsed_ms: u32, world: &World, origin: &Origin) -> Option<SaveProgress> {
        let wait_ms = self.wait_ms?;
        self.wait_ms = Some(wait_ms.saturating_sub(elapsed_ms));
        if wait_ms >= elapsed_ms {
            return None;
        }
        let mut part = SavePart { text: String::new(), is_first: self.writer.is_none() };
        let writer = self.writer.get_or_insert_with(|| SaveWriter::begin(world, origin, origin.sprites.clone()));
        Some(if writer.write_part(origin, &mut part.text) {
            SaveProgress::LastPart { part, is_outdated: world.now_ms() > writer.time_ms() }
        } else {
            SaveProgress::Part(part)
        })
    }

    /// Counts all changes as stored, and returns the keys of the record that stores them.
    pub(super) fn next_record(&mut self) -> RecordKeys {
        self.wait_ms = None;
        self.writer = None;
        self.records_made += 1;
        let key = format!("{}-{}", self.id, self.records_made);
        let replaces = self.latest_key.replace(key.clone());
        RecordKeys { key, replaces, has_edits: std::mem::take(&mut self.has_edits) }
    }
}
