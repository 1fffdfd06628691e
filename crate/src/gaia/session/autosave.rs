//! When an open world is stored, and as which revision of its item. What the user does is an edit, and time that passes is progress.

use std::mem::take;

use serde::Serialize;

use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemRef;
use crate::gaia::files::origin::Origin;
use crate::gaia::files::stored::kept_world::{KeptWorld, MOST_UNDONE_MS, Source};
use crate::gaia::files::stored::save_writer::SaveWriter;
use crate::gaia::rules::world::World;

/// How often a small world is stored while it runs, in the page's time.
const WHILE_RUNNING_MS: u32 = 4000;
/// A world with a longer delay takes over a frame or two to store at once.
const LONGEST_DELAY_OF_A_SMALL_WORLD_MS: u32 = 300;
/// Two tabs that run one world side by side differ by up to one store, which is no reason for either to jump.
const TOLERATED_LAG_MS: u64 = 5000;

/// A part of the save of the next `ContentsToStore` that is in parts. A first part discards any parts before it.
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
        /// The world's time when its snapshot was taken.
        time_ms: u64,
    },
}

/// Keeps track of one open world's item and its unstored changes.
#[derive(Default)]
pub(super) struct Autosave {
    /// The revision that the world was read from or last stored as.
    item: Option<ItemRef>,
    /// The world's time at that revision.
    item_time_ms: u64,
    /// The world was uploaded, edited or steered, and so is worth keeping.
    is_own: bool,
    has_edits: bool,
    /// The world's time at the latest unstored steering. It makes a new revision, but is stored at the pace of running.
    steered_ms: Option<u64>,
    source: Option<Source>,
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
    /// For a world that is as this revision holds it, or that replaces it as mere progress.
    pub(super) fn continuing(item: ItemRef, source: Option<Source>, world: &World) -> Self {
        Self { item: Some(item), item_time_ms: world.now_ms(), is_own: true, source, ..Self::default() }
    }

    pub(super) fn item(&self) -> Option<&ItemRef> {
        self.item.as_ref()
    }

    pub(super) fn is_own(&self) -> bool {
        self.is_own
    }

    pub(super) fn has_edits(&self) -> bool {
        self.has_edits
    }

    /// Whether the user has done anything since the last revision that another tab's must not replace.
    pub(super) fn has_work(&self) -> bool {
        self.has_edits || self.steered_ms.is_some()
    }

    pub(super) fn source_at(&self, time_ms: u64) -> Option<Source> {
        self.source.clone().filter(|source| source.lasts_until_ms.is_none_or(|end_ms| time_ms < end_ms))
    }

    pub(super) fn set_source(&mut self, source: Source) {
        self.source = Some(source);
    }

    pub(super) fn note_steered(&mut self, world: &World) {
        self.is_own = true;
        self.steered_ms = Some(world.now_ms());
        self.forget_source_unless_game(world);
    }

    /// Playing doesn't change a game, so it is still the one of its link or sample.
    fn forget_source_unless_game(&mut self, world: &World) {
        self.source.take_if(|source| !world.is_game() || source.lasts_until_ms.is_some());
    }

    /// A run has ended for another of the same start. That is an edit, as it sets the world's time back.
    pub(super) fn note_new_run(&mut self, world: &World) {
        if self.is_own {
            let source = self.source.take();
            self.note_edit(world);
            self.source = source;
            self.forget_source_unless_game(world);
        }
    }

    pub(super) fn take_place_of(&mut self, item: ItemRef) {
        self.item = Some(item);
        self.has_edits = true;
    }

    pub(super) fn has_changes(&self) -> bool {
        self.wait_ms.is_some()
    }

