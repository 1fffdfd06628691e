//! What Gaia's workers call.

use crate::engine::json;
use crate::gaia::files::experiment::{Run, Setup};

/// Takes a `Setup` and one of its `Run`s, and returns the `RunResult` or the reason why it has none. All are JSON.
pub fn run_trial(setup: &str, run: &str) -> String {
    let setup: Setup = json::read(setup).expect("the page passes on the setup that it was given");
    let run: Run = json::read(run).expect("the page passes on the runs that it was given");
    json::write(&setup.read_start().and_then(|start| setup.run(&start, run)).map_err(|fault| fault.message))
}
