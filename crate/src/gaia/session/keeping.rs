//! The session's actions on kept worlds: storing the open one, and opening, renaming and deleting any.

use super::autosave::SavePart;
use super::kept_worlds::{ContentsToStore, ListedWorld, ReadPurpose, ReadRequest, WorldContents};
use super::open_world::OpenWorld;
use super::{Opened, Session};
use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemRef;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::stored::kept_world::KeptWorld;
use crate::gaia::files::stored::save;

/// What came of reading a kept world's contents.
pub(crate) enum AfterReading {
    Opened(Opened),
    /// The open world is now as another tab left it.
    Followed(Opened),
    ListChanged,
}

impl Session {
    pub(crate) fn kept_worlds(&self) -> Vec<ListedWorld> {
        self.kept.list(self.current.item())
    }

    pub(crate) fn collection(&mut self) -> &mut Collection<KeptWorld> {
        &mut self.kept.collection
    }

    /// Whether an open world is the kept one with this item.
    pub(super) fn is_kept_as(&self, open: &OpenWorld, item: &ItemRef) -> bool {
        let key_now = |item| self.kept.collection.successor(item).map(|kept| kept.key);
        open.item().and_then(key_now).is_some_and(|key| Some(key) == key_now(item))
    }

    /// Asks for the newest kept world. That is done only once, and never over an own world.
    pub(crate) fn request_resume(&mut self) -> Option<ReadRequest> {
        if std::mem::replace(&mut self.has_offered_resume, true) || self.current.is_own() {
            return None;
        }
        self.kept.request(&self.kept.collection.oldest_first().last()?.item.to_ref(), ReadPurpose::Resume)
    }

    pub(crate) fn request_open(&mut self, item: &ItemRef) -> Option<ReadRequest> {
        self.finish_storing_previous();
        self.kept.request(item, ReadPurpose::Open)
    }

    /// Asks for the same world under its present key. Fails if it has no other.
    pub(crate) fn request_again(&self, ReadRequest { key, item, purpose }: ReadRequest) -> Outcome<ReadRequest> {
        let request = self.kept.request(&item, purpose).filter(|request| request.key != key);
        request.ok_or_else(|| Diagnostic::new("that world can't be found just now"))
    }

    /// Asks for the open world as another tab has left it, if this tab has fallen behind.
    pub(crate) fn request_follow(&mut self) -> Option<ReadRequest> {
        let item = self.current.item().filter(|_| self.current.is_behind(&self.kept))?;
        let request = self.kept.request(item, ReadPurpose::Follow)?;
        let is_repeated = self.followed_key.replace(request.key.clone()).as_ref() == Some(&request.key);
        (!is_repeated).then_some(request)
    }

    /// The open world is renamed at once, unless another tab has stored it since. Otherwise the contents are read first.
    pub(crate) fn rename(&mut self, item: &ItemRef, name: String) -> Option<ReadRequest> {
        self.store_changes();
        let latest = self.kept.collection.successor(item)?.item.to_ref();
        if self.current.item() != Some(&latest) {
            return self.kept.request(item, ReadPurpose::Rename(name));
        }
        self.kept.rename(&latest, &name, self.current.whole_contents());
        self.follow();
        None
    }

    pub(crate) fn delete(&mut self, item: &ItemRef) {
        self.kept.delete(item);
        self.follow();
    }

    pub(crate) fn take_contents(&mut self, request: ReadRequest, contents: WorldContents) -> Outcome<AfterReading> {
        let ReadRequest { item, purpose, .. } = request;
        match purpose {
            ReadPurpose::Open | ReadPurpose::Resume => {
                let (world, opened) = self.read_kept(item, contents)?;
                self.switch_to(world);
                Ok(AfterReading::Opened(opened))
            }
            // The user may have edited the world, or left it, while its contents were read.
            ReadPurpose::Follow if self.is_kept_as(&self.current, &item) && self.current.is_behind(&self.kept) => {
                let (mut world, opened) = self.read_kept(item, contents)?;
                world.keep_editing_of(&self.current);
                world.keep_pace_of(&self.current);
                self.current = world;
                Ok(AfterReading::Followed(opened))
            }
            ReadPurpose::Follow => {
                self.followed_key = None;
                Ok(AfterReading::ListChanged)
            }
            ReadPurpose::Rename(name) => {
                self.kept.rename(&item, &name, contents);
                self.current.stay_newest();
                self.follow();
                Ok(AfterReading::ListChanged)
            }
        }
    }

    fn read_kept(&mut self, item: ItemRef, mut contents: WorldContents) -> Outcome<(OpenWorld, Opened)> {
        let loaded = save::read(&std::mem::take(&mut contents.save))?;
        let kept = self.kept.collection.successor(&item);
        let source = kept.as_ref().and_then(|kept| kept.data.source.clone());
        let bests = kept.as_ref().map(|kept| kept.data.bests.clone()).unwrap_or_default();
        // A number that the list has added to the name stays with the world from now on.
        let name = kept.and_then(|kept| self.kept.listed_names().remove(kept.key)).unwrap_or_default();
        let (mut world, opened) = self.new_open_world(loaded, &name);
        world.continue_item(item, source);
        world.bests = bests;
        world.take_over(contents);
        Ok((world, opened))
    }

    /// Catches up with changes to the list. A world that was deleted stays on screen, and is kept again if it is edited.
    pub(crate) fn follow(&mut self) {
        for world in std::iter::once(&mut self.current).chain(&mut self.previous) {
            world.follow_item(&self.kept);
        }
        self.previous.take_if(|previous| !previous.is_own());
    }

    /// Whether the current world has had to take a number after its name, since the last call.
    pub(crate) fn take_was_numbered(&mut self) -> bool {
        std::mem::take(&mut self.current.was_numbered)
    }

    /// Stores all changes now.
    pub(crate) fn store_changes(&mut self) {
        self.finish_storing_previous();
        self.current.store_changes(&mut self.kept);
    }

    pub(super) fn finish_storing_previous(&mut self) {
        if let Some(previous) = self.previous.as_mut().filter(|previous| previous.is_being_stored()) {
            previous.store_changes(&mut self.kept);
            self.current.stay_newest();
        }
    }

    pub(crate) fn is_storing_in_parts(&self) -> bool {
        self.current.is_being_stored() || self.previous.as_ref().is_some_and(OpenWorld::is_being_stored)
    }

    /// Writes one part of a save, if one is due. The last part is stored instead. The shell gathers one save's parts at
    /// a time, so the current world waits for the one that has been left.
    pub(crate) fn autosave(&mut self, elapsed_ms: u32) -> Option<SavePart> {
        let Some(previous) = self.previous.as_mut().filter(|previous| previous.is_being_stored()) else {
            return self.current.autosave(elapsed_ms, &mut self.kept);
        };
        self.current.stay_newest();
        previous.autosave(elapsed_ms, &mut self.kept)
    }

    pub(crate) fn take_contents_to_store(&mut self) -> Vec<ContentsToStore> {
        self.kept.take_contents()
    }
}
