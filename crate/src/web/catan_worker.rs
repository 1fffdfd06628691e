//! What Catan's workers call.

use crate::catan::files::trials;
use crate::engine::json;

/// The wins of each seat, as JSON.
pub fn play_trial(trial: &str) -> String {
    json::write(&trials::play(trial).expect("the page hands on the trials that it was given"))
}
