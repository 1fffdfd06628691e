//! What the wasm modules in `crate/modules/` export. Only the shell calls it; the public API is `window.quad`.
//!
//! It compiles for native targets too, so that one build sees all of the crate in use.

mod canvas;
pub mod catan_worker;
mod core;
mod elements;
pub mod file_detection;
pub mod gaia_worker;
pub mod games;
mod pictures;
pub mod saved_data;
mod tiles;

use wasm_bindgen::prelude::*;

pub use self::core::Core;

/// A panic reaches the shell as a trap without a message, so the message is logged first.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
