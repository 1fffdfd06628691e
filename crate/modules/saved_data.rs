//! The wasm module that summarises saved data for the front page, and writes and restores backups.

use quad_arcade::web::saved_data;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn front_page(games: &str, today: &str) -> Result<String, String> {
    saved_data::front_page(games, today)
}

#[wasm_bindgen]
pub fn create_backup(request: &str) -> Result<String, String> {
    saved_data::create_backup(request)
}

#[wasm_bindgen]
pub fn restore_backup(file: &str, request: &str) -> Result<String, String> {
    saved_data::restore_backup(file, request)
}

#[wasm_bindgen]
pub fn to_base64(bytes: &[u8]) -> String {
    saved_data::to_base64(bytes)
}

#[wasm_bindgen]
pub fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    saved_data::from_base64(text)
}
