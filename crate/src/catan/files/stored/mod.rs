//! Reads and writes what Catan stores, in the format `quad-catan`.

pub(crate) mod contents;
mod migrations;
mod v3;

use self::contents::Stored;
use self::v3::StoredData;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::Format;

const FORMAT: Format = Format { name: "quad-catan", migrations: &[migrations::v1_to_v2, migrations::v2_to_v3] };

pub(crate) fn read(text: &str) -> Outcome<Stored> {
    FORMAT.read::<StoredData>(text)?.into_stored()
}

pub(crate) fn write(stored: &Stored) -> String {
    FORMAT.write(&StoredData::of(stored))
}
