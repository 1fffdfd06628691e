//! How an open world is stored, and how it follows its item.

use super::OpenWorld;
use crate::engine::collection::item::ItemRef;
use crate::gaia::files::stored::kept_world::{KeptWorld, Source};
use crate::gaia::files::stored::save_writer;
use crate::gaia::session::autosave::{Autosave, SavePart, SaveProgress};
use crate::gaia::session::kept_worlds::{KeptWorlds, WorldContents};
use crate::gaia::session::sampling::Sampler;

impl OpenWorld {
    /// None until the world has been stored.
    pub(in crate::gaia::session) fn item(&self) -> Option<&ItemRef> {
        self.autosave.item()
    }

    pub(in crate::gaia::session) fn set_source(&mut self, source: Source) {
        self.autosave.set_source(source);
    }

    pub(in crate::gaia::session) fn continue_item(&mut self, item: ItemRef, source: Option<Source>) {
        self.autosave = Autosave::continuing(item, source, &self.sandbox.world);
    }

    /// Takes all but the save from a kept world's contents.
    pub(in crate::gaia::session) fn take_over(
        &mut self,
        WorldContents { paused, notes, sprite_set, charts, .. }: WorldContents,
    ) {
        self.sprites.set(sprite_set);
        self.warnings = notes;
        self.playback.set_paused(paused || self.is_full_screen());
        self.sandbox.sampler = Sampler::resume(charts.unwrap_or_default(), self.world());
    }

    /// Goes on as a new kept world, and leaves the old one as it is now.
    pub(in crate::gaia::session) fn become_copy(&mut self, name: &str, kept: &mut KeptWorlds) {
        self.store_changes(kept);
        self.autosave = Autosave::default();
        self.name = kept.unused_name(name);
    }

    /// A stroke under way is work too, although it is stored only at its end.
    pub(in crate::gaia::session) fn is_behind(&self, kept: &KeptWorlds) -> bool {
        // Mere time in another tab is no reason to move a paused world, or to end an undo history.
        let follows_running = !self.playback.paused && !self.sandbox.can_undo();
        !self.sandbox.is_in_stroke() && self.autosave.is_behind(&kept.collection, self.world(), follows_running)
    }

    /// Takes the name under which the world is now listed. If it has been deleted, it is no longer the user's own.
    pub(in crate::gaia::session) fn follow_item(&mut self, kept: &KeptWorlds) {
        self.autosave.follow_renaming(&kept.collection);
        let Some(item) = self.item() else { return };
        if let Some(now) = kept.collection.successor(item) {
            let name = kept.listed_names().remove(now.key).unwrap_or_default();
            self.was_numbered |= name != self.name && name != now.data.name;
            self.name = name;
        } else if !self.autosave.has_work() {
            self.autosave = Autosave::default();
        }
    }

    pub(in crate::gaia::session) fn note_edit(&mut self) {
        self.last_rules_file = None;
        self.autosave.note_edit(&self.sandbox.world);
    }

    pub(in crate::gaia::session) fn note_change(&mut self) {
        self.autosave.note_change(&self.sandbox.world);
    }

    /// Has the world stored again, so that it is the newest, which is the one that the next visit resumes.
    pub(in crate::gaia::session) fn stay_newest(&mut self) {
        self.note_change();
    }

    pub(super) fn note_running(&mut self) {
        self.has_had_player |= self.world().has_player();
        self.autosave.note_running(&self.sandbox.world);
    }

    /// Stores the whole save at once, if the world has unstored changes.
    pub(in crate::gaia::session) fn store_changes(&mut self, kept: &mut KeptWorlds) {
        if self.autosave.has_changes() {
            let text = save_writer::write(self.world(), &self.origin);
            self.store(SavePart { text, is_first: true }, self.world().now_ms(), kept);
        }
    }

    /// Like `store_changes`, but a large world may be left to `autosave`, so as not to hold up the page.
    pub(in crate::gaia::session) fn store_soon(&mut self, kept: &mut KeptWorlds) {
        if !self.autosave.hurry(&self.sandbox.world) {
            self.store_changes(kept);
        }
    }

    pub(in crate::gaia::session) fn has_work(&self) -> bool {
        self.autosave.has_work()
    }

    pub(in crate::gaia::session) fn is_being_stored(&self) -> bool {
        self.autosave.is_due()
    }

    /// Returns the next part of a save that is due. The last part is stored instead.
    pub(in crate::gaia::session) fn autosave(&mut self, elapsed_ms: u32, kept: &mut KeptWorlds) -> Option<SavePart> {
        match self.autosave.advance(elapsed_ms, &self.sandbox.world, &self.origin)? {
            SaveProgress::Part(part) => Some(part),
            SaveProgress::LastPart { part, time_ms } => {
                self.store(part, time_ms, kept);
                if self.world().now_ms() > time_ms {
                    self.note_running();
                }
                None
            }
        }
    }

    /// Keeps the world as it is now under another name, and goes on as before. Returns the name that the copy got.
    pub(in crate::gaia::session) fn keep_copy(&self, name: &str, kept: &mut KeptWorlds) -> String {
        let name = kept.unused_name(name);
        let item = kept.collection.add("world", KeptWorld { name: name.clone(), ..self.item_data(kept) });
        // A copy that ran on as it was opened might finish its level, and so be copied again.
        kept.attach(&item, WorldContents { paused: true, ..self.whole_contents() }, true, false);
        name
    }

    fn item_data(&self, kept: &KeptWorlds) -> KeptWorld {
        let world = self.world();
        KeptWorld {
            name: self.name.clone(),
            thumbnail: Some((kept.draw_thumbnail)(world)),
            source: None,
            renamings: 0,
            is_in_play: world.is_game() && !world.is_at_beginning() && world.result().is_none(),
            bests: self.bests.clone(),
        }
    }

    /// A game that is played again takes the place of its finished self. Any other world gets a name of its own.
    fn find_place(&mut self, source: Option<&Source>, kept: &KeptWorlds) {
        let finished = source.and_then(|source| kept.with_source(&source.hash)).filter(|kept| !kept.data.is_in_play);
        if let Some(finished) = finished.filter(|_| self.world().is_game()) {
            self.name.clone_from(&finished.data.name);
            self.bests.splice(..0, finished.data.bests.iter().cloned());
            self.autosave.take_place_of(finished.item.to_ref());
        } else {
            self.name = kept.unused_name(&self.name);
        }
    }

    fn store(&mut self, last_part: SavePart, time_ms: u64, kept: &mut KeptWorlds) {
        if self.autosave.fork_if_far_behind(&kept.collection, time_ms) {
            self.name = kept.unused_name(&self.name);
            self.was_numbered = true;
        }
        let source = self.autosave.source_at(time_ms);
        if self.item().is_none() {
            self.find_place(source.as_ref(), kept);
        }
        let has_edits = self.autosave.has_edits();
        let world = KeptWorld { source, ..self.item_data(kept) };
        let Some(item) = self.autosave.write(&mut kept.collection, world, time_ms) else { return };
        kept.attach(&item, self.contents_with(last_part.text), has_edits, !last_part.is_first);
        // The new revision may be a rival of one that another tab has just made.
        self.follow_item(kept);
    }

    pub(in crate::gaia::session) fn whole_contents(&self) -> WorldContents {
        self.contents_with(save_writer::write(self.world(), &self.origin))
    }

    fn contents_with(&self, save: String) -> WorldContents {
        WorldContents {
            save,
            paused: self.playback.paused,
            notes: self.warnings.clone(),
            sprite_set: self.sprites.current().cloned(),
            charts: Some(self.sandbox.sampler.to_stored()),
        }
    }
}
