//! Worlds that the browser keeps, and when to store them. Each storing makes a new record and deletes the one that it
//! continues, so it needs no read first, and two tabs that go on with one world end up with a record each.

use serde::{Deserialize, Serialize};

use super::imagelist::Wardrobe;
use crate::engine::diagnostic::Diagnostic;
use crate::gaia::rules::world::World;

/// In the page's time: from one storing of a running world to the next.
const WHILE_RUNNING_MS: u32 = 4000;

/// What a list of worlds shows of one.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Portrait {
    pub cols: i32,
    pub rows: i32,
    /// Of the picture, whose pixels follow row by row.
    pub width: i32,
    pub rgba: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeptWorld {
    pub id: String,
    pub key: String,
    pub replaces: Option<String>,
    /// The user has done something since the record that it replaces, and not only let time pass.
    pub has_edits: bool,
    pub name: String,
    pub portrait: Portrait,
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub wardrobe: Option<Wardrobe>,
    /// Then `text` is only the last part, and the others have come as views.
    pub is_in_parts: bool,
    /// A save.
    pub text: String,
}

/// Looks after the records of one open world.
pub(crate) struct Keeper {
    /// All of its records have this, and no other world's has.
    pub id: String,
    /// Of its latest record.
    pub key: Option<String>,
    /// Uploaded or edited, and so worth keeping.
    pub is_own: bool,
    pub has_edits: bool,
    records_made: u64,
    /// Counts down while there are changes that have not been stored.
    wait_ms: Option<u32>,
}

/// Storing a large world is long work, so it waits for more changes first.
fn patience_ms(world: &World) -> u32 {
    (world.entities().len() / 20 + world.grid().len() / 2000) as u32
}

impl Keeper {
    pub(crate) fn new(id: String) -> Self {
        Self { id, key: None, is_own: false, has_edits: false, records_made: 0, wait_ms: None }
    }

    /// The world is as this record has it.
    pub(crate) fn continue_from(&mut self, key: String) {
        self.key = Some(key);
        self.has_edits = false;
    }

    /// From here on it is another world, and the records so far stay as they are.
    pub(crate) fn branch(&mut self) {
        *self = Self::new(format!("{}.{}", self.id, self.records_made));
    }

    pub(crate) fn note_edit(&mut self, world: &World) {
        self.is_own = true;
        self.has_edits = true;
        self.note_change(world);
    }

    pub(crate) fn note_change(&mut self, world: &World) {
        self.wait_ms = self.is_own.then(|| patience_ms(world));
    }

    pub(crate) fn note_running(&mut self, world: &World) {
        if self.is_own {
            self.wait_ms.get_or_insert(WHILE_RUNNING_MS + 20 * patience_ms(world));
        }
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.wait_ms.is_some()
    }

    pub(crate) fn is_due_after(&mut self, elapsed_ms: u32) -> bool {
        let is_due = self.wait_ms.is_some_and(|wait_ms| wait_ms < elapsed_ms);
        self.wait_ms = self.wait_ms.map(|wait_ms| wait_ms.saturating_sub(elapsed_ms));
        is_due
    }

    /// Returns the key of the record that is about to be stored.
    pub(crate) fn next_key(&mut self) -> String {
        self.wait_ms = None;
        self.has_edits = false;
        self.records_made += 1;
        self.key.insert(format!("{}-{}", self.id, self.records_made)).clone()
    }
}
