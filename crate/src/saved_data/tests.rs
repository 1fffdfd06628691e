//! The front page's summary, and backups.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::backup::contents::Backup;
use super::backup::create::{BackupFile, BackupRequest, create};
use super::backup::format;
use super::backup::restore::{self, LocalData};
use super::front_page;
use super::games::{GameData, SAVE_HANDLERS};
use crate::engine::diagnostic::Outcome;
use crate::engine::testing::project_file;
use crate::file_detection::decoding;

const BACKUP_FIXTURES: [&str; 3] = ["backup-v1", "backup-v2", "release-2/backup"];

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/{name}.json"))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Each fixture's name begins with its game's.
fn game_data(fixtures: &[&str]) -> GameData {
    fixtures.iter().map(|name| (name.split('-').next().unwrap().into(), fixture(name))).collect()
}

fn front_page_on(today: &str, games: &GameData) -> Value {
    json!(front_page::view(games, today).unwrap())
}

fn front_page_of(games: &GameData) -> Value {
    front_page_on("2026-03-08", games)
}

fn resume_labels(games: &GameData) -> Vec<Value> {
    front_page_of(games)["resume_links"].as_array().unwrap().iter().map(|link| link["label"].clone()).collect()
}

fn back_up(contents: Backup, most_bytes: usize) -> BackupFile {
    create(BackupRequest { contents, has_all_worlds: true }, most_bytes)
}

fn back_up_games(games: &GameData) -> BackupFile {
    back_up(Backup { games: games.clone(), worlds: Vec::new() }, usize::MAX)
}

fn restore_into(games: &GameData, worlds: Value, file: &str) -> Outcome<Backup> {
    restore::merge(file, &serde_json::from_value(json!({"games": games, "worlds": worlds})).unwrap())
}

fn restore_into_empty_browser(file: &str) -> Backup {
    restore::merge(file, &LocalData::default()).unwrap()
}

/// Whether restoring `file` changes nothing in a browser that has `local`.
fn adds_nothing(file: &str, local: &Backup) -> bool {
    let changes = restore_into(&local.games, json!(local.worlds), file).unwrap();
    changes.games.is_empty() && changes.worlds.is_empty()
}

/// Every round, run, level set, saved board, practice result and day.
fn stored_items(games: &GameData) -> BTreeSet<String> {
    let mut items = BTreeSet::new();
    for (game, handler) in SAVE_HANDLERS {
        let Some(text) = games.get(game) else { continue };
        // Merging a text with itself brings it to the current version, in which items can be compared.
        let data = parsed(&(handler.merge)(text, text).unwrap())["data"].take();
        let lists = ["", "/rounds", "/unfinished", "/runs", "/sets", "/saved", "/results"];
        let listed = lists.into_iter().filter_map(|list| data.pointer(list)?.as_array()).flatten();
        items.extend(listed.map(|item| item.pointer("/ticket/id").unwrap_or(item).to_string()));
    }
    items
}

#[test]
fn the_front_page_reads_the_first_releases_records_and_passes_over_what_is_damaged() {
    let mut games = game_data(&["targets-v1", "breakout-v1", "catan-v1", "daily-v1"]);
    let page = front_page_of(&games);
    let bests = ["targets", "breakout", "gaia"].map(|game| &page["bests"][game]);
    assert_eq!(json!(bests), json!([["Classic 17", "Precision 31"], ["Campaign 52,300"], ["Puzzle 94%"]]));
    assert_eq!(page["resume_links"], json!([{"game": "catan", "label": "Entered board", "link": "#/catan"}]));

    games.insert("catan".into(), "rubbish".into());
    let page = front_page_of(&games);
    assert_eq!(page["resume_links"], json!([]));
    assert!(page["bests"]["catan"].is_null() && page["bests"]["targets"].is_array());
}

