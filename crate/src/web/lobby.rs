//! The front page's module. Each call takes JSON and returns it, or throws the reason for a refusal.

use wasm_bindgen::prelude::*;

use crate::engine::diagnostic::Outcome;
use crate::engine::{json, text};
use crate::lobby::{self, backup};

fn answer(work: impl FnOnce() -> Outcome<String>) -> Result<String, String> {
    work().map_err(|fault| fault.to_string())
}

#[wasm_bindgen]
pub fn overview(stores: &str, today: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&lobby::overview(&json::read(stores)?, today)?)))
}

#[wasm_bindgen]
pub fn write_backup(contents: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&backup::write(json::read(contents)?, text::LARGEST_FILE))))
}

#[wasm_bindgen]
pub fn merge_backup(file: &[u8], holdings: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&backup::merge(file, &json::read(holdings)?)?)))
}
