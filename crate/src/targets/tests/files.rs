//! Links, and the stored versions.

use serde_json::{Value, json};

use super::*;
use crate::engine::collection::item::read_items;
use crate::engine::testing::project_file;
use crate::targets::files::link;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::mode::DrillSettings;

const CUSTOM: DrillSettings = DrillSettings { size: 40, count: 5, speed: 100, seconds: 15, towards: None };

fn refusal(query: &str) -> Option<String> {
    at_start("").enter(query).err().map(|fault| fault.message)
}

fn data(stored: &str) -> Value {
    serde_json::from_str::<Value>(stored).unwrap()["data"].take()
}

#[test]
fn a_link_has_its_fields_in_order_and_opens_its_challenge() {
    let custom = Challenge { setup: Setup::new(Mode::Flick, Some(CUSTOM)), seed: Some(8), score_to_beat: Some(9) };
    for (challenge, query) in [
        (custom, "rules=1&sealed=1&seed=8&mode=flick&size=40&count=5&speed=100&seconds=15&beat=9&end=1"),
        (Challenge::default(), "rules=1&sealed=1&mode=classic&end=1"),
    ] {
        assert_eq!(link::to_share(challenge, None), query);
        assert_eq!(at_start(query).game.session.challenge(), challenge);
    }
    assert_eq!(link::for_address_bar(&link::Destination::default()), "");
}

#[test]
fn a_link_past_the_limits_is_refused_with_them() {
    assert_eq!(refusal("mode=flick&count=7").unwrap(), "this link has count=7, and a round can have 1 to 6");
    assert!(refusal("mode=track&seconds=0").is_some() && refusal("mode=track&size=big").is_some());
    assert_eq!(refusal("mode=classic&size=big"), None);
}

#[test]
fn an_unknown_mode_is_named() {
    assert_eq!(refusal("mode=snipe").unwrap(), "this link's mode, “snipe”, can't be read; copy the whole link again");
}

#[test]
fn version_3_has_each_round_of_version_2_as_an_item_and_differs_only_in_a_custom_rounds_settings() {
    let storage: Value = serde_json::from_str(&project_file("tests/fixtures/release-2/storage.json")).unwrap();
    let version_2 = storage["localStorage"]["quad.targets"].as_str().unwrap();
    let mut expected = data(version_2);
    let rounds = expected["rounds"].as_array_mut().unwrap();
    let custom_round = rounds.iter_mut().find(|round| round["mode"] == "flick 40 5 100 15").unwrap();
    custom_round["mode"] = json!("flick");
    custom_round["custom"] = json!(CUSTOM);

    for round in expected["unfinished"].as_array_mut().unwrap() {
        let seed = round["ticket"]["seed"].as_u64().unwrap();
        if crate::engine::daily::is_daily_seed(seed) {
            round["ticket"]["id"] = seed.into();
        }
    }

    let version_3 = Storage::with_text(version_2).text::<Stored>();
    let items = data(&version_3);
    let all =
        |kind: &str| items.as_array().unwrap().iter().filter_map(|item| item["data"].get(kind)).collect::<Vec<_>>();
    assert_eq!(json!({"rounds": all("finished"), "unfinished": all("unfinished")}), expected);
    assert_eq!(Storage::with_text(&version_3).text::<Stored>(), version_3);
}

#[test]
fn rounds_of_version_2_that_share_an_id_all_stay() {
    let shared = project_file("tests/fixtures/targets-v2.json").replace(r#""id":12"#, r#""id":11"#);
    assert_eq!(Storage::with_text(&shared).collection::<Stored>().oldest_first().len(), 2);
}

#[test]
fn a_custom_round_of_version_2_with_too_few_settings_is_damaged() {
    let damaged = project_file("tests/fixtures/targets-v2.json").replace("classic", "flick 40 5");
    assert!(read_items::<Stored>(&damaged).is_err_and(|fault| fault.message.contains("damaged")));
}
