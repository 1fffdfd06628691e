//! Typed tiles that can't be read yet, which stay in their field to be corrected.
//!
//! A tab's slips go into an item of its own, unless it opened with an earlier one in its field. They are edits,
//! so a tab or a backup that has an older text never replaces a newer one.

use std::mem::take;

use crate::catan::files::stored::items::Stored;
use crate::engine::collection::item::ItemRef;
use crate::engine::collection::{Collection, Kept};

#[derive(Default)]
pub(super) struct InvalidText {
    text: Option<String>,
    item: Option<ItemRef>,
    is_unstored: bool,
}

impl InvalidText {
    pub(super) fn newest_in(collection: &Collection<Stored>) -> Self {
        let read = |kept: &Kept<Stored>| {
            let Stored::InvalidText(Some(text)) = kept.data else { return None };
            Some(Self { text: Some(text.clone()), item: Some(kept.item.to_ref()), is_unstored: false })
        };
        collection.oldest_first().iter().rev().find_map(read).unwrap_or_default()
    }

    pub(super) fn get(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub(super) fn set(&mut self, text: Option<String>) {
        self.is_unstored |= text != self.text;
        self.text = text;
    }

    pub(super) fn store(&mut self, collection: &mut Collection<Stored>) {
        if take(&mut self.is_unstored) {
            let data = Stored::InvalidText(self.text.clone());
            self.item = Some(match &self.item {
                Some(item) => collection.edit(item, data),
                None => collection.add("text", data),
            });
        }
    }
}
