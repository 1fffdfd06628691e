//! A backup is one file with all that a browser has stored. Restoring merges it into what another browser has.

pub(crate) mod contents;
pub(crate) mod create;
pub(super) mod format;
mod migration;
mod nested_json;
pub(crate) mod restore;