    /// The user has changed the world, which makes it their own.
    pub(super) fn note_edit(&mut self, world: &World) {
        self.is_own = true;
        self.has_edits = true;
        // The edit's revision takes the steering in, and a restart sets the world's time back.
        self.steered_ms = None;
        self.source = None;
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

    /// Makes a save in parts due now, and returns whether that will do for a world that is being left. It will for a
    /// large world that has only run on, as the page may close before the last part.
    pub(super) fn hurry(&mut self, world: &World) -> bool {
        let is_large = delay_ms(world) > LONGEST_DELAY_OF_A_SMALL_WORLD_MS;
        let will_do = is_large && self.has_changes() && self.item.is_some() && !self.has_work();
        if will_do {
            self.writer.take_if(|writer| writer.time_ms() < world.now_ms());
            self.wait_ms = Some(0);
        }
        will_do
    }

    pub(super) fn is_due(&self) -> bool {
        self.wait_ms == Some(0)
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
            SaveProgress::LastPart { part, time_ms: writer.time_ms() }
        } else {
            SaveProgress::Part(part)
        })
    }

    /// Goes on as a new world if another tab has run this one much further, and returns whether it did. The merge would
    /// keep both anyway, but the other tab's world would lose its name.
    pub(super) fn fork_if_far_behind(&mut self, collection: &Collection<KeptWorld>, time_ms: u64) -> bool {
        let is_far_behind = self.has_work() && self.lag_ms(collection, time_ms) > MOST_UNDONE_MS;
        self.item.take_if(|_| is_far_behind).is_some()
    }

    /// Goes on from the item's latest revision, if only its name has been edited since ours.
    pub(super) fn follow_renaming(&mut self, collection: &Collection<KeptWorld>) {
        if let Some(ours) = &mut self.item
            && let Some(latest) = collection.successor(ours)
            && latest.item.revision.edit_count() - ours.revision.edit_count() <= latest.data.renamings
        {
            *ours = latest.item.to_ref().with_progress(ours.revision.progress().min(latest.item.revision.progress()));
        }
    }

    /// Counts all changes as stored, and makes the revision that stores them. There is none if only time has passed,
    /// and another tab is further on.
    pub(super) fn write(
        &mut self,
        collection: &mut Collection<KeptWorld>,
        kept: KeptWorld,
        time_ms: u64,
    ) -> Option<ItemRef> {
        self.wait_ms = None;
        self.writer = None;
        let has_work = take(&mut self.has_edits) || self.steered_ms.is_some();
        // A save in parts lacks the steering since its snapshot.
        self.steered_ms.take_if(|steered_ms| *steered_ms <= time_ms);
        let item = match (&self.item, has_work) {
            (Some(item), true) => collection.edit(&item.with_progress(self.progress_at(item, time_ms)), kept),
            (Some(item), false) => {
                let renamings = collection.successor(item)?.data.renamings;
                collection.advance_item(item, self.progress_at(item, time_ms), KeptWorld { renamings, ..kept })?
            }
            (None, _) => collection.add("world", kept),
        };
        self.item_time_ms = time_ms;
        Some(self.item.insert(item).clone())
    }

    /// Whether another tab has edited the world or, if `follows_running`, run it well ahead. A tab with unstored work is never behind.
    pub(super) fn is_behind(&self, collection: &Collection<KeptWorld>, world: &World, follows_running: bool) -> bool {
        let Some(ours) = self.item().filter(|_| !self.has_work()) else { return false };
        let is_edited =
            collection.successor(ours).is_some_and(|kept| !kept.item.revision.has_same_edits(&ours.revision));
        is_edited || (follows_running && self.lag_ms(collection, world.now_ms()) > TOLERATED_LAG_MS)
    }

    /// How far another tab has run the world beyond `time_ms`, without editing it.
    fn lag_ms(&self, collection: &Collection<KeptWorld>, time_ms: u64) -> u64 {
        let Some(ours) = self.item() else { return 0 };
        let theirs = collection.successor(ours).map(|kept| &kept.item.revision);
        let same_edits = theirs.filter(|theirs| theirs.has_same_edits(&ours.revision));
        same_edits.map_or(0, |theirs| theirs.progress().saturating_sub(self.progress_at(ours, time_ms)))
    }

    /// A change that takes no time, such as a pause, is progress too.
    fn progress_at(&self, item: &ItemRef, time_ms: u64) -> u64 {
        item.revision.progress().saturating_add(time_ms.saturating_sub(self.item_time_ms) + 1)
    }
}
