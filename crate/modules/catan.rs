//! The wasm module of Catan, which its workers load too.

use wasm_bindgen::prelude::*;

quad_arcade::export_game!(catan);

#[wasm_bindgen]
pub fn play_trial(trial: &str) -> String {
    quad_arcade::web::catan_worker::play_trial(trial)
}
