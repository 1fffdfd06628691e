//! The wasm module that summarises saved data for the front page, and writes and restores backups.

use quad_arcade::web::saved_data;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn overview(stores: &str, today: &str) -> Result<String, String> {
    saved_data::overview(stores, today)
}

#[wasm_bindgen]
pub fn write_backup(contents: &str) -> Result<String, String> {
    saved_data::write_backup(contents)
}

#[wasm_bindgen]
pub fn merge_backup(file: &str, holdings: &str) -> Result<String, String> {
    saved_data::merge_backup(file, holdings)
}
