//! The `quad` command as outside programs see it.

use std::process::Command;

use serde_json::Value;

/// Runs the command, and returns its exit status, standard output and standard error.
fn quad(arguments: &[&str]) -> (i32, String, String) {
    let done = Command::new(env!("CARGO_BIN_EXE_quad")).args(arguments).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&quad(&[arguments, &["--json"]].concat()).1).unwrap()
}

#[test]
fn catan_begins_with_a_line_for_each_resource_and_takes_a_deal() {
    let (status, text, _) = quad(&["catan", "assets/catan_layout.in", "--seed", "7"]);
    let headings: Vec<_> = text.lines().take(5).map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((status, headings), (0, vec!["Most brick", "Most forest", "Most ore", "Most sheep", "Most wheat"]));
    let report = json(&["catan", "assets/catan_layout.in", "--deal", "tests/fixtures/deal.txt", "--rolls", "77"]);
    assert_eq!(report["dice"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>(), 77);
    assert_eq!((&report["tiles"][0]["resource"], &report["tiles"][0]["number"]), (&"ore".into(), &10.into()));
    assert_eq!(report["harbours"].as_array().unwrap().len(), 0, "a deal file has no harbours");
}

#[test]
fn gaia_takes_rules_and_writes_a_census() {
    let folder = tempfile::tempdir().unwrap();
    let [rules, census] = ["rules", "census"].map(|name| folder.path().join(name).display().to_string());
    let run = |census: &str| {
        quad(&[
            "gaia",
            "assets/worlds/wolves.sav",
            "--seed",
            "1",
            "--seconds",
            "2.5",
            "--rules",
            &rules,
            "--census",
            census,
        ])
    };
    std::fs::write(&rules, "kind wolf\nwhen after 1.5 s: vanish\nkind sheep").unwrap();
    assert_eq!(run(&census).0, 0);
    let table = "seconds,wolf,sheep\n0,45,157\n1,45,157\n2,0,157\n2.5,0,157\n";
    assert_eq!(std::fs::read_to_string(&census).unwrap(), table);
    assert!(run(&rules).2.contains("--census names a file that holds something else"));

    std::fs::write(&rules, "kind wolf\nhowl").unwrap();
    let (status, _, complaint) = run(&census);
    assert!(status == 1 && complaint.starts_with(&format!("{rules}: error: line 2: “howl”")), "{complaint}");
    assert_eq!(std::fs::read_to_string(&census).unwrap(), table);
}

#[test]
fn gaia_prints_a_link_that_it_opens_as_the_same_world() {
    let (status, link, _) = quad(&["gaia", "assets/worlds/crystal.sav", "--seed", "3", "--seconds", "9", "--link"]);
    assert!(status == 0 && link.starts_with("#/gaia?") && link.lines().count() == 1, "{link}");
    let from_link = json(&["gaia", &format!("https://example.com/{}", link.trim()), "--seconds", "60"]);
    assert_eq!(from_link, json(&["gaia", "assets/worlds/crystal.sav", "--seed", "3", "--seconds", "60"]));
    assert_eq!(from_link["progress"]["ending"], "lost");

    let file = tempfile::NamedTempFile::new().unwrap();
    let veins = (0..20_000u64).map(|n| format!("vein v {} {} {}\n", n % 200, n / 200, 5000 + n * n % 99_991));
    std::fs::write(&file, veins.collect::<String>()).unwrap();
    let (status, output, error) = quad(&["gaia", file.path().to_str().unwrap(), "--link"]);
    assert!(status == 1 && output.is_empty() && error.contains("too large for a link"), "{error}");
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
fn a_save_and_an_export_may_not_share_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let [file, same] = ["out", "./out"].map(|name| folder.path().join(name).display().to_string());
    let (status, _, error) = quad(&["gaia", "assets/gaia.sav", "--save", &file, "--export", &same]);
    assert!(status == 1 && error.contains("one file"), "{error}");
    let relative = ["--save", "no-such-folder/out", "--export", "./no-such-folder/out"];
    let (_, _, error) = quad(&[&["gaia", "assets/gaia.sav"], &relative[..]].concat());
    assert!(error.contains("one file"), "{error}");
}

#[test]
fn a_course_file_and_a_save_replace_each_other_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let [file, same] = ["gaia.sav", "./gaia.sav"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&file, "vein v 1 1 9000\n").unwrap();
    for output in ["--save", "--export"] {
        let before = std::fs::read(&file).unwrap();
        let (status, _, error) = quad(&["gaia", &file, output, &same]);
        assert!(status == 1 && error.contains("--force") && std::fs::read(&file).unwrap() == before, "{error}");
        assert_eq!(quad(&["gaia", &file, output, &same, "--force"]).0, 0);
        assert_eq!(quad(&["gaia", &file, output, &same]).0, 0);
    }
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_permissions(PermissionsExt::from_mode(0o600)).unwrap();
    assert_eq!(quad(&["gaia", "assets/gaia.sav", "--save", file.path().to_str().unwrap()]).0, 0);
    let written = std::fs::metadata(file.path()).unwrap();
    assert_eq!((written.permissions().mode() & 0o777, written.len() > 0), (0o600, true));
}

