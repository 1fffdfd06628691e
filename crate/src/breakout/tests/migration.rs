//! What earlier versions of the stored format held opens whole.

use serde_json::json;

use super::*;
use crate::engine::testing::project_file;

fn second_releases_save() -> String {
    let storage: Value = serde_json::from_str(&project_file("tests/fixtures/release-2/storage.json")).unwrap();
    storage["localStorage"]["quad.breakout"].as_str().unwrap().into()
}

/// The data of each item of one kind, newest first.
fn migrated(stored: &str, kind: &str) -> Vec<Value> {
    let text: Value = serde_json::from_str(&Storage::with_text(stored).text::<Stored>()).unwrap();
    text["data"].as_array().unwrap().iter().rev().filter_map(|item| item["data"].get(kind).cloned()).collect()
}

#[test]
fn the_second_version_opens_with_its_runs() {
    let later = tab_with(&project_file("tests/fixtures/breakout-runs-v2.json"));
    assert_eq!(
        later.view("panel")["verdict"],
        "A friend scored 9,000 on this very game by the end of level 2. Beat it!"
    );
    assert_eq!(suspended_summaries(&later), json!(["Your run: 100 points, level 1, normal"]));
}

#[test]
fn records_runs_and_sets_get_their_own_fields() {
    let mut records: Vec<_> = migrated(&second_releases_save(), "record")
        .iter()
        .map(|record| format!("{} {}", record["figure"], record["value"]).replace('"', ""))
        .collect();
    records.sort();
    assert_eq!(
        records,
        [
            "generated_best 23500",
            "{campaign_best:easy} 8500",
            "{campaign_best:hard} 400",
            "{campaign_reached:easy} 2",
            "{campaign_reached:hard} 1",
            "{generated_most:bricks} 162",
            "{generated_most:drops} 12",
            "{generated_most:levels} 4",
            "{generated_most:longest_combo} 19",
            "{generated_most:most_balls} 4",
            "{generated_most:seconds} 170",
            "{generated_most:stars} 10",
            "{set_best:[10951024654071354378,hard]} 900",
            "{set_cleared_up_to:10951024654071354378} 1",
        ]
    );
    let mut runs = migrated(&second_releases_save(), "run");
    assert_eq!(runs.len(), 6);
    let run = &mut runs[1];
    assert_eq!(run.as_object_mut().unwrap().remove("bricks").unwrap()[0], json!([3, 0, "f", 1, null]));
    let stats =
        json!({"levels": 1, "stars": 2, "seconds": 50, "bricks": 37, "drops": 2, "most_balls": 1, "longest_combo": 4});
    assert_eq!(
        *run,
        json!({
            "rules_version": 1,
            "source": {"generated": {"unlocked": 0, "rank": 0, "is_endless": false, "upgrades": ["tractor"], "nets": 0, "stats": stats}},
            "seed": 6, "first_level": 0, "difficulty": "normal", "challenge": {"score": 52_000, "last_level": null},
            "level": 1, "lives": 3, "score": 3800, "score_before_level": 3400, "has_skipped": false,
            "final_score": null, "played_ms": 4516, "lives_lost": 0, "motion": null,
        })
    );
    let set = &migrated(&second_releases_save(), "set")[0];
    assert_eq!(json!([set["name"], set["origin"]]), json!(["Château ★", "made"]));
    assert_eq!(
        set["levels"][0],
        json!({"title": "Ma pièce & co", "author": "Łukasz", "bricks": "a72k2aka2kak2a22i2a146", "bonuses": "a104m2a146"})
    );
}

#[test]
fn a_visit_that_plays_nothing_changes_no_migrated_item() {
    let old = second_releases_save();
    assert_eq!(tab_with(&old).reload("").stored_text(), Storage::with_text(&old).text::<Stored>());
}

#[test]
fn damage_to_the_second_version_is_named_and_left_as_it_is() {
    let stored = second_releases_save();
    for (valid, invalid) in
        [("at=2", "at=99"), ("lives=5", "lives=0"), (" .", " Q"), ("made a", "made b"), ("tractor", "trailer")]
    {
        let damaged = stored.replace(valid, invalid);
        let later = tab_with(&damaged);
        assert!(later.effects("unreadable")[0][0]["reason"].as_str().unwrap().contains("damaged"), "{invalid}");
        assert_eq!(later.storage.rows().temporary[0].text, damaged);
    }
}
