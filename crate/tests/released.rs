//! Saves that a release wrote, beside what it reported of them. The fixtures never change.

use std::process::Command;

use serde_json::Value;

/// Each cast in mid-run, and a corridor in which walkers are making way for each other.
const SAVES: [&str; 5] = ["miners", "ocean", "forest", "gatherers", "jam"];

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
        let then = json_in(&fixture(&format!("{name}.state.json")));
        assert_eq!(gaia(&[&save]), then, "{name}");
        let later = gaia(&[&save, "--seconds", "120"]);
        assert!(later["stats"]["delivered"].as_u64() > then["stats"]["delivered"].as_u64(), "{name}");
    }
}

/// The report leaves out timers, routes and terrain. Saving again shows that they were all read.
#[test]
fn nothing_in_a_released_save_is_lost_by_opening_it() {
    let again = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let again = again.to_str().unwrap();
    for name in SAVES {
        let save = fixture(&format!("{name}.sav"));
        gaia(&[&save, "--save", again]);
        assert_eq!(json_in(again), json_in(&save), "{name}");
    }
}