#[test]
fn catan_says_what_it_read_and_what_it_skipped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), "Our two tiles\n0 1 2 3 4 5\n4 3 6 7 8 9\n").unwrap();
    let (status, _, warnings) = quad(&["catan", file.path().to_str().unwrap(), "--json"]);
    assert!(status == 0 && warnings.contains("line 1: “Our two tiles”"), "{warnings}");
    assert!(warnings.contains("2 tiles, 10 spots: not a standard board"));
    let (_, text, warnings) = quad(&["catan", "assets/catan_layout.in"]);
    assert!(text.contains("19 tiles, 54 spots: the base board") && warnings.is_empty());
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

#[test]
fn advise_gives_the_same_picks_on_any_number_of_threads() {
    let advise = |threads: &str| {
        let mut quad = Command::new(env!("CARGO_BIN_EXE_quad"));
        quad.args(["advise", "https://example.org/#/catan?seed=7&settled=9", "--games", "1500", "--json"]);
        quad.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    assert_eq!(advise("1"), advise("5"));
    let report: Value = serde_json::from_slice(&advise("2")).unwrap();
    let best = &report["picks"][0];
    assert!(report["seat"] == 2 && best["spot"].is_string() && best["road"].is_string());
    assert!(best["win"].as_f64() > Some(0.2) && best["margin"].as_f64() < Some(0.1));
}

#[test]
fn advise_reads_what_catan_prints_and_says_why_it_refuses_a_position() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, json(&["catan", "assets/catan_layout.in", "--seed", "7"]).to_string()).unwrap();
    let (status, text, warnings) = quad(&["advise", path, "--games", "200", "--seed", "1"]);
    assert!(status == 0 && warnings.is_empty() && text.starts_with("Seat 1 of 4") && text.contains("among our bots"));
    for (position, cause) in [
        ("assets/catan_layout.in", "not a position"),
        ("#/catan", "no board"),
        ("#/catan?seed=1&players=2&settled=0.10.20.30", "draft is over"),
    ] {
        let (status, _, error) = quad(&["advise", position]);
        assert!(status == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn advise_adds_a_poor_spot_that_is_asked_about_and_refuses_a_taken_one() {
    let link = "#/catan?seed=7&settled=9";
    let has_corner = |report: Value| {
        report["picks"].as_array().unwrap().iter().any(|pick| pick["spot"] == "19" && pick["road"].is_string())
    };
    assert!(!has_corner(json(&["advise", link, "--games", "600"])));
    assert!(has_corner(json(&["advise", link, "--games", "600", "--spot", "19"])));
    let (status, _, error) = quad(&["advise", link, "--spot", "28"]);
    assert!(status == 1 && error.contains("is taken"), "{error}");
}

#[test]
fn advise_lists_the_legal_moves_at_the_end_of_a_record() {
    let mut record = json(&["catan", "assets/catan_layout.in", "--seed", "7"]);
    let file = tempfile::NamedTempFile::new().unwrap();
    let advise = |record: &Value| {
        std::fs::write(file.path(), record.to_string()).unwrap();
        json(&["advise", file.path().to_str().unwrap(), "--games", "100", "--seed", "1"])
    };
    record["placed"] = Value::Array(Vec::new());
    for _ in 0..8 {
        let best = advise(&record)["picks"][0].clone();
        record["placed"]
            .as_array_mut()
            .unwrap()
            .push(serde_json::json!({ "spot": best["spot"], "road": best["road"] }));
    }
    record["moves"] = serde_json::json!([{ "seat": 1, "do": "roll", "total": 7 }]);
    let report = advise(&record);
    let moves = report["moves"].as_array().unwrap();
    assert!(report["seat"] == 1 && moves.len() >= 18 && moves.iter().all(|listed| listed["do"] == "rob"));
    assert!(moves[0]["win"].is_f64() && moves[0]["margin"].is_f64() && moves[moves.len() - 1]["win"].is_null());

    record["version"] = 2.into();
    std::fs::write(file.path(), record.to_string()).unwrap();
    assert!(quad(&["advise", file.path().to_str().unwrap()]).2.contains("of version 2"));
}

#[test]
fn advise_lists_the_moves_at_the_end_of_a_records_link() {
    let draft = "layout=base&seed=7&settled=41.19.24.10.43.21.34.8&roads=42.20.23.11.51.22.44.0";
    let link = format!("#/catan?mode=play&{draft}&moves=1r_7");
    let (status, text, error) = quad(&["advise", &link, "--games", "60"]);
    assert!(status == 0 && text.starts_with("Seat 1 is to move") && text.contains("rob"), "{text}{error}");
}

#[test]
fn review_prints_a_seats_figures_and_says_why_it_refuses_a_record() {
    let mut record: Value = serde_json::from_str(include_str!("../../tests/fixtures/catan_game.json")).unwrap();
    record["moves"].as_array_mut().unwrap().truncate(4);
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, record.to_string()).unwrap();
    let (status, text, _) = quad(&["review", path, "--seat", "2"]);
    assert!(status == 0 && text.starts_with("Unfinished") && text.contains("Seat 2 went from"), "{text}");

    record["moves"][3]["seat"] = 3.into();
    std::fs::write(path, record.to_string()).unwrap();
    for (source, cause) in [(path, "move 4: that seat is not to move"), ("#/catan?mode=play&seed=1", "no moves")] {
        let (status, _, error) = quad(&["review", source]);
        assert!(status == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn a_sweep_gives_the_same_rows_on_any_number_of_cores_and_each_is_that_of_one_run() {
    let forest = "assets/worlds/percolation.sav";
    let sweep = ["sweep", forest, "--vary", "density=58.5:60:1.5", "--repeats", "2", "--seconds", "9", "--seed", "5"];
    let (status, table, messages) = quad(&sweep);
    assert_eq!((status, messages.as_str(), table.lines().count()), (0, "", 5));
    let alone = Command::new(env!("CARGO_BIN_EXE_quad")).args(sweep).env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert_eq!(String::from_utf8(alone.stdout).unwrap(), table);
    assert!(table.starts_with("density,seed,tree,fire,flare,ash,lookout,mean crossed\n58.5,5,"), "{table}");

    for row in json(&sweep).as_array().unwrap() {
        let [setting, seed] = [format!("density={}", row["density"]), row["seed"].to_string()];
        let run = json(&["gaia", forest, "--set", &setting, "--seed", &seed, "--seconds", "9"]);
        let ash = run["entities"].as_array().unwrap().iter().filter(|entity| entity["kind"] == "ash").count();
        assert_eq!(row["ash"], ash as f64);
    }
}

#[test]
fn a_link_holds_the_sliders_as_they_were_set_and_a_bad_setting_or_sweep_is_refused() {
    let traffic = "assets/worlds/traffic.sav";
    let (_, link, _) = quad(&["gaia", traffic, "--set", "density=10", "--set", "Dawdling=0", "--link"]);
    let row = &json(&["sweep", link.trim(), "--vary", "top_speed=2:2:1", "--repeats", "1"])[0];
    assert_eq!((&row["car"], &row["mean speed"]), (&144.0.into(), &2.0.into()));
    for (arguments, cause) in [
        (["gaia", traffic, "--set", "density=99"], "goes from 1 to 60"),
        (["gaia", traffic, "--set", "cars=9"], "no slider is named “cars”"),
        (["sweep", traffic, "--vary", "density=1:60:0.001"], "295,005 runs"),
    ] {
        let (status, output, message) = quad(&arguments);
        assert!(status == 1 && output.is_empty() && message.contains(cause), "{message}");
    }
}
