//! What invented kinds are taken for, and which pictures their names suit.

use super::{counter, members, run_to, world};
use crate::gaia::files::kinds::kind_lists::template_of;
use crate::gaia::files::kinds::pictures::Art;

const FOREST: &str = "Rows:\n9\nCols:\n9\nEntities:\nhouse  8 8\n";

#[test]
fn an_invented_kind_is_like_the_stock_one_that_its_values_resemble() {
    let flat_forest = "house h 8 8\nstump s 7 7\n";
    for (setting, line, template) in [
        ("", "zork z 1 1 2 800 100", "miner"),
        ("", "zork 1 1 800 100 2 0\nobstacle 5 5", "miner"),
        ("", "zork z 1 1 9000", "vein"),
        ("", "zork z 1 1 9000 2", "vein"),
        ("", "zork z 1 1 25000", "ore"),
        ("", "zork z 1 1 12 2900 1", "blacksmith"),
        ("", "zork z 1 1 700 100", "wanderer"),
        ("", "zork z 1 1 700", "wanderer"),
        ("", "zork z 1 1 4 5 6", "wanderer"),
        ("", "zork z 1 1", "obstacle"),
        ("", "redKnight z 1 1", "wanderer"),
        ("background sea 0 0\n", "zork z 1 1 2 800 100", "octo"),
        (flat_forest, "zork z 1 1 300 1200 2", "tree"),
        (flat_forest, "zork z 1 1 4 800 100", "dude"),
        (flat_forest, "zork z 1 1 1100", "obstacle"),
        ("shrub s 5 5 300 1200 2\n", "zork z 1 1 4 800 100", "dude"),
        ("dude d 5 5 4 800 100\n", "castle c 1 1 50", "house"),
        (FOREST, "cactus  1 1 1.2 0.3 2", "tree"),
        (FOREST, "zork  1 1 0.3 1.2 2", "tree"),
        (FOREST, "zork  1 1 0.8 0.2 4", "dude"),
        (FOREST, "zork  1 1 0.1 0.5", "fairy"),
        (FOREST, "zork  1 1 0.9", "obstacle"),
    ] {
        let world = world(&format!("{setting}{line}"));
        assert_eq!(template_of(&world, world.kind_ids().last().unwrap()), Some(template), "{line}");
    }
}

#[test]
fn of_the_kinds_without_values_the_one_that_stands_apart_is_the_missing_depot() {
    let walls: String = (0..6).map(|x| format!("fence f {x} 20\n")).collect();
    let text = format!("digger d 1 1 3 500 100\nspout s 4 1 4000\nshed a 1 5\nshed b 9 9\n{walls}");
    let mut renamed = world(&text);
    run_to(&mut renamed, 60_000);
    assert!(renamed.stats.delivered >= 9 && renamed.stats.delivered.is_multiple_of(3));
    assert_eq!(template_of(&renamed, renamed.kind_named("fence").unwrap()), Some("obstacle"));
    let with_depot = world(&format!("{text}blacksmith b 7 7"));
    assert_eq!(template_of(&with_depot, with_depot.kind_named("shed").unwrap()), Some("obstacle"));
}

#[test]
fn a_renamed_tree_stands_still_and_is_chopped_by_a_renamed_dude() {
    let mut world = world(&format!("{FOREST}barley  3 3 0.3 1.2 3\nreaver  0 0 0.5 0.1 2"));
    run_to(&mut world, 8000);
    let barley = members(&world, "barley").next().unwrap();
    assert_eq!((world.grid().position(barley.cell).to_array(), counter(&world, barley, "health")), ([3, 3], 1));
}

#[test]
fn a_picture_goes_by_the_name_or_its_telling_part() {
    for (name, art) in [
        ("WOLF", Some(Art::Wolf)),
        ("big_spider", Some(Art::Spider)),
        ("pumpkinMan", Some(Art::Villager)),
        ("Flowers2", Some(Art::Flower)),
        ("firedragon", Some(Art::Dragon)),
        ("command", None),
    ] {
        assert_eq!(Art::matching_name(name), art, "{name}");
    }
    assert!(Art::choices().all(|art| Art::named(art.name()) == Some(art)));
}
