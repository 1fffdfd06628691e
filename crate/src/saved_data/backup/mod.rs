//! A backup is one file with all that a user keeps. Restoring merges it into what another browser has.

pub(crate) mod contents;
pub(crate) mod create;
mod games;
pub(crate) mod merging;
mod migration;
mod nested_json;
pub(crate) mod restore;

use crate::engine::stored::Format;

const FORMAT: Format = Format { name: "quad-backup", migrations: &[migration::v1_to_v2] };
