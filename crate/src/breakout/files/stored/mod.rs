//! The stored format, `quad-breakout`: an item for each run, result, level set and record.

pub(crate) mod items;
pub(crate) mod level_set;
mod motion;
pub(crate) mod record;
pub(crate) mod run;
mod version_2;

use crate::engine::collection::item::ItemData;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, only_adds_fields};
use items::Stored;

impl ItemData for Stored {
    const FORMAT: Format = Format { name: "quad-breakout", migrations: &[only_adds_fields, version_2::migrate] };

    /// A run can only be checked against its levels. One that doesn't fit them is not offered.
    fn check(&self) -> Outcome {
        match self {
            Stored::Set(set) => set.to_levels().map(drop),
            Stored::Record(record) => record.check(),
            Stored::Run(_) | Stored::ClosedRun | Stored::Result(_) | Stored::NextRun(_) => Ok(()),
        }
    }
}
