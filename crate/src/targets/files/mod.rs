//! What leaves the game: links, stored records and the public snapshot.

pub(crate) mod link;
pub(crate) mod snapshot;

use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, only_adds_fields};
use crate::targets::rules::records::Records;

pub(crate) const RECORDS: Format = Format { name: "quad-targets", migrations: &[only_adds_fields] };

pub(crate) fn merge(ours: &str, theirs: &str) -> Outcome<String> {
    let mut records: Records = RECORDS.read(theirs)?;
    records.merge(RECORDS.read(ours)?);
    Ok(RECORDS.write(&records))
}
