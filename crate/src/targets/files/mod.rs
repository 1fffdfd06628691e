//! What leaves the game: links, stored records and the public snapshot.

pub(crate) mod link;
pub(crate) mod snapshot;

use crate::engine::diagnostic::Outcome;
use crate::engine::stored::Format;

pub(crate) const RECORDS: Format = Format { name: "quad-targets", migrations: &[unchanged] };

/// Version 2 only adds fields. It is a version of its own so that the first release, which would drop them, keeps off.
fn unchanged(first: &str) -> Outcome<String> {
    Ok(first.into())
}
