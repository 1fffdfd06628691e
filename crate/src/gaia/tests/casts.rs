//! The rules of each cast, with renewal and without.

use super::{count, picture, pictured, run_to, watch_to, world};
use crate::engine::prelude::*;
use crate::gaia::files::load::Sample;
use crate::gaia::rules::cast::{CASTS, RUBBLE};
use crate::gaia::rules::happening::{Event, Happening};
use crate::gaia::rules::world::World;
use crate::gaia::view::art::{ALL, Art, Looks};

/// How many there are of a kind at each of these times.
fn counts<const N: usize>(world: &mut World, name: &str, times_ms: [u64; N]) -> [usize; N] {
    times_ms.map(|ms| {
        run_to(world, ms);
        count(world, name)
    })
}

#[test]
fn the_sprite_sheet_has_every_look_in_order() {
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
    assert!((0..world.kinds().len()).all(|kind| !invented.contains(&(Looks::of(&world).kind(kind) as usize))));
}

#[test]
fn a_gatherer_fills_up_transforms_delivers_and_changes_back_one_turn_at_a_time() {
    for (kinds, looks) in [
        (["miner", "ore", "blacksmith"], [Art::Miner, Art::MinerFull]),
        (["octo", "fish", "atlantis"], [Art::Octo, Art::OctoFull]),
    ] {
        let [gatherer, resource, depot] = kinds;
        let mut world =
            world(&format!("{gatherer} g 1 0 2 1000 100\n{resource} 0 0 90000\n{resource} 1 1 90000\n{depot} 4 0"));
        let mut happenings = Vec::new();
        let story = [999, 1000, 2000, 3000, 4000, 5000].map(|ms| {
            happenings.extend(watch_to(&mut world, ms));
            let entity = world.entities().values().next().unwrap();
            (world.grid().position(entity.cell).x, entity.state.load, world.stats.delivered)
        });
        assert_eq!(story, [(1, 0, 0), (1, 1, 0), (1, 2, 0), (2, 2, 0), (3, 2, 0), (3, 0, 2)]);
        let changes = happenings.iter().filter_map(|happening| {
            if let Event::Transformed { from } = happening.event { Some(Looks::of(&world).glimpse(from)) } else { None }
        });
        assert_eq!((changes.collect::<Vec<_>>(), happenings.len()), (looks.into(), 5));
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
    assert_eq!(counts(&mut world, "vein", [8999, 9000, 36_999, 37_000]), [1, 0, 0, 1]);
    assert_eq!(counts(&mut world, "blob", [63_999, 64_000]), [1, 0]);

    let mut as_written = super::world(text);
    as_written.renewal = false;
    run_to(&mut as_written, 600_000);
    assert_eq!((count(&as_written, "vein"), count(&as_written, "blob")), (0, 1));
}

#[test]
fn a_vein_waits_for_its_cell_and_an_idler_steps_off_it() {
    let mut world = pictured("bv. ###", 1);
    run_to(&mut world, 3000);
    let (miner, cell) = (world.kind_named("miner").unwrap(), world.grid().cell(ivec2(1, 0)).unwrap());
    world.spawn(world.stock_entity(miner, cell)).unwrap();
    world.remove(world.id_at(world.grid().cell(IVec2::ZERO).unwrap()).unwrap());
    run_to(&mut world, 34_000);
    assert_eq!(picture(&world), ".vm\n###\n");
}

#[test]
fn a_tree_is_chopped_replanted_and_grows_again() {
    let mut world = world("dude d 0 0 2 1000 100\ntree t 1 0 100 1000 2\nfairy f 2 0 100 2500");
    assert_eq!(counts(&mut world, "stump", [1999, 2000, 2499, 2500]), [0, 1, 1, 0]);
    assert_eq!(counts(&mut world, "tree", [7499, 7500]), [0, 1]);
    assert!((1..=2).contains(&world.at(world.grid().cell(IVec2::X).unwrap()).unwrap().state.health));
}

#[test]
fn mushrooms_spread_over_grass_alone_and_only_so_far_with_renewal() {
    let text = format!(
        "Rows: 2\nCols: 20\nBackground: {}\nBackground: {}\nEntity: mushroom  0 0 1.0",
        "grass ".repeat(20),
        "dirt ".repeat(20)
    );
    let [renewed, as_written] = [true, false].map(|renewal| {
        let mut world = world(&text);
        world.renewal = renewal;
        counts(&mut world, "mushroom", [600_000])[0]
    });
    assert!((2..=3).contains(&renewed) && as_written == 20);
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

#[test]
fn the_default_world_shows_transformations_in_the_first_twenty_seconds() {
    for seed in 0..20 {
        let mut world = Sample::of(CASTS[0]).load(seed).world;
        let (grid, on_a_phone) = (world.grid(), Rect::around(vec2(28.0, 19.0), vec2(5.0, 5.0)));
        let is_seen = |Happening { event, cell, .. }| {
            matches!(event, Event::Transformed { .. }) && on_a_phone.contains(grid.position(cell).as_dvec2())
        };
        assert!(watch_to(&mut world, 20_000).into_iter().any(is_seen));
        assert!(count(&world, "statue") > 0 && count(&world, "blob") > 0, "seed {seed}");
    }
}

#[test]
fn every_sample_is_clean_and_still_busy_after_an_hour_with_a_bounded_population() {
    for cast in CASTS {
        let (loaded, name) = (Sample::of(cast).load(1), Sample::of(cast).name);
        let (at_start, mut world) = (loaded.world.entities().len(), loaded.world);
        assert_eq!((world.cast(), loaded.warnings), (cast, vec![]));
        let [early, late, last] = [300, 3300, 3600].map(|seconds| {
            run_to(&mut world, seconds * 1000);
            world.stats.delivered
        });
        assert!(
            early > 100 && last - late > early / 2 && world.entities().len() < at_start + 60,
            "{name}: {early} {}",
            last - late
        );
    }
}
