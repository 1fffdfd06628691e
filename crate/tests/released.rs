//! Opens the saves that the first release wrote, and compares them with the state that it reported. The fixtures never
//! change.

use std::process::Command;

use serde_json::Value;

/// A world of each course's kinds in mid-run, a corridor in which walkers are making way for each other, and invented
/// kinds in every role.
const SAVES: [&str; 6] = ["miners", "ocean", "forest", "gatherers", "jam", "roles"];

fn fixture(name: &str) -> String {
    format!("tests/fixtures/release-1/{name}")
}

fn json_in(path: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn gaia(arguments: &[&str]) -> Value {
    let done = Command::new(env!("CARGO_BIN_EXE_quad")).args(["gaia", "--json"]).args(arguments).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    serde_json::from_slice(&done.stdout).unwrap()
}

#[test]
fn a_released_save_opens_as_it_was_and_goes_on() {
    for name in SAVES {
        let save = fixture(&format!("{name}.sav"));
        let released_state = json_in(&fixture(&format!("{name}.state.json")));
        assert_eq!(gaia(&[&save]), released_state, "{name}");
        let later = gaia(&[&save, "--seconds", "120"]);
        assert!(later["stats"]["delivered"].as_u64() > released_state["stats"]["delivered"].as_u64(), "{name}");
    }
}
