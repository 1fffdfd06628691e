//! The backup's file format.

use super::contents::Backup;
use super::migration;
use super::nested_json::NestedJson;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::Format;

const FORMAT: Format = Format { name: "quad-backup", migrations: &[migration::v1_to_v2] };

pub(super) fn write(backup: &Backup<NestedJson>) -> String {
    FORMAT.write(backup)
}

pub(crate) fn read(file: &str) -> Outcome<Backup> {
    Ok(FORMAT.read::<Backup<NestedJson>>(file)?.convert())
}