#[test]
fn what_was_left_unfinished_is_offered() {
    let games = game_data(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice"]);
    assert_eq!(
        resume_labels(&games),
        ["Precision: 1, with 19 s left", "Campaign: 100 points, level 1, normal", "Your practice draft"]
    );
    assert!(front_page_of(&games)["resume_links"][2]["link"].as_str().unwrap().starts_with("#/catan?"));
}

#[test]
fn the_daily_banner_follows_the_day() {
    // The fixture has all of 7 March, and the first two rounds of 8 March.
    let mut games = game_data(&["daily-v1"]);
    let finished = &front_page_on("2026-03-07", &games)["daily"];
    assert_eq!(finished["status"], "11 of 12 stars today. Your streak: 1 day.");
    assert_eq!(finished["button"], json!({"label": "See your day", "link": "#/daily"}));

    let begun = &front_page_on("2026-03-08", &games)["daily"];
    assert_eq!(begun["status"], "3 of 12 stars so far. Your streak: 1 day.");
    assert_eq!(begun["stars"], json!([3, 0, null, null]));
    assert_eq!(begun["button"]["label"], "Go on: Breakout");

    assert_eq!(front_page_on("2026-03-09", &games)["resume_links"][0]["label"], "Finish yesterday's rounds");
    let much_later = &front_page_on("2026-04-01", &games)["daily"];
    assert_eq!(*much_later, json!({"status": null, "stars": [null, null, null, null], "button": null}));

    games.insert("daily".into(), fixture("daily-v1").replace("2026-03-08", "2026-04-01"));
    assert_eq!(front_page_on("2026-03-08", &games)["daily"]["status"], "Your streak: 1 day. Keep it going!");
    assert_eq!(front_page_on("2026-04-01", &games)["daily"]["status"], "3 of 12 stars so far.");
}

#[test]
fn restoring_keeps_all_of_both_devices_and_a_second_time_adds_nothing() {
    let phone = game_data(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice"]);
    let laptop = game_data(&["targets-v2", "breakout-v2", "catan-v2", "daily-v1"]);
    for (ours, theirs) in [(&phone, &laptop), (&laptop, &phone), (&GameData::new(), &phone)] {
        let changes = restore_into(ours, json!([]), &back_up_games(theirs).text).unwrap().games;
        assert!(changes.keys().eq(theirs.keys()), "each game of the backup has something new");
        let mut merged = Backup { games: ours.clone(), worlds: Vec::new() };
        merged.games.extend(changes);

        assert!(adds_nothing(&back_up_games(ours).text, &merged));
        assert!(adds_nothing(&back_up_games(theirs).text, &merged));
        assert_eq!(stored_items(&merged.games), &stored_items(ours) | &stored_items(theirs));
        assert_eq!(resume_labels(&merged.games), resume_labels(&phone));
    }
}

#[test]
fn a_browsers_own_backup_adds_nothing_though_its_data_is_of_older_versions() {
    let games = game_data(&["targets-v1", "breakout-v1", "catan-v1", "daily-v1"]);
    let file = back_up_games(&games).text;
    assert!(adds_nothing(&file, &Backup { games, worlds: Vec::new() }));
}

#[test]
fn each_version_is_written_again_as_the_current_one() {
    for name in ["backup-v1", "backup-v2"] {
        assert_eq!(back_up(format::read(&fixture(name)).unwrap(), usize::MAX).text, fixture("backup-v2"));
    }
    let data = &parsed(&fixture("backup-v2"))["data"];
    assert_eq!(data["games"]["daily"]["format"], "quad-daily");
    assert_eq!(data["worlds"][0]["save"]["format"], "quad-gaia");
}

#[test]
fn version_1_loses_nothing_in_its_migration() {
    for name in ["backup-v1", "release-2/backup"] {
        let old = parsed(&fixture(name))["data"].take();
        let mut expected = json!({"games": old["stores"], "worlds": old["worlds"]});
        for world in expected["worlds"].as_array_mut().unwrap() {
            for (old_name, new_name) in [("portrait", "thumbnail"), ("costumes", "sprite_frames"), ("text", "save")] {
                world[new_name] = world.as_object_mut().unwrap().remove(old_name).unwrap();
            }
        }
        assert_eq!(json!(format::read(&fixture(name)).unwrap()), expected);
    }
}

#[test]
fn a_damaged_save_survives_the_migration_and_a_new_backup() {
    for save in ["", "rubbish", r#"{"format":"quad-gaia","da"#, "{} {}", r#""a string""#, "null", " [1] "] {
        let mut old = parsed(&fixture("backup-v1"));
        old["data"]["worlds"][0]["text"] = save.into();
        let restored = restore_into_empty_browser(&old.to_string());
        assert_eq!(restored.worlds[0].save, save);
        assert_eq!(restore_into_empty_browser(&back_up(restored, usize::MAX).text).worlds[0].save, save);
    }
}

/// Rounds each integer to an `f64`, as a tool written in JavaScript does.
fn round_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(round_integers),
        Value::Object(fields) => fields.values_mut().for_each(round_integers),
        _ => {
            if let Some(integer) = value.as_u64() {
                *value = json!(integer as f64 as u64);
            }
        }
    }
}

