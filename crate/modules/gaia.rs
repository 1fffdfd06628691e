//! The wasm module of Gaia, and of the workers that run its experiments.

quad_arcade::export_game!(gaia);

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run_trial(setup: &str, run: &str) -> String {
    quad_arcade::web::gaia_worker::run_trial(setup, run)
}
