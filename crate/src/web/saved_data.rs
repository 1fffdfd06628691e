//! What the saved data module exports. Structs cross as JSON, and a refusal is thrown as its reason.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::engine::diagnostic::Outcome;
use crate::engine::{json, text};
use crate::saved_data::backup::{create, restore};
use crate::saved_data::front_page;

fn throwing_reason(work: impl FnOnce() -> Outcome<String>) -> Result<String, String> {
    work().map_err(|fault| fault.to_string())
}

/// Takes `BrowserData`, and returns a `FrontPage`.
pub fn front_page(games: &str, today: &str) -> Result<String, String> {
    throwing_reason(|| Ok(json::write(&front_page::view(json::read(games)?, today)?)))
}

/// Takes a `BackupRequest`, and returns a `BackupFile`.
pub fn create_backup(request: &str) -> Result<String, String> {
    throwing_reason(|| Ok(json::write(&create::create(json::read(request)?, text::LARGEST_FILE))))
}

/// Takes a backup's text and a `RestoreRequest`, and returns a `RestoreResult`.
pub fn restore_backup(file: &str, request: &str) -> Result<String, String> {
    throwing_reason(|| Ok(json::write(&restore::restore(file, json::read(request)?)?)))
}

/// Stands in for `Uint8Array.prototype.toBase64`, which only recent browsers have.
pub fn to_base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    BASE64_STANDARD.decode(text).map_err(|error| error.to_string())
}
