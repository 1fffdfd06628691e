//! Stands in for the storage that a browser's tabs share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemData;
use crate::engine::collection::rows::{Change, Row, StoredRows};

/// A clone is the same storage. Its tabs hear of each other's writes only in `Player::catch_up`.
#[derive(Clone, Default)]
pub(crate) struct Storage(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    settled: BTreeMap<String, String>,
    temporary: BTreeMap<String, String>,
    date_ms: u64,
}

impl Storage {
    /// Storage with a text of any version in it, as an earlier release leaves it.
    pub(crate) fn with_text(text: &str) -> Self {
        let storage = Self::default();
        storage.0.borrow_mut().temporary.insert("earlier".into(), text.into());
        storage
    }

    pub(crate) fn rows(&self) -> StoredRows {
        let rows = |texts: &BTreeMap<String, String>| {
            texts.iter().map(|(key, text)| Row { key: key.clone(), text: text.clone() }).collect()
        };
        let contents = self.0.borrow();
        StoredRows { settled: rows(&contents.settled), temporary: rows(&contents.temporary) }
    }

    /// The stored items. All the rows must be readable.
    pub(crate) fn collection<T: ItemData>(&self) -> Collection<T> {
        let mut collection = Collection::new(0);
        assert_eq!(collection.load(self.rows()), []);
        collection
    }

    /// All the items that are not deleted, oldest first, as one text.
    pub(crate) fn text<T: ItemData>(&self) -> String {
        T::FORMAT.write(&self.collection::<T>().oldest_first().iter().map(|kept| kept.item).collect::<Vec<_>>())
    }

    pub(crate) fn put(&self, put: Vec<Row>) {
        self.apply(&Change { put, ..Change::default() });
    }

    pub(crate) fn apply(&self, Change { put, remove, .. }: &Change) {
        let mut contents = self.0.borrow_mut();
        contents.settled.extend(put.iter().map(|row| (row.key.clone(), row.text.clone())));
        for key in remove {
            contents.settled.remove(key);
            contents.temporary.remove(key);
        }
    }

    /// Lets time pass, and returns the date.
    pub(crate) fn date_after(&self, ms: u64) -> u64 {
        let mut contents = self.0.borrow_mut();
        contents.date_ms += ms;
        contents.date_ms
    }
}
