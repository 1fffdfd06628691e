//! The stored format, `quad-breakout`: the records, the unfinished runs and the level sets.

pub(crate) mod level_set;
pub(crate) mod run;
pub(crate) mod save;
mod version_2;

use crate::engine::stored::{Format, only_adds_fields};

pub(crate) const FORMAT: Format = Format { name: "quad-breakout", migrations: &[only_adds_fields, version_2::migrate] };
