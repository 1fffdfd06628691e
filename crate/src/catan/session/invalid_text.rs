//! Typed tiles that can't be read yet, which stay in their field to be corrected.
//!
//! Each text is an item of its own, so that typing in one tab doesn't replace another tab's.

use std::mem::take;

use crate::catan::files::stored::items::Stored;
use crate::engine::collection::item::ItemRef;
use crate::engine::collection::{Collection, Kept};

#[derive(Default)]
pub(super) struct InvalidText {
    text: Option<String>,
    /// This outlasts a correction, as most words are invalid until their last key.
    item: Option<ItemRef>,
    is_unstored: bool,
}

impl InvalidText {
    pub(super) fn newest_in(collection: &Collection<Stored>) -> Self {
        let read = |kept: &Kept<Stored>| {
            let Stored::InvalidText(text) = kept.data else { return None };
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
        if !take(&mut self.is_unstored) {
            return;
        }
        self.item = match (&self.item, self.text.clone().map(Stored::InvalidText)) {
            (Some(item), Some(data)) => Some(collection.edit(item, data)),
            (Some(item), None) => Some(collection.delete(item)),
            (None, Some(data)) => {
                let id = format!("text-{}", collection.new_id());
                Some(collection.add(&id, data))
            }
            (None, None) => None,
        };
    }
}
