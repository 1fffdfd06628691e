//! What leaves the game: links, stored records and the public snapshot.

pub(crate) mod link;
pub(crate) mod snapshot;

use crate::engine::diagnostic::Outcome;
use crate::engine::stored::Format;
use crate::targets::rules::records::Records;

pub(crate) const RECORDS: Format = Format { name: "quad-targets", migrations: &[unchanged] };

/// Version 2 only adds fields. It is a version of its own so that the first release, which would drop them, keeps off.
fn unchanged(first: &str) -> Outcome<String> {
    Ok(first.into())
}

pub(crate) fn merge(ours: &str, theirs: &str) -> Outcome<String> {
    let mut records: Records = RECORDS.read(theirs)?;
    records.merge(RECORDS.read(ours)?);
    Ok(RECORDS.write(&records))
}
