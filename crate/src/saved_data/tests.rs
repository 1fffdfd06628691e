//! The front page's summary, and backups.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::backup::create::{BackupFile, BackupRequest, create};
use super::backup::restore::{self, RestoreRequest, RestoreResult};
use super::browser_data::BrowserData;
use super::front_page;
use crate::engine::collection::Collection;
use crate::engine::diagnostic::Outcome;
use crate::engine::testing::{Storage, project_file};
use crate::file_detection::decoding;
use crate::gaia::files::stored::kept_world::KeptWorld;

const BACKUP_FIXTURES: [&str; 3] = ["backup-v1", "backup-v2", "release-2/backup"];

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/{name}.json"))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[derive(Default)]
struct Browser {
    games: BTreeMap<String, Storage>,
    /// The worlds' contents, by the keys of their rows.
    contents: BTreeMap<String, Value>,
}

impl Browser {
    /// Each fixture's name begins with its game's.
    fn with(fixtures: &[&str]) -> Self {
        let storage = |name: &&str| (name.split('-').next().unwrap().into(), Storage::with_text(&fixture(name)));
        Self { games: fixtures.iter().map(storage).collect(), contents: BTreeMap::new() }
    }

    fn restored_from(file: &str) -> Self {
        let mut browser = Self::default();
        browser.restore(file, false).unwrap();
        browser
    }

    fn set(&mut self, game: &str, text: &str) {
        self.games.insert(game.into(), Storage::with_text(text));
    }

    fn data(&self) -> BrowserData {
        self.games.iter().map(|(game, storage)| (game.clone(), storage.rows())).collect()
    }

    fn front_page_on(&self, today: &str) -> Value {
        json!(front_page::view(self.data(), today).unwrap())
    }

    fn front_page(&self) -> Value {
        self.front_page_on("2026-03-08")
    }

    fn resume_labels(&self) -> Vec<Value> {
        self.front_page()["resume_links"].as_array().unwrap().iter().map(|link| link["label"].clone()).collect()
    }

    fn back_up_within(&self, most_bytes: usize) -> BackupFile {
        let contents = serde_json::from_value(json!(self.contents)).unwrap();
        create(BackupRequest { games: self.data(), contents, is_whole: true }, most_bytes)
    }

    fn back_up(&self) -> String {
        self.back_up_within(usize::MAX).text
    }

    fn restore(&mut self, file: &str, adds_earlier_versions: bool) -> Outcome<RestoreResult> {
        let result = restore::restore(file, RestoreRequest { games: self.data(), adds_earlier_versions })?;
        for write in &result.writes {
            self.games.entry(write.game.into()).or_default().apply(&write.change);
            self.contents
                .extend(write.contents.iter().map(|contents| (write.change.put[0].key.clone(), json!(contents))));
        }
        Ok(result)
    }

    fn gains_nothing_from(&mut self, file: &str) -> bool {
        let result = self.restore(file, false).unwrap();
        result.writes.is_empty() && result.notice == "Everything in that backup was here already."
    }

    /// The ids of all the items but the worlds, each with its game.
    fn item_ids(&self) -> BTreeSet<String> {
        let games = parsed(&self.back_up())["data"]["games"].take();
        let ids = |(game, text): (&String, &Value)| {
            text["data"].as_array().unwrap().iter().map(|item| format!("{game} {}", item["id"])).collect::<Vec<_>>()
        };
        games.as_object().unwrap().iter().flat_map(ids).collect()
    }

    fn worlds(&self) -> Collection<KeptWorld> {
        self.games["gaia"].collection()
    }

    fn world_names(&self) -> Vec<String> {
        self.worlds().oldest_first().iter().map(|kept| kept.data.name.clone()).collect()
    }

    fn saves(&self) -> Vec<String> {
        self.worlds()
            .oldest_first()
            .iter()
            .map(|kept| self.contents[kept.key]["save"].as_str().unwrap().into())
            .collect()
    }
}