#[test]
fn a_backup_that_an_editor_has_saved_again_restores_the_same() {
    for name in BACKUP_FIXTURES {
        // Restoring first brings each game's data to its current version.
        let file = back_up(restore_into_empty_browser(&fixture(name)), usize::MAX).text;
        let mut sorted = parsed(&file);
        round_integers(&mut sorted);
        let edited = format!("{sorted:#}").replace('\n', "\r\n");

        let original = restore_into_empty_browser(&file);
        let restored = restore_into_empty_browser(&edited);
        assert_eq!(restored.games, original.games);
        let saves = |backup: &Backup| backup.worlds.iter().map(|world| parsed(&world.save)).collect::<Vec<_>>();
        assert_eq!(saves(&restored), saves(&original));
        assert!(adds_nothing(&edited, &original) && adds_nothing(&edited, &restored) && adds_nothing(&file, &restored));
    }
}

#[test]
fn each_version_adds_nothing_a_second_time() {
    for name in BACKUP_FIXTURES {
        let restored = restore_into_empty_browser(&fixture(name));
        assert!(restored.games.len() == 4 && !restored.worlds.is_empty());
        assert!(adds_nothing(&fixture(name), &restored));
    }
}

#[test]
fn a_world_that_has_changed_since_the_backup_is_kept_beside_the_backups_copy() {
    let file = fixture("backup-v2");
    let world = restore_into_empty_browser(&file).worlds.remove(0);
    for (id, name) in [("reopened", world.name.as_str()), (world.id.as_str(), "renamed")] {
        let local = json!([{"id": id, "key": "later", "name": name}]);
        let added = restore_into(&GameData::new(), local, &file).unwrap().worlds.remove(0);
        assert_ne!(added.id, world.id);
        assert_eq!(added.name, "pond.sav (backup)");
    }
}

#[test]
fn a_fault_in_any_part_is_named_and_refuses_the_whole() {
    for version in [1, 2] {
        let file = fixture(&format!("backup-v{version}"));
        let damaged_here = GameData::from([("daily".into(), "rubbish".into())]);
        for (text, ours, cause) in [
            (file[..file.len() / 2].into(), GameData::new(), "cut short"),
            (file.replacen(&format!(r#""version":{version}"#), r#""version":9"#, 1), GameData::new(), "version 9"),
            (file.replace("quad-daily", "quad-weekly"), GameData::new(), "in its daily data"),
            (file.replace(r#""width":"#, r#""width":7"#), GameData::new(), "pictures"),
            (file.replace(r#""base64":""#, r#""base64":"?"#), GameData::new(), "pictures"),
            (file.clone(), damaged_here, "in this browser's daily data"),
        ] {
            let fault = restore_into(&ours, json!([]), &text).err().unwrap();
            assert!(fault.message.contains(cause), "{fault}");
        }
    }
}

#[test]
fn a_world_that_would_make_the_file_too_large_is_left_out_by_name() {
    let file = fixture("backup-v2");
    let smaller = back_up(format::read(&file).unwrap(), file.len() - 1);
    assert!(smaller.text.len() < file.len());
    assert!(smaller.warnings.len() == 1 && smaller.warnings[0].contains("pond.sav"));
}

#[test]
fn a_games_damaged_data_is_left_out_by_name_so_that_the_rest_restores() {
    let mut games = game_data(&["daily-v1"]);
    games.insert("breakout".into(), "rubbish".into());
    let file = back_up_games(&games);
    assert!(file.warnings[0].contains("breakout data"));
    assert_eq!(restore_into_empty_browser(&file.text).games, game_data(&["daily-v1"]));
}

#[test]
fn a_backup_says_if_the_browser_could_not_read_some_worlds() {
    let contents = Backup { games: GameData::new(), worlds: Vec::new() };
    let file = create(BackupRequest { contents, has_all_worlds: false }, usize::MAX);
    assert_eq!(file.warnings, ["The backup is without the worlds that can't be read just now."]);
}

#[test]
fn the_notice_says_what_a_restore_did() {
    let notice = |changes: usize, failed_worlds: Value| {
        restore::notice(&serde_json::from_value(json!({"changes": changes, "failed_worlds": failed_worlds})).unwrap())
    };
    assert_eq!(notice(0, json!([])), "Everything in that backup was here already.");
    assert_eq!(notice(1, json!([])), "The backup is restored, beside all that was here.");
    assert_eq!(
        notice(3, json!([{"name": "a", "reason": "no room"}, {"name": "b", "reason": "no answer"}])),
        "The backup is restored, but for “a”: no room; “b”: no answer."
    );
}

#[test]
fn curly_quotes_and_dashes_in_a_name_come_back_as_they_were_also_from_utf_16() {
    let name = "Ada’s “pond” – １";
    let file = fixture("backup-v1").replace("pond.sav", name);
    let utf_16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [file.into_bytes(), utf_16] {
        assert_eq!(restore_into_empty_browser(&decoding::decode(&bytes)).worlds[0].name, name);
    }
}
