//! The worlds that the user keeps. The collection has an item for each, and the shell stores its contents beside that.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::engine::collection::item::ItemRef;
use crate::engine::collection::{Collection, Kept};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::names;
use crate::gaia::files::census::StoredCharts;
use crate::gaia::files::imagelist::SpriteSet;
use crate::gaia::files::stored::kept_world::KeptWorld;
use crate::gaia::files::thumbnail::Thumbnail;
use crate::gaia::rules::world::World;

/// The view supplies this, as only it knows a world's colours.
pub(crate) type DrawThumbnail = fn(&World) -> Thumbnail;

/// What is stored beside a kept world's item.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorldContents {
    pub save: String,
    pub paused: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_set: Option<SpriteSet>,
    /// None for a world that was last stored without its charts.
    pub charts: Option<StoredCharts>,
}

/// Has the shell store contents under the key of a row that it is about to be told to write.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ContentsToStore {
    pub key: String,
    /// The user has done more than let time pass, so the page must not close before this is written.
    pub has_edits: bool,
    /// If so, the contents have only the save's last part, and the others have each come as a `SavePart`.
    pub is_in_parts: bool,
    pub contents: WorldContents,
}

/// Has the shell read the contents with this key, and send them back with the request.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReadRequest {
    pub key: String,
    pub item: ItemRef,
    pub purpose: ReadPurpose,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ReadPurpose {
    Open,
    /// The visit begins with the newest world.
    Resume,
    /// Another tab has gone on with the open world.
    Follow,
    /// A new revision has a new key, under which the contents must be stored again.
    Rename(String),
}

/// A line of the list of kept worlds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedWorld {
    pub item: ItemRef,
    /// The key of the world's row, by which the shell knows whether it has been written.
    pub key: String,
    pub name: String,
    pub saved_at: u64,
    pub thumbnail: Option<Thumbnail>,
    pub is_open: bool,
}

pub(super) struct KeptWorlds {
    pub(super) collection: Collection<KeptWorld>,
    pub(super) draw_thumbnail: DrawThumbnail,
    /// The contents that have yet to be handed to the page, oldest first.
    to_store: Vec<ContentsToStore>,
}

impl KeptWorlds {
    pub(super) fn new(seed: u64, draw_thumbnail: DrawThumbnail) -> Self {
        Self { collection: Collection::new(seed), draw_thumbnail, to_store: Vec::new() }
    }

    /// Newest first, under names that differ.
    pub(super) fn list(&self, open: Option<&ItemRef>) -> Vec<ListedWorld> {
        let open_key = open.and_then(|item| self.collection.successor(item)).map(|kept| kept.key);
        let mut names = self.listed_names();
        let listed = |kept: Kept<KeptWorld>| ListedWorld {
            item: kept.item.to_ref(),
            key: kept.key.into(),
            name: names.remove(kept.key).unwrap_or_default(),
            saved_at: kept.item.saved_at,
            thumbnail: kept.data.thumbnail.clone(),
            is_open: open_key == Some(kept.key),
        };
        self.collection.oldest_first().into_iter().rev().map(listed).collect()
    }

    /// By the keys of the worlds' rows. Of several worlds of one name the newest keeps it, and so the same one in every tab.
    pub(super) fn listed_names(&self) -> HashMap<&str, String> {
        let newest_first = self.collection.oldest_first().into_iter().rev();
        let (keys, names): (Vec<_>, Vec<_>) = newest_first.map(|kept| (kept.key, &*kept.data.name)).unzip();
        keys.into_iter().zip(names::told_apart(&names)).collect()
    }

    pub(super) fn unused_name(&self, name: &str) -> String {
        let taken: HashSet<_> = self.collection.iter().map(|kept| kept.data.name.as_str()).collect();
        names::unused(name, |name| taken.contains(name))
    }

    pub(super) fn with_source(&self, hash: &str) -> Option<Kept<'_, KeptWorld>> {
        self.collection
            .oldest_first()
            .into_iter()
            .rfind(|kept| kept.data.source.as_ref().is_some_and(|source| source.hash == hash))
    }

    /// None if the world has been deleted.
    pub(super) fn request(&self, item: &ItemRef, purpose: ReadPurpose) -> Option<ReadRequest> {
        let kept = self.collection.successor(item)?;
        Some(ReadRequest { key: kept.key.into(), item: kept.item.to_ref(), purpose })
    }

    /// `item` is a revision that has just been made.
    pub(super) fn attach(&mut self, item: &ItemRef, contents: WorldContents, has_edits: bool, is_in_parts: bool) {
        if let Some(kept) = self.collection.successor(item) {
            self.to_store.push(ContentsToStore { key: kept.key.into(), has_edits, is_in_parts, contents });
        }
    }

    /// `contents` are those of `item`. If the world has been edited since, the renamed one is kept beside the result.
    pub(super) fn rename(&mut self, item: &ItemRef, name: &str, contents: WorldContents) {
        let Some(kept) = self.collection.successor(item) else { return };
        let renamings = if kept.item.revision.has_same_edits(&item.revision) { kept.data.renamings + 1 } else { 1 };
        let is_taken =
            |name: &str| self.collection.iter().any(|other| other.data.name == name && other.key != kept.key);
        let renamed = KeptWorld { name: names::unused(name, is_taken), renamings, ..kept.data.clone() };
        let item = self.collection.edit(item, renamed);
        self.attach(&item, contents, true, false);
    }

    pub(super) fn delete(&mut self, item: &ItemRef) {
        if let Some(latest) = self.collection.successor(item).map(|kept| kept.item.to_ref()) {
            self.collection.delete(&latest);
        }
    }

    pub(super) fn take_contents(&mut self) -> Vec<ContentsToStore> {
        std::mem::take(&mut self.to_store)
    }
}