#[test]
fn the_front_page_reads_the_first_releases_records_and_passes_over_what_is_damaged() {
    let mut browser = Browser::with(&["targets-v1", "breakout-v1", "catan-v1", "daily-v1"]);
    let page = browser.front_page();
    let bests = ["targets", "breakout", "gaia"].map(|game| &page["bests"][game]);
    assert_eq!(json!(bests), json!([["Classic 17", "Precision 31"], ["Campaign 52,300"], ["Puzzle 94%"]]));
    assert_eq!(page["resume_links"], json!([{"game": "catan", "label": "Entered board", "link": "#/catan"}]));

    browser.set("catan", "rubbish");
    let page = browser.front_page();
    assert_eq!((&page["resume_links"], &page["bests"]["catan"]), (&json!([]), &json!([])));
    assert_eq!(page["bests"]["targets"][0], "Classic 17");
}

#[test]
fn what_was_left_unfinished_is_offered() {
    let mut browser = Browser::with(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice"]);
    browser.set("gaia", &fixture("worlds-v1"));
    assert_eq!(
        browser.resume_labels(),
        ["Precision: 1, with 19 s left", "Campaign: 100 points, level 1, normal", "Your practice draft", "pond.sav"]
    );
    assert!(browser.front_page()["resume_links"][2]["link"].as_str().unwrap().starts_with("#/catan?"));
}

#[test]
fn the_daily_banner_follows_the_day() {
    // The fixture has all of 7 March, and the first two rounds of 8 March.
    let mut browser = Browser::with(&["daily-v1"]);
    let finished = &browser.front_page_on("2026-03-07")["daily"];
    assert_eq!(finished["status"], "11 of 12 stars today. Your streak: 1 day.");
    assert_eq!(finished["button"], json!({"label": "See your day", "link": "#/daily"}));

    let begun = &browser.front_page_on("2026-03-08")["daily"];
    assert_eq!(begun["status"], "3 of 12 stars so far. Your streak: 1 day.");
    assert_eq!(begun["stars"], json!([3, 0, null, null]));
    assert_eq!(begun["button"]["label"], "Go on: Breakout");

    assert_eq!(browser.front_page_on("2026-03-09")["resume_links"][0]["label"], "Finish yesterday's rounds");
    let much_later = &browser.front_page_on("2026-04-01")["daily"];
    assert_eq!(*much_later, json!({"status": null, "stars": [null, null, null, null], "button": null}));

    browser.set("daily", &fixture("daily-v1").replace("2026-03-08", "2026-04-01"));
    assert_eq!(browser.front_page_on("2026-03-08")["daily"]["status"], "Your streak: 1 day. Keep it going!");
    assert_eq!(browser.front_page_on("2026-04-01")["daily"]["status"], "3 of 12 stars so far.");
}

#[test]
fn two_devices_that_swap_backups_both_have_all_and_a_second_time_adds_nothing() {
    let mut phone = Browser::with(&["targets-unfinished-v2", "breakout-runs-v2", "catan-v2-practice", "puzzle-v1"]);
    let mut laptop = Browser::with(&["targets-v2", "breakout-v2", "catan-v2", "daily-v1"]);
    let all = &phone.item_ids() | &laptop.item_ids();
    let files = [laptop.back_up(), phone.back_up()];
    for (browser, file, own_part) in [(&mut phone, &files[0], "the Daily"), (&mut laptop, &files[1], "Gaia's puzzle")] {
        assert_eq!(
            browser.restore(file, false).unwrap().notice,
            format!(
                "The backup is restored: Targets, Breakout, Catan's boards and {own_part}. All that was here is kept."
            )
        );
        assert_eq!(browser.item_ids(), all);
        assert!(files.iter().all(|file| browser.gains_nothing_from(file)));
    }
}

#[test]
fn an_older_backup_displaces_no_round() {
    let rounds = |ids: std::ops::Range<u32>| {
        let rounds: Vec<_> = ids.map(|id| json!({"id": id, "mode": "classic", "score": id})).collect();
        json!({"format": "quad-targets", "version": 2, "data": {"rounds": rounds}}).to_string()
    };
    let mut browser = Browser::default();
    browser.set("targets", &rounds(150..350));
    let old =
        json!({"format": "quad-backup", "version": 1, "data": {"stores": {"targets": rounds(0..200)}, "worlds": []}});
    browser.restore(&old.to_string(), false).unwrap();
    assert_eq!(browser.item_ids().len(), 350);
}

#[test]
fn a_browsers_own_backup_adds_nothing_though_its_data_is_of_older_versions() {
    let mut browser = Browser::with(&["targets-v1", "breakout-v1", "catan-v1", "daily-v1"]);
    assert!(browser.gains_nothing_from(&browser.back_up()));
}

#[test]
fn each_version_is_written_again_as_the_current_one_and_adds_nothing_a_second_time() {
    for name in ["backup-v1", "backup-v2"] {
        assert_eq!(Browser::restored_from(&fixture(name)).back_up(), fixture("backup-v2"));
    }
    for name in BACKUP_FIXTURES {
        let mut browser = Browser::restored_from(&fixture(name));
        assert!(browser.games.len() == 5 && browser.gains_nothing_from(&fixture(name)));
    }
    let data = &parsed(&fixture("backup-v2"))["data"];
    assert_eq!(data["games"]["daily"]["format"], "quad-daily");
    assert_eq!(data["worlds"][0]["contents"]["save"]["format"], "quad-gaia");
}

#[test]
fn version_1_loses_nothing_in_its_migration() {
    for name in ["backup-v1", "release-2/backup"] {
        let old = parsed(&fixture(name))["data"].take();
        let browser = Browser::restored_from(&fixture(name));
        let mut in_place = Browser::default();
        for (game, text) in old["stores"].as_object().unwrap() {
            in_place.set(game, text.as_str().unwrap());
        }
        assert_eq!(parsed(&browser.back_up())["data"]["games"], parsed(&in_place.back_up())["data"]["games"]);

        let worlds = browser.worlds();
        assert_eq!(worlds.oldest_first().len(), old["worlds"].as_array().unwrap().len());
        for world in old["worlds"].as_array().unwrap() {
            let kept = worlds.get(&format!("world-{}", world["key"].as_str().unwrap())).unwrap();
            assert_eq!(json!([kept.data.name, kept.item.saved_at]), json!([world["name"], world["saved_at"]]));
            assert_eq!(json!(kept.data.thumbnail)["width"], world["portrait"]["width"]);
            let fields = [
                ("save", "text"),
                ("sprite_frames", "costumes"),
                ("paused", "paused"),
                ("notes", "notes"),
                ("imagelist", "imagelist"),
            ];
            assert!(fields.iter().all(|(new, old)| browser.contents[kept.key][new] == world[old]));
        }
    }
}

#[test]
fn a_damaged_save_survives_the_migration_and_a_new_backup() {
    for save in ["", "rubbish", r#"{"format":"quad-gaia","da"#, "{} {}", r#""a string""#, "null", " [1] "] {
        let mut old = parsed(&fixture("backup-v1"));
        old["data"]["worlds"][0]["text"] = save.into();
        let browser = Browser::restored_from(&old.to_string());
        assert_eq!(browser.saves(), [save]);
        assert_eq!(Browser::restored_from(&browser.back_up()).saves(), [save]);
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
        let mut original = Browser::restored_from(&fixture(name));
        let file = original.back_up();
        let mut sorted = parsed(&file);
        round_integers(&mut sorted);
        let edited = format!("{sorted:#}").replace('\n', "\r\n");

        let mut restored = Browser::restored_from(&edited);
        assert_eq!(parsed(&restored.back_up())["data"]["games"], parsed(&file)["data"]["games"]);
        let saves = |browser: &Browser| browser.saves().iter().map(|save| parsed(save)).collect::<Vec<_>>();
        assert_eq!(saves(&restored), saves(&original));
        assert!(original.gains_nothing_from(&edited) && restored.gains_nothing_from(&file));
    }
}

#[test]
fn a_restore_counts_the_worlds_that_it_brings_back() {
    let notice = Browser::default().restore(&fixture("backup-v2"), false).unwrap().notice;
    assert!(notice.ends_with(" and 1 world. All that was here is kept."), "{notice}");
}

#[test]
fn a_world_that_was_edited_since_the_backup_stays_and_the_backups_version_is_added_on_request() {
    let file = fixture("backup-v2");
    let mut browser = Browser::restored_from(&file);
    let mut worlds = browser.worlds();
    let (item, world) = worlds.oldest_first().pop().map(|kept| (kept.item.to_ref(), kept.data.clone())).unwrap();
    worlds.edit(&item, KeptWorld { name: "edited".into(), ..world });
    browser.games["gaia"].apply(&worlds.take_change());

    let result = browser.restore(&file, false).unwrap();
    assert!(result.notice.contains("since changed 1 thing") && result.offer.is_some());
    assert_eq!(browser.world_names(), ["edited"]);
    assert!(browser.restore(&file, true).unwrap().offer.is_none());
    assert_eq!(browser.world_names(), ["pond.sav", "edited"]);
    assert!(browser.gains_nothing_from(&file));
}

#[test]
fn a_fault_in_any_part_is_named_and_refuses_the_whole() {
    for version in [1, 2] {
        let file = fixture(&format!("backup-v{version}"));
        for (text, cause) in [
            (file[..file.len() / 2].into(), "cut short"),
            (file.replacen(&format!(r#""version":{version}"#), r#""version":9"#, 1), "version 9"),
            (file.replace("quad-daily", "quad-weekly"), "in its daily data"),
            (file.replace(r#""daily":"#, r#""snake":"#), "“snake”"),
            (file.replace(r#""width":"#, r#""width":7"#), "pictures"),
            (file.replace(r#""base64":""#, r#""base64":"?"#), "pictures"),
        ] {
            let fault = Browser::default().restore(&text, false).err().unwrap();
            assert!(fault.message.contains(cause), "{fault}");
        }
    }
}

#[test]
fn damaged_data_in_the_browser_holds_up_neither_a_backup_nor_a_restore() {
    let mut browser = Browser::with(&["daily-v1"]);
    let whole = browser.item_ids();
    browser.set("breakout", "rubbish");
    let file = browser.back_up_within(usize::MAX);
    assert!(file.warnings[0].contains("breakout data"));
    assert_eq!(Browser::restored_from(&file.text).item_ids(), whole);
    browser.restore(&fixture("backup-v2"), false).unwrap();
    assert_eq!(browser.front_page()["bests"]["breakout"], json!(["Campaign 52,300"]));
}

#[test]
fn a_world_that_would_make_the_file_too_large_or_cannot_be_read_is_left_out_by_name() {
    let file = fixture("backup-v2");
    let mut browser = Browser::restored_from(&file);
    let smaller = browser.back_up_within(file.len() - 1);
    browser.contents.clear();
    for BackupFile { text, warnings } in [smaller, browser.back_up_within(usize::MAX)] {
        assert!(text.len() < file.len() && warnings.len() == 1 && warnings[0].contains("pond.sav"));
    }
}

#[test]
fn a_backup_says_if_the_browser_could_not_read_all_its_storage() {
    let file = create(BackupRequest { games: BTreeMap::new(), contents: BTreeMap::new(), is_whole: false }, usize::MAX);
    assert_eq!(file.warnings, ["The backup is without whatever the browser's storage can't give just now."]);
}

#[test]
fn curly_quotes_and_dashes_in_a_name_come_back_as_they_were_also_from_utf_16() {
    let name = "Ada’s “pond” – １";
    let file = fixture("backup-v1").replace("pond.sav", name);
    let utf_16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [file.into_bytes(), utf_16] {
        assert_eq!(Browser::restored_from(&decoding::decode(&bytes)).world_names(), [name]);
    }
}
