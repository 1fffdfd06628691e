//! The wasm module of Catan, which its workers load too.

use wasm_bindgen::prelude::*;

quad_arcade::export_game!(catan);

#[wasm_bindgen]
pub fn play_batch(batch: &str) -> String {
    quad_arcade::web::catan_worker::play_batch(batch)
}
