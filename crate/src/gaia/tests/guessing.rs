//! What invented kinds are taken for, and which pictures their names suit.

use super::{count, counter, loaded, members, run_to, world};
use crate::gaia::files::kinds::kind_lists::template_of;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::view::panel::status;

const FOREST: &str = "Rows:\n9\nCols:\n9\nEntities:\nhouse  8 8\n";
const MINE: &str = "miner m 20 20 2 800 100\nblacksmith b 22 22\n";

/// What the kind of a world's last line is taken for.
fn last_guess(text: &str) -> String {
    let world = world(text);
    template_of(&world, world.kind_ids().last().unwrap()).unwrap().into()
}

fn notes(text: &str) -> Vec<String> {
    loaded(text).warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn an_invented_kind_is_like_the_stock_one_that_its_values_resemble() {
    let flat_forest = "house h 8 8\nstump s 7 7\n";
    for (setting, line, template) in [
        ("", "zork z 1 1 2 800 100", "miner"),
        ("", "zork 1 1 800 100 2 0\nobstacle 5 5", "miner"),
        (MINE, "zork z 1 1 9000", "vein"),
        (MINE, "zork z 1 1 9000 2", "vein"),
        (MINE, "zork z 1 1 25000", "ore"),
        ("", "zork z 1 1 12 2900 1", "blacksmith"),
        ("", "zork z 1 1 700 100", "wanderer"),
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
        assert_eq!(last_guess(&format!("{setting}{line}")), template, "{line}");
    }
}

#[test]
fn a_stock_name_in_the_id_outweighs_the_name_and_the_name_outweighs_the_values() {
    let flat_forest = "house h 8 8\nstump s 7 7\n";
    for (setting, line, template) in [
        (flat_forest, "fairyGlade fairy_0_0 0 0 51 51", "fairy"),
        (MINE, "wolf vein_1_1 1 1 700 100", "vein"),
        (MINE, "rock Miner7 1 1", "miner"),
        (MINE, "zork dude_not_full_1 1 1", "dude"),
        (MINE, "zork obstacle_1 1 1 9000", "obstacle"),
        (MINE, "oreCart oreCart_1_1 1 1", "obstacle"),
        (MINE, "zork statue_1 1 1", "obstacle"),
        (MINE, "zork a 1 1\nzork b 3 3\nzork miner_1 5 5", "obstacle"),
        (MINE, "goldVein g 1 1 1200", "vein"),
        (MINE, "gold_ore g 1 1 9000", "ore"),
        (MINE, "goldOre g 1 1", "obstacle"),
        (MINE, "coolDude d 1 1 2 800 100", "miner"),
        (MINE, "fox f 1 1 9000", "wanderer"),
        (MINE, "redghost g 1 1", "wanderer"),
        (MINE, "wolfFull2 w 1 1 25000", "wanderer"),
        (MINE, "foxDen d 1 1", "obstacle"),
        (MINE, "dragonflower f 1 1 9000", "vein"),
        (MINE, "tower t 1 1 700 100", "obstacle"),
        ("octo o 5 5 2 800 100\n", "clownFish f 1 1 800 100", "wanderer"),
    ] {
        assert_eq!(last_guess(&format!("{setting}{line}")), template, "{line}");
    }
}

#[test]
fn in_doubt_a_kind_stands_still_and_one_note_says_why() {
    for (lines, cause) in [
        ("prop fountain 5 5 150 2000\nprop bonfire 9 5 150 2000", "don't tell"),
        ("zork z 1 1 700", "don't tell"),
        ("zork z 1 1 4 5 6", "don't tell"),
        ("tower t 1 1 2 800 100", "the name of a thing"),
        ("rat r 20 20\nwell w 7 7 9000", "nobody here gathers"),
        ("zork z 1 1 25000", "nobody here gathers"),
    ] {
        let text = format!("obstacle o 0 0\n{lines}");
        assert_eq!(last_guess(&text), "obstacle", "{lines}");
        assert!(
            matches!(&notes(&text)[..], [note] if note.contains("stands still") && note.contains(cause)),
            "{lines}"
        );
    }
    assert_eq!(notes("zork z 1 1 700\ngaia rules 1\nkind zork\nwander"), [""; 0]);
}

#[test]
fn a_source_that_its_ids_name_sets_the_cast_and_outlasts_what_nobody_gathers() {
    let mut world = world("tutor seaGrass_4_4 4 4 1200\ntutor seaGrass_9_4 9 4 1500\nshelf atlantis_7_9 7 9");
    run_to(&mut world, 120_000);
    assert_eq!((world.cast(), count(&world, "tutor"), world.stats.sources_lost), (Cast::Ocean, 2, 0));
    assert!(count(&world, "fish") > 0);
    assert_eq!(template_of(&world, world.kind_named("tutor").unwrap()), Some("seaGrass"));
}

#[test]
fn gatherers_without_a_depot_get_the_likeliest_kind_as_one() {
    for (lines, depots) in [
        ("foxDen a 0 2\nfoxDen b 0 8", &["foxDen"][..]),
        ("zork a 0 2\nzork b 0 3\nzork c 0 4", &["zork"]),
        ("zork atlantis_1 0 2\nshed a 2 2\nshed b 2 8", &["zork"]),
        ("shed s 0 2\nzork a 2 2\nzork b 2 8", &["shed"]),
        ("zork z 0 2\npebble a 2 2\npebble b 2 8", &["zork"]),
        ("queen a 0 2\nqueen b 0 8", &["queen"]),
        ("wall a 0 2\nwall b 0 3\nplayer p 9 9", &[]),
        ("zork z 0 2 10 0 0", &[]),
    ] {
        let mut world = world(&format!("vole v 5 3 2 800 100\nseaGrass g 7 5 4000\n{lines}"));
        run_to(&mut world, 30_000);
        let found: Vec<_> = world.living().filter(|kind| kind.counts_as == "depot").map(|kind| &kind.name).collect();
        assert_eq!(found, depots, "{lines}");
        assert_eq!(world.stats.delivered > 0, !depots.is_empty(), "{lines}");
    }
}

#[test]
fn gatherers_that_stop_for_want_of_a_depot_say_so_while_others_move_on() {
    let mut world = world("dude d 2 2 2 700 100\ntree t 5 2 300 1200 3\nfairy f 20 20 51 51");
    assert_eq!(status::why_idle(&world), None);
    run_to(&mut world, 20_000);
    assert!(status::why_idle(&world).unwrap().starts_with("The dude has nowhere to deliver"));
}

#[test]
fn scenery_with_a_stock_name_gets_one_note_and_does_not_set_the_cast() {
    let text = format!("{MINE}tree a 10 1\ntree b 12 1\ntree c 14 1");
    assert_eq!(notes(&text), ["line 3: this tree and 2 more get stock values, as their own are missing"]);
    assert_eq!(world(&text).cast(), Cast::Miners);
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
