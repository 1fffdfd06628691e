//! The front page's module. Each call takes JSON and returns it, or throws the reason for a refusal.

use crate::engine::diagnostic::Outcome;
use crate::engine::{json, text};
use crate::saved_data::{self, backup};

fn answer(work: impl FnOnce() -> Outcome<String>) -> Result<String, String> {
    work().map_err(|fault| fault.to_string())
}

pub fn overview(stores: &str, today: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&saved_data::overview(&json::read(stores)?, today)?)))
}

pub fn write_backup(contents: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&backup::write(json::read(contents)?, text::LARGEST_FILE))))
}

pub fn merge_backup(file: &str, holdings: &str) -> Result<String, String> {
    answer(|| Ok(json::write(&backup::merge(file, &json::read(holdings)?)?)))
}
