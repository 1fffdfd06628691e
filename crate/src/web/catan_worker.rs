//! What Catan's workers call.

use crate::catan::files::batch::BatchMessage;
use crate::catan_play::files::tasks::Task;
use crate::engine::json;

/// Plays a `BatchMessage` and returns its `Tally`. Both are JSON.
#[cfg_attr(feature = "catan-worker", wasm_bindgen::prelude::wasm_bindgen)]
pub fn play_batch(message: &str) -> String {
    let batch: BatchMessage = json::read(message).expect("the page passes on the messages that it was given");
    json::write(&batch.play().expect("a search's board is playable"))
}

/// Runs a `Task` of a whole game and returns its `TaskResult`. Both are JSON.
#[cfg_attr(feature = "catan-worker", wasm_bindgen::prelude::wasm_bindgen)]
pub fn run_task(message: &str) -> String {
    let task: Task = json::read(message).expect("the page passes on the messages that it was given");
    json::write(&task.run().expect("a task's record is legal"))
}
