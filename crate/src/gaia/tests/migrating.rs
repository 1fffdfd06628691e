//! Saves of version 1. `crate/tests/released.rs` opens those that the release wrote through the command.

use serde_json::Value;

use super::{loaded, members, run_to};
use crate::engine::testing::project_file;
use crate::gaia::files::kinds::kind_lists::template_of;
use crate::gaia::files::stored::save_writer;
use crate::gaia::rules::map::grid::Step;

const SAVES: [&str; 6] = ["miners", "ocean", "forest", "gatherers", "jam", "roles"];

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/release-1/{name}.sav"))
}

fn data_of(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn assert_entity_is_whole(old: &Value, new: &Value, old_kind: &Value, new_kind: &Value, tasks: &Value) {
    for field in ["cell", "written", "claimed", "route", "walk"] {
        assert_eq!(old[field], new[field], "{field} of {old}");
    }
    assert_eq!(old["target"][1], new["target"][1]);
    assert!(new["target"].is_null() || tasks.as_array().unwrap().contains(&new["target"][0]));
    // A timer or a period of 0 stood for none.
    assert!(
        (0..4).all(|at| old["values"][at] == new["values"][at] || (at != 1 && old["values"][at] == 0)),
        "{old} {new}"
    );
    for (at, counter) in new_kind["counters"].as_array().into_iter().flatten().enumerate() {
        let old_index = ["limit", "", "reach"].iter().position(|name| counter == name).unwrap_or(1);
        assert_eq!(old["values"][4 + old_index], new["values"][4 + at], "{counter} of {old}");
    }
    assert_eq!(old_kind["name"], new_kind["name"]);
    assert_eq!(old_kind["sample"], new_kind["sample"]);
}

#[test]
fn nothing_in_a_released_save_is_lost_by_opening_it() {
    for name in SAVES {
        let opened = loaded(&fixture(name));
        let old = data_of(&fixture(name));
        let new = data_of(&save_writer::write(&opened.world, &opened.origin));
        let has_changed = |field: &str| ["kinds", "entities", "returning", "searching_until_us"].contains(&field);
        for (field, value) in old.as_object().unwrap().iter().filter(|(field, _)| !has_changed(field)) {
            assert_eq!(value, &new[field], "{field} of {name}");
        }
        let search_budgets =
            |data: &Value| data["searching_until_us"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>();
        assert_eq!(search_budgets(&old), search_budgets(&new));
        for list in ["entities", "returning"] {
            let [before, after] = [&old, &new].map(|data| data[list].as_array().unwrap());
            assert_eq!(before.len(), after.len());
            for (before, after) in before.iter().zip(after) {
                let kind =
                    |data: &Value, entity: &Value| data["kinds"][entity["kind"].as_u64().unwrap() as usize].clone();
                assert_entity_is_whole(before, after, &kind(&old, before), &kind(&new, after), &new["errands"]);
            }
        }
    }
}

#[test]
fn each_role_becomes_the_rules_of_the_matching_kind() {
    let mut world = loaded(&fixture("roles")).world;
    let templates = ["ufo", "planet", "earth", "comet", "hero", "rock"]
        .map(|name| template_of(&world, world.kind_named(name).unwrap()));
    assert_eq!(templates, ["miner", "vein", "blacksmith", "wanderer", "player", "obstacle"].map(Some));
    let delivered = world.stats.delivered;
    let now_ms = world.now_ms();
    let start = members(&world, "hero").next().unwrap().cell;
    world.steering.held = Some(Step::South);
    run_to(&mut world, now_ms + 3 * 130);
    assert_eq!(world.grid().distance(start, members(&world, "hero").next().unwrap().cell), 3);
    run_to(&mut world, now_ms + 30_000);
    assert!(world.stats.delivered > delivered);
}
