//! Worlds that the browser keeps, and when to store them. Each storing makes a new record and deletes the one that it
//! continues, so it needs no read first, and two tabs that go on with one world end up with a record each.

use serde::Serialize;

use crate::gaia::rules::world::World;

/// In the page's time: from one storing of a running world to the next.
const WHILE_RUNNING_MS: u32 = 4000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeptWorld {
    pub key: String,
    pub replaces: Option<String>,
    pub name: String,
    pub paused: bool,
    pub wardrobe: Option<u32>,
    /// A save.
    pub text: String,
}

pub(crate) struct Keeper {
    /// Tells this visit's records from any other's.
    visit: u64,
    records_made: u64,
    /// Counts down while there are changes that have not been stored.
    wait_ms: Option<u32>,
}

/// Storing a large world holds up a frame or more, so it waits for more changes first.
fn patience_ms(world: &World) -> u32 {
    (world.entities().len() / 20 + world.grid().len() / 2000) as u32
}

impl Keeper {
    pub(crate) fn new(visit: u64) -> Self {
        Self { visit, records_made: 0, wait_ms: None }
    }

    pub(crate) fn note_change(&mut self, world: &World) {
        self.wait_ms = Some(patience_ms(world));
    }

    pub(crate) fn note_running(&mut self, world: &World) {
        self.wait_ms.get_or_insert(WHILE_RUNNING_MS + 20 * patience_ms(world));
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.wait_ms.is_some()
    }

    pub(crate) fn is_due_after(&mut self, elapsed_ms: u32) -> bool {
        let is_due = self.wait_ms.is_some_and(|wait_ms| wait_ms < elapsed_ms);
        self.wait_ms = self.wait_ms.map(|wait_ms| wait_ms.saturating_sub(elapsed_ms));
        is_due
    }

    /// The key of the record that is about to be stored.
    pub(crate) fn next_key(&mut self) -> String {
        self.wait_ms = None;
        self.records_made += 1;
        format!("{}-{}", self.visit, self.records_made)
    }
}
