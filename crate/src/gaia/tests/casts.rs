//! The rules of each cast, with renewal and without.

use super::{count, counter, counts, diagram, run_to, watch_to, world, world_from_diagram};
use crate::engine::prelude::*;
use crate::gaia::files::kinds::pictures::{ALL, Art};
use crate::gaia::files::kinds::stock::{RUBBLE, STOCK};
use crate::gaia::files::kinds::templates::STOCK_RULES;
use crate::gaia::rules::events::Event;
use crate::gaia::view::canvas::custom_images::CustomImages;
use crate::gaia::view::canvas::kind_styles::KindStyles;

#[test]
fn the_stock_kinds_are_those_of_their_rules_in_order() {
    assert!(STOCK.iter().map(|stock| stock.name).eq(STOCK_RULES.iter().map(|kind| &kind.name)));
}

#[test]
fn the_sprite_sheet_has_every_picture_in_order() {
    let rows: Vec<_> = crate::engine::testing::sheet_rows("gaia")
        .iter()
        .map(|row| row.replace("-lump", "").replace('-', ""))
        .collect();
    assert_eq!(rows, ALL.iter().map(|art| format!("{art:?}").to_lowercase()).collect::<Vec<_>>());
}

#[test]
fn no_stock_kind_looks_like_an_invented_one() {
    let world = world("miner 0 0");
    let invented = Art::Imp as usize..=Art::Portal as usize;
    assert!(
        world.kind_ids()
            .all(|kind| !invented.contains(&(KindStyles::of(&world, &CustomImages::default()).kind(kind).art as usize)))
    );
}

#[test]
fn a_gatherer_fills_up_transforms_delivers_and_changes_back_one_turn_at_a_time() {
    for (kinds, pictures) in [
        (["miner", "ore", "blacksmith"], [Art::Miner, Art::MinerFull]),
        (["octo", "fish", "atlantis"], [Art::Octo, Art::OctoFull]),
    ] {
        let [gatherer, resource, depot] = kinds;
        let mut world =
            world(&format!("{gatherer} g 1 0 2 1000 100\n{resource} 0 0 90000\n{resource} 1 1 90000\n{depot} 4 0"));
        let mut events = Vec::new();
        let timeline = [999, 1000, 2000, 3000, 4000, 5000].map(|ms| {
            events.extend(watch_to(&mut world, ms));
            let entity = world.entities().values().next().unwrap();
            (world.grid().position(entity.cell).x, counter(&world, entity, "load"), world.stats.delivered)
        });
        assert_eq!(timeline, [(1, 0, 0), (1, 1, 0), (1, 2, 0), (2, 2, 0), (3, 2, 0), (3, 0, 2)]);
        let styles = KindStyles::of(&world, &CustomImages::default());
        let changes = events.iter().filter_map(|world_event| {
            if let Event::Transformed { from } = world_event.event {
                Some(styles.kind(from.kind).art_when(from.is_full))
            } else {
                None
            }
        });
        assert_eq!((changes.collect::<Vec<_>>(), events.len()), (pictures.into(), 5));
    }
}

#[test]
fn a_vein_puts_ore_within_reach_that_spoils_in_twenty_to_thirty_seconds() {
    let mut world = world("vein v 9 9 100 2");
    run_to(&mut world, 19_999);
    assert_eq!(count(&world, "ore"), 24);
    assert!(world.in_order().all(|ore| (world.grid().position(ore.cell) - 9).abs().max_element() <= 2));
    assert!(
        world
            .in_order()
            .filter(|entity| entity.state.period_ms > 100)
            .all(|ore| (20_000..=30_000).contains(&ore.state.period_ms))
    );
}

