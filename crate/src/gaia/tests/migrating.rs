//! Saves of version 1. `crate/tests/released.rs` opens those that the release wrote through the command.

use serde_json::Value;

use super::{loaded, members, run_to};
use crate::engine::testing::project_file;
use crate::gaia::files::roster::model_of;
use crate::gaia::files::saving;
use crate::gaia::rules::grid::Step;

const SAVES: [&str; 6] = ["miners", "ocean", "forest", "gatherers", "jam", "roles"];

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/release-1/{name}.sav"))
}

fn data_of(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn assert_entity_is_whole(old: &Value, new: &Value, old_kind: &Value, new_kind: &Value, errands: &Value) {
    for field in ["kind", "cell", "written", "claimed", "route", "walk"] {
        assert_eq!(old[field], new[field], "{field} of {old}");
    }
    assert_eq!(old["target"][1], new["target"][1]);
    assert!(new["target"].is_null() || errands.as_array().unwrap().contains(&new["target"][0]));
    // A timer or a period of 0 stood for none.
    assert!(
        (0..4).all(|at| old["values"][at] == new["values"][at] || (at != 1 && old["values"][at] == 0)),
        "{old} {new}"
    );
    for (at, counter) in new_kind["counters"].as_array().into_iter().flatten().enumerate() {
        let place = ["limit", "", "reach"].iter().position(|name| counter == name).unwrap_or(1);
        assert_eq!(old["values"][4 + place], new["values"][4 + at], "{counter} of {old}");
    }
    assert_eq!(old_kind["sample"], new_kind["sample"]);
}

#[test]
fn nothing_in_a_released_save_is_lost_by_opening_it() {
    for name in SAVES {
        let opened = loaded(&fixture(name));
        let (old, new) = (data_of(&fixture(name)), data_of(&saving::write(&opened.world, &opened.origin)));
        let has_changed = |field: &str| ["kinds", "entities", "returning", "searching_until_us"].contains(&field);
        for (field, value) in old.as_object().unwrap().iter().filter(|(field, _)| !has_changed(field)) {
            assert_eq!(value, &new[field], "{field} of {name}");
        }
        let allowances =
            |data: &Value| data["searching_until_us"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>();
        assert_eq!(allowances(&old), allowances(&new));
        for list in ["entities", "returning"] {
            let [before, after] = [&old, &new].map(|data| data[list].as_array().unwrap());
            assert_eq!(before.len(), after.len());
            for (before, after) in before.iter().zip(after) {
                let kind = before["kind"].as_u64().unwrap() as usize;
                assert_entity_is_whole(before, after, &old["kinds"][kind], &new["kinds"][kind], &new["errands"]);
            }
        }
    }
}

#[test]
fn each_role_becomes_the_rules_of_its_like() {
    let mut world = loaded(&fixture("roles")).world;
    let models = ["ufo", "planet", "earth", "comet", "hero", "rock"]
        .map(|name| model_of(&world, world.kind_named(name).unwrap()));
    assert_eq!(models, ["miner", "vein", "blacksmith", "wanderer", "player", "obstacle"].map(Some));
    let (delivered, now_ms, start) =
        (world.stats.delivered, world.now_ms(), members(&world, "hero").next().unwrap().cell);
    world.steering.held = Some(Step::South);
    run_to(&mut world, now_ms + 3 * 130);
    assert_eq!(world.grid().distance(start, members(&world, "hero").next().unwrap().cell), 3);
    run_to(&mut world, now_ms + 30_000);
    assert!(world.stats.delivered > delivered);
}
