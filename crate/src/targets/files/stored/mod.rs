//! The stored format, `quad-targets`: an item for each round.

pub(crate) mod items;
mod migrations;

use crate::engine::collection::item::ItemData;
use crate::engine::stored::{Format, only_adds_fields};
use items::Stored;

impl ItemData for Stored {
    const FORMAT: Format = Format { name: "quad-targets", migrations: &[only_adds_fields, migrations::v2_to_v3] };
}