#[test]
fn ore_becomes_a_blob_that_crushes_ore_wrecks_a_vein_and_rests() {
    let text = "ore 0 0 4000\nore 1 0 90000\nvein 3 0 900000\nvein 2 1 900000\nobstacle 0 1\nobstacle 1 1";
    let mut world = world(text);
    assert_eq!(counts(&mut world, "blob", [3999, 4000]), [0, 1]);
    assert_eq!(counts(&mut world, "ore", [4999, 5000]), [1, 0]);
    assert_eq!(counts(&mut world, "quake", [6999, 7000, 8099, 8100]), [0, 1, 1, 0]);
    assert_eq!(counts(&mut world, "vein", [8999, 9000]), [1, 0]);
    let mut returns_ms: Vec<_> =
        world.grid().cells().filter_map(|cell| Some(world.returning().get(&cell)?.due_ms)).collect();
    returns_ms.sort_unstable();
    assert_eq!(returns_ms, [37_000, 39_000]);
    assert_eq!(counts(&mut world, "blob", [63_999, 64_000]), [1, 0]);
    // The blob has gone, so both veins are back for good.
    assert_eq!(counts(&mut world, "vein", [100_000]), [2]);

    let mut without_renewal = super::world(text);
    without_renewal.renewal = false;
    run_to(&mut without_renewal, 600_000);
    assert_eq!((count(&without_renewal, "vein"), count(&without_renewal, "blob")), (0, 1));
}

#[test]
fn a_vein_waits_for_its_cell_and_an_idler_steps_off_it() {
    let mut world = world_from_diagram("bv. ###", 1);
    run_to(&mut world, 1000);
    world.remove(world.id_at(world.grid().cell(IVec2::ZERO).unwrap()).unwrap());
    // The miner comes just before the vein is due, so that it has no time to stroll off by itself.
    run_to(&mut world, 30_999);
    let miner = world.kind_named("miner").unwrap();
    let cell = world.grid().cell(ivec2(1, 0)).unwrap();
    world.spawn(world.stock_entity(miner, cell)).unwrap();
    assert_eq!(counts(&mut world, "vein", [31_000, 32_000]), [0, 1]);
    assert!([".vm\n###\n", "mv.\n###\n"].contains(&diagram(&world).as_str()));
}

#[test]
fn a_tree_is_chopped_replanted_and_grows_again() {
    let mut world = world("dude d 0 0 2 1000 100\ntree t 1 0 100 1000 2\nfairy f 2 0 100 2500");
    assert_eq!(counts(&mut world, "stump", [1999, 2000, 2499, 2500]), [0, 1, 1, 0]);
    assert_eq!(counts(&mut world, "tree", [7499, 7500]), [0, 1]);
    assert!((1..=2).contains(&counter(&world, world.at(world.grid().cell(IVec2::X).unwrap()).unwrap(), "health")));
}

#[test]
fn mushrooms_spread_over_grass_alone_and_only_so_far_with_renewal() {
    let text = format!(
        "Rows: 2\nCols: 20\nBackground: {}\nBackground: {}\nEntity: mushroom  0 0 1.0",
        "grass ".repeat(20),
        "dirt ".repeat(20)
    );
    let [with_renewal, without_renewal] = [true, false].map(|renewal| {
        let mut world = world(&text);
        world.renewal = renewal;
        counts(&mut world, "mushroom", [600_000])[0]
    });
    assert!((2..=3).contains(&with_renewal) && without_renewal == 20);
}

#[test]
fn in_2014_a_resource_is_collected_or_becomes_an_obstacle() {
    let mut world = world("gatherer 0 0 300\ngenerator 5 5");
    run_to(&mut world, 54_000);
    assert_eq!(world.stats.delivered, 10);
    for (renewal, later) in [(true, 0), (false, 1)] {
        let mut world = super::world("resource 1 1");
        world.renewal = renewal;
        assert_eq!(counts(&mut world, RUBBLE, [29_999, 30_000, 60_000]), [0, 1, later]);
    }
}

#[test]
fn an_adventurer_within_four_tiles_of_a_gorgon_becomes_a_statue_for_a_while() {
    for (x, statues) in [(4, [0, 1, 1, 0, 0]), (5, [0; 5])] {
        let cage = format!("obstacle {} 0\nobstacle {} 0\nobstacle {x} 1", x - 1, x + 1);
        let mut world = world(&format!("gorgon g 0 0 900000 100\nadventurer a {x} 0 500 100\n{cage}"));
        assert_eq!(counts(&mut world, "statue", [499, 500, 30_499, 30_500, 40_000]), statues);
    }
}
