//! The sorter's module. Both calls return JSON.

use wasm_bindgen::prelude::*;

use crate::engine::json;
use crate::sorter;

#[wasm_bindgen]
pub fn plan(paths: Vec<String>) -> String {
    json::write(&sorter::plan(&paths))
}

#[wasm_bindgen]
pub fn sort(name: &str, size: f64, head: &[u8]) -> String {
    json::write(&sorter::sort(name, size as usize, head))
}
