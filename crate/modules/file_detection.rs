//! The wasm module that decodes users' files and finds the game for each.

use quad_arcade::web::file_detection;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct FileBatch(file_detection::FileBatch);

#[wasm_bindgen]
impl FileBatch {
    #[wasm_bindgen(constructor)]
    pub fn new(paths: Vec<String>, sizes: &[f64]) -> Self {
        Self(file_detection::FileBatch::new(paths, sizes))
    }

    pub fn choose(&mut self, file: usize) {
        self.0.choose(file);
    }

    pub fn next_step(&mut self, bytes: Option<Vec<u8>>, accepted_by: Option<String>) -> String {
        self.0.next_step(bytes.as_deref(), accepted_by.as_deref())
    }

    pub fn take_text(&mut self) -> String {
        self.0.take_text()
    }
}
