//! What Catan's workers call.

use crate::catan::files::batch::BatchMessage;
use crate::engine::json;

/// Plays a `BatchMessage` and returns its `Tally`. Both are JSON.
#[cfg_attr(feature = "catan-worker", wasm_bindgen::prelude::wasm_bindgen)]
pub fn play_batch(message: &str) -> String {
    let batch: BatchMessage = json::read(message).expect("the page passes on the messages that it was given");
    json::write(&batch.play().expect("a search's board is playable"))
}
