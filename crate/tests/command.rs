//! The `quad` command as outside programs see it.

use std::process::Command;

use serde_json::Value;

/// The exit status, standard output and standard error.
fn quad(arguments: &[&str]) -> (i32, String, String) {
    let done = Command::new(env!("CARGO_BIN_EXE_quad")).args(arguments).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&quad(&[arguments, &["--json"]].concat()).1).unwrap()
}

#[test]
fn catan_opens_with_five_lines_and_takes_a_deal() {
    let (status, text, _) = quad(&["catan", "assets/catan_layout.in", "--seed", "7"]);
    let openings: Vec<_> = text.lines().take(5).map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((status, openings), (0, vec!["Most brick", "Most forest", "Most ore", "Most sheep", "Most wheat"]));
    let report = json(&["catan", "assets/catan_layout.in", "--deal", "tests/fixtures/deal.txt", "--rolls", "77"]);
    assert_eq!(report["dice"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>(), 77);
    assert_eq!((&report["tiles"][0]["resource"], &report["tiles"][0]["number"]), (&"ore".into(), &10.into()));
}

#[test]
fn gaia_resumes_from_its_save_and_exports() {
    let folder = tempfile::tempdir().unwrap();
    let [save, export] = ["save", "export"].map(|name| folder.path().join(name).display().to_string());
    let (status, _, warning) =
        quad(&["gaia", "assets/gaia.sav", "--seed", "3", "--seconds", "40.5", "--save", &save, "--export", &export]);
    assert!(status == 0 && warning.contains("left out"));
    assert_eq!(
        json(&["gaia", &save, "--seconds", "59.5"]),
        json(&["gaia", "assets/gaia.sav", "--seed", "3", "--seconds", "100"])
    );
    assert_eq!(json(&["gaia", &export])["cols"], 56);
}

#[test]
fn breakout_lists_levels() {
    let first = &json(&["breakout", "assets/campaign.levels"])["levels"][0];
    assert_eq!(first, &serde_json::json!({"title": "First light", "author": "Quad Arcade", "breakable": 60}));
}

#[test]
fn refusals_exit_with_1_and_wrong_usage_with_2() {
    let (status, output, error) = quad(&["catan", "assets/gaia.sav", "--json"]);
    assert!(
        status == 1
            && output.is_empty()
            && error.starts_with("assets/gaia.sav: error: line ")
            && error.contains("`quad gaia`"),
        "{error}"
    );
    assert_eq!(quad(&["gaia", "no such file"]).0, 1);
    assert_eq!(quad(&["gaia", "assets/gaia.sav", "--save", "no such folder/save"]).0, 1);
    for wrong in
        [&["catan"][..], &["catan", "x", "--rolls", "1000000001"], &["gaia", "x", "--seconds", "soon"], &["chess"]]
    {
        assert_eq!(quad(wrong).0, 2);
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 36).unwrap();
    let (status, _, error) = quad(&["gaia", file.path().to_str().unwrap()]);
    assert!(status == 1 && error.contains("64 MB"));
}
