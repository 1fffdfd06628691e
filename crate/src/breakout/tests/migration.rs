//! What earlier versions of the stored format held opens whole.

use serde_json::json;

use super::*;
use crate::engine::testing::project_file;

fn second_releases_save() -> String {
    let storage: Value = serde_json::from_str(&project_file("tests/fixtures/release-2/storage.json")).unwrap();
    storage["localStorage"]["quad.breakout"].as_str().unwrap().into()
}

fn data(stored: &str) -> Value {
    serde_json::from_str::<Value>(stored).unwrap()["data"].take()
}

fn migrated(stored: &str) -> String {
    (SAVE_HANDLER.merge)(stored, stored).unwrap()
}

#[test]
fn the_second_version_opens_with_its_runs() {
    let later = Storage(Some(project_file("tests/fixtures/breakout-runs-v2.json"))).open_tab("");
    assert_eq!(
        later.view("panel")["verdict"],
        "A friend scored 9,000 on this very game by the end of level 2. Beat it!"
    );
    assert_eq!(suspended_summaries(&later), json!(["Your run: 100 points, level 1, normal"]));
}

#[test]
fn records_runs_and_sets_get_their_own_fields() {
    let mut data = data(&migrated(&second_releases_save()));
    let most = json!({"levels": 4, "stars": 10, "seconds": 170, "bricks": 162, "drops": 12, "most_balls": 4, "longest_combo": 19});
    assert_eq!(
        data["records"],
        json!({
            "campaign": {"easy": {"reached": 2, "best": 8500}, "hard": {"reached": 1, "best": 400}},
            "generated": {"best": 23_500, "most": most},
            "sets": {"10951024654071354378": {"cleared": 1, "best": {"hard": 900}}},
        })
    );
    let run = &mut data["runs"][1];
    assert_eq!(run.as_object_mut().unwrap().remove("bricks").unwrap()[0], json!([3, 0, "f", 1, null]));
    let stats =
        json!({"levels": 1, "stars": 2, "seconds": 50, "bricks": 37, "drops": 2, "most_balls": 1, "longest_combo": 4});
    assert_eq!(
        *run,
        json!({
            "rules_version": 1,
            "source": {"generated": {"unlocked": 0, "upgrades": ["tractor"], "nets": 0, "stats": stats}},
            "seed": 6, "first_level": 0, "difficulty": "normal", "challenge": {"score": 52_000, "last_level": null},
            "level": 1, "lives": 3, "score": 3800, "score_before_level": 3400, "has_skipped": false,
            "final_score": null, "played_ms": 4516, "lives_lost": 0,
        })
    );
    let set = &data["sets"][0];
    assert_eq!(json!([set["name"], set["origin"]]), json!(["Château ★", "made"]));
    assert_eq!(
        set["levels"][0],
        json!({"title": "Ma pièce & co", "author": "Łukasz", "bricks": "a72k2aka2kak2a22i2a146", "bonuses": "a104m2a146"})
    );
}

/// A run or set that changed in being restored would count as this tab's own, and come back after another had replaced it.
#[test]
fn migrated_runs_and_sets_are_stored_again_unchanged() {
    let old = second_releases_save();
    let again = data(&Storage(Some(old.clone())).open_tab("").store_over(None).unwrap());
    let expected = data(&migrated(&old));
    let sorted_runs = |data: &Value| {
        let mut runs: Vec<_> = data["runs"].as_array().unwrap().iter().map(Value::to_string).collect();
        runs.sort();
        runs
    };
    assert_eq!((sorted_runs(&again).len(), &again["sets"]), (6, &expected["sets"]));
    assert_eq!(sorted_runs(&again), sorted_runs(&expected));
}

#[test]
fn damage_to_the_second_version_is_refused_and_not_written_over() {
    let stored = second_releases_save();
    for (valid, invalid) in
        [("at=2", "at=99"), ("lives=5", "lives=0"), (" .", " Q"), ("made a", "made b"), ("tractor", "trailer")]
    {
        let damaged = stored.replace(valid, invalid);
        let mut later = player("");
        assert!(later.game.restore(&damaged, &mut later.out).unwrap_err().message.contains("damaged"), "{invalid}");
        assert!(later.store_over(Some(&damaged)).is_err(), "{invalid}");
    }
}
