use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::backup::{self, Backup};
use super::overview;
use super::stores::Stores;
use crate::engine::diagnostic::Outcome;
use crate::engine::testing::project_file;

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/{name}.json"))
}

/// Each name begins with its game's.
fn stores(fixtures: &[&str]) -> Stores {
    fixtures.iter().map(|name| (name.split('-').next().unwrap().into(), fixture(name))).collect()
}

fn seen(stores: &Stores) -> Value {
    json!(overview(stores, "2026-03-08").unwrap())
}

fn restore(file: &str, stores: &Stores, worlds: Value) -> Outcome<Backup> {
    backup::merge(file, &serde_json::from_value(json!({"stores": stores, "worlds": worlds})).unwrap())
}

/// Every round, run, set, kept board, practice mark and day that the stores have.
fn items(stores: &Stores) -> BTreeSet<String> {
    let data =
        |game| stores.get(game).map_or(Value::Null, |text| serde_json::from_str::<Value>(text).unwrap()["data"].take());
    let (targets, breakout) = (data("targets"), data("breakout"));
    let lists = [&targets["rounds"], &targets["unfinished"], &breakout["runs"], &breakout["sets"], &data("daily")];
    let listed = lists.into_iter().flat_map(|list| list.as_array().cloned().unwrap_or_default());
    // Merging a text with itself brings it to the current version.
    let catan = stores.get("catan").map(|text| (crate::catan::SAVE_HANDLER.merge)(text, text).unwrap());
    let catan = catan.map_or(Value::Null, |text| serde_json::from_str::<Value>(&text).unwrap()["data"].take());
    let boards = ["saved", "results"].into_iter().flat_map(|list| catan[list].as_array().cloned().unwrap_or_default());
    listed.chain(boards).map(|item| item.pointer("/ticket/id").unwrap_or(&item).to_string()).collect()
}

fn file_of(stores: Stores) -> String {
    backup::write(Backup { stores, worlds: Vec::new() }, usize::MAX).text
}

#[test]
fn the_front_page_reads_the_first_releases_records_and_passes_over_what_is_damaged() {
    let mut first = stores(&["targets-v1", "breakout-v1", "catan-v1", "daily-v1"]);
    let bests = ["targets", "breakout", "daily"].map(|game| seen(&first)["games"][game]["bests"].clone());
    assert_eq!(json!(bests), json!([["Classic 17", "Precision 31"], ["Campaign 52,300"], ["Puzzle 94%"]]));
    assert_eq!(seen(&first)["games"]["catan"]["resume"], json!({"summary": "Entered board", "query": ""}));
    assert_eq!(
        (&seen(&first)["daily"]["streak"], &seen(&first)["daily"]["next"]["label"]),
        (&json!(1), &json!("Go on: Breakout"))
    );
    first.insert("catan".into(), "rubbish".into());
    assert!(seen(&first)["games"]["catan"].is_null() && seen(&first)["games"]["targets"].is_object());
}

#[test]
fn what_was_left_unfinished_is_offered() {
    let games = &seen(&stores(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice"]))["games"];
    assert_eq!(
        json!(["targets", "breakout", "catan"].map(|game| &games[game]["resume"]["summary"])),
        json!(["Precision: 1, with 19 s left", "Campaign: 100 points, level 1, normal", "Your practice draft"])
    );
}

#[test]
fn restoring_keeps_all_of_both_devices_and_a_second_time_adds_nothing() {
    let (here, there) = (
        stores(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice"]),
        stores(&["targets-v2", "breakout-v2", "catan-v2", "daily-v1"]),
    );
    for (ours, theirs) in [(&here, &there), (&there, &here), (&Stores::new(), &here)] {
        let file = file_of(theirs.clone());
        let mut merged = ours.clone();
        merged.extend(restore(&file, ours, json!([])).unwrap().stores);
        for part in [ours, theirs] {
            assert_eq!(restore(&file_of(part.clone()), &merged, json!([])).unwrap().stores, Stores::new());
        }
        assert_eq!(items(&merged), &items(ours) | &items(theirs));
    }
}

#[test]
fn the_first_version_opens_whole_and_a_world_that_has_moved_on_is_kept_beside_its_backup() {
    let file = fixture("backup-v1");
    let restored = restore(&file, &Stores::new(), json!([])).unwrap();
    let migrated = file.replace(&json!(fixture("catan-v2")).to_string(), &json!(fixture("catan-v3")).to_string());
    assert_eq!(backup::write(restore(&file, &Stores::new(), json!([])).unwrap(), usize::MAX).text, migrated);
    let (id, key, name) = (&restored.worlds[0].id, &restored.worlds[0].key, &restored.worlds[0].name);
    assert!(restore(&file, &Stores::new(), json!([{"id": id, "key": key, "name": name}])).unwrap().worlds.is_empty());
    let beside = restore(&file, &Stores::new(), json!([{"id": "reopened", "key": "later", "name": name}]))
        .unwrap()
        .worlds
        .remove(0);
    assert!(beside.id != *id && beside.name == format!("{name} (backup)"));
}

#[test]
fn a_fault_in_any_part_is_named_and_refuses_the_whole() {
    let file = fixture("backup-v1");
    let damaged_here = Stores::from([("daily".into(), "rubbish".into())]);
    for (text, ours, cause) in [
        (file[..file.len() / 2].into(), Stores::new(), "cut short"),
        (file.replacen(r#""version":1"#, r#""version":9"#, 1), Stores::new(), "version 9"),
        (file.replace("quad-daily", "quad-weekly"), Stores::new(), "in its daily data"),
        (file.replace(r#""width":"#, r#""width":7"#), Stores::new(), "pictures"),
        (file.clone(), damaged_here, "in this browser's daily data"),
    ] {
        let fault = restore(&text, &ours, json!([])).err().unwrap();
        assert!(fault.message.contains(cause), "{fault}");
    }
}

#[test]
fn a_world_that_would_make_the_file_too_large_is_left_out_by_name() {
    let file = backup::write(restore(&fixture("backup-v1"), &Stores::new(), json!([])).unwrap(), usize::MAX).text;
    let contents = restore(&file, &Stores::new(), json!([])).unwrap();
    let name = contents.worlds[0].name.clone();
    let written = backup::write(contents, file.len() - 1);
    assert!(written.text.len() < file.len() && written.left_out.len() == 1 && written.left_out[0].contains(&name));
}

#[test]
fn a_store_that_is_damaged_is_left_out_by_name_so_that_the_rest_restores() {
    let mut kept = stores(&["daily-v1"]);
    kept.insert("breakout".into(), "rubbish".into());
    let written = backup::write(Backup { stores: kept, worlds: Vec::new() }, usize::MAX);
    assert!(written.left_out[0].contains("breakout data"));
    assert_eq!(restore(&written.text, &Stores::new(), json!([])).unwrap().stores, stores(&["daily-v1"]));
}

#[test]
fn curly_quotes_and_dashes_in_a_name_come_back_as_they_were_also_from_utf_16() {
    let name = "Ada’s “pond” – １";
    let file = fixture("backup-v1").replace("pond.sav", name);
    let utf_16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [file.into_bytes(), utf_16] {
        assert_eq!(
            backup::merge(&crate::file_detection::decoding::decode(&bytes), &Default::default()).unwrap().worlds[0]
                .name,
            name
        );
    }
}
