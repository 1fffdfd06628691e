//! The wasm module that decodes users' files and finds the game for each.

use quad_arcade::web::file_detection;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn plan(paths: Vec<String>) -> String {
    file_detection::plan(&paths)
}

#[wasm_bindgen]
pub fn sort(name: &str, size: f64, head: &[u8]) -> String {
    file_detection::sort(name, size, head)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    file_detection::decode(bytes)
}

#[wasm_bindgen]
pub fn decode_verbatim(bytes: &[u8]) -> String {
    file_detection::decode_verbatim(bytes)
}
