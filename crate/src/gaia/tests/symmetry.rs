//! No direction and no place in the grid is favoured: over many seeds, a mirrored or turned world gives the same results.

use super::{count, diagram, members, run_to, world_from_diagram};
use crate::engine::prelude::*;
use crate::gaia::files::load;
use crate::gaia::rules::world::World;

const SEEDS: u64 = 400;
/// A fair result strays further than this from its expected value about once in 16,000 tries.
const STANDARD_ERRORS: f64 = 4.0;

/// A world of this size with these entities, each as `KIND X Y`, and these rules.
fn world_of(size: IVec2, entities: &[&str], rules: &str, seed: u64) -> World {
    let lines: String =
        entities.iter().map(|entity| format!("Entity: {}\n", entity.replacen(' ', " id ", 1))).collect();
    load::file(&format!("Rows: {}\nCols: {}\n{lines}gaia rules 1\n{rules}", size.y, size.x), seed).unwrap().world
}

fn positions(world: &World, kind: &str) -> Vec<IVec2> {
    members(world, kind).map(|entity| world.grid().position(entity.cell)).collect()
}

/// Asserts that, over the seeds, there are that many different outcomes and each comes about as often as any other.
fn assert_equally_likely<T: PartialEq + std::fmt::Debug>(what: &str, outcomes: usize, outcome: impl Fn(u64) -> T) {
    let mut tallies: Vec<(T, u32)> = Vec::new();
    for result in (0..SEEDS).map(outcome) {
        match tallies.iter_mut().find(|(known, _)| *known == result) {
            Some((_, tally)) => *tally += 1,
            None => tallies.push((result, 1)),
        }
    }
    let chance = 1.0 / outcomes as f64;
    let expected = SEEDS as f64 * chance;
    let tolerance = STANDARD_ERRORS * (expected * (1.0 - chance)).sqrt();
    let is_fair = tallies.iter().all(|&(_, tally)| (f64::from(tally) - expected).abs() < tolerance);
    assert!(tallies.len() == outcomes && is_fair, "{what}: {tallies:?}");
}

fn assert_mean_is_zero(what: &str, values: &[f64]) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    assert!(mean.abs() <= STANDARD_ERRORS * (variance / count).sqrt(), "{what}: {mean} with variance {variance}");
}

#[test]
fn each_side_wins_half_of_the_duels() {
    for pace in ["1", "0.4 to 0.6"] {
        let kind = |own, other| format!("kind {own}\nacts every {pace} s\nwhen next to a {other}: eat it\n");
        let rules = kind("red", "blue") + &kind("blue", "red");
        for (size, blue) in [(ivec2(2, 1), "blue 1 0"), (ivec2(1, 2), "blue 0 1")] {
            assert_equally_likely(pace, 2, |seed| {
                let mut world = world_of(size, &["red 0 0", blue], &rules, seed);
                run_to(&mut world, 1000);
                [count(&world, "red"), count(&world, "blue")]
            });
        }
    }
}

#[test]
fn a_fuse_burns_alike_both_ways() {
    let cells: Vec<_> = (0..11).map(|x| format!("{} {x} 0", if x == 5 { "ember" } else { "straw" })).collect();
    let cells: Vec<_> = cells.iter().map(String::as_str).collect();
    let rules = "kind straw\nacts every 1 s\nwhen next to an ember: become an ember\nkind ember";
    let lead_of_the_right = |seed| {
        let mut world = world_of(ivec2(11, 1), &cells, rules, seed);
        run_to(&mut world, 1000);
        assert!(count(&world, "ember") >= 3);
        f64::from(positions(&world, "ember").iter().map(|at| (at.x - 5).signum()).sum::<i32>())
    };
    assert_mean_is_zero("cells burnt", &(0..SEEDS).map(lead_of_the_right).collect::<Vec<_>>());
}

/// The hunter stands on the edge of one of the target index's squares, which must not decide a tie either.
#[test]
fn equally_near_targets_are_equally_likely() {
    let baits = ["bait 15 12", "bait 18 15", "bait 15 18", "bait 12 15"];
    let chases = ["when within 4 of a bait: chase it", "seek a bait", "when next to a bait: eat it\nseek a bait"];
    for rule in chases {
        assert_equally_likely(rule, 4, |seed| {
            let rules = format!("kind bait\nkind hunter\nacts every 1 s\n{rule}");
            let mut world = world_of(IVec2::splat(31), &[&["hunter 15 15"], &baits[..]].concat(), &rules, seed);
            run_to(&mut world, 1000);
            positions(&world, "hunter")
        });
    }
}

#[test]
fn equal_neighbours_are_equally_likely_to_be_eaten() {
    assert_equally_likely("next to", 4, |seed| {
        let entities = ["hunter 1 1", "bait 1 0", "bait 2 1", "bait 1 2", "bait 0 1"];
        let rules = "kind bait\nkind hunter\nacts every 1 s\nwhen next to a bait: eat it";
        let mut world = world_of(IVec2::splat(3), &entities, rules, seed);
        run_to(&mut world, 1000);
        positions(&world, "bait")
    });
}

#[test]
fn equally_good_steps_are_equally_likely() {
    let cases = [
        ("bait 6 6", "when within 4 of a bait: chase it", 2),
        ("bait 6 6", "when within 4 of a bait: flee from it", 2),
        ("bait 4 6", "when within 4 of a bait: flee from it", 3),
        ("bait 6 6", "seek a bait", 2),
        ("bait 6 6", "when next to a bait: eat it\nseek a bait", 2),
        ("bait 4 5", "wander", 3),
    ];
    for (bait, rule, steps) in cases {
        assert_equally_likely(rule, steps, |seed| {
            let rules = format!("kind bait\nkind hunter\nacts every 1 s\n{rule}");
            let mut world = world_of(IVec2::splat(9), &["hunter 4 4", bait], &rules, seed);
            run_to(&mut world, 1000);
            positions(&world, "hunter")
        });
    }
}

#[test]
fn a_crowd_that_keeps_apart_does_not_drift() {
    let rules = "kind shy\nacts every 0.4 to 0.6 s\nstarts on 10% of the cells\nwhen within 5 of a shy: flee from it";
    let offset_of_centre = |seed| {
        let mut world = world_of(IVec2::splat(30), &[], rules, seed);
        run_to(&mut world, 60_000);
        let crowd = positions(&world, "shy");
        crowd.iter().sum::<IVec2>().as_dvec2() / crowd.len() as f64 - 14.5
    };
    let offsets: Vec<_> = (0..20).map(offset_of_centre).collect();
    assert_mean_is_zero("eastwards", &offsets.iter().map(|offset| offset.x).collect::<Vec<_>>());
    assert_mean_is_zero("southwards", &offsets.iter().map(|offset| offset.y).collect::<Vec<_>>());
}

/// The map is its own mirror image, left to right and top to bottom, so the miners have no reason to prefer a side. Its
/// corridors make them queue, go round and give way.
#[test]
fn miners_in_a_symmetric_mine_spend_as_long_on_each_side() {
    let mine = "v...#.#...v
                .m..#.#..m.
                ...........
                ##.##.##.##
                .....B.....
                ##.##.##.##
                ...........
                .m..#.#..m.
                v...#.#...v";
    let mean_offset = |seed| {
        let mut world = world_from_diagram(mine, seed);
        let mut total = Vec2::ZERO;
        for second in 1..=60 {
            run_to(&mut world, 1000 * second);
            total += positions(&world, "miner").iter().map(|at| (at - ivec2(5, 4)).as_dvec2()).sum::<Vec2>();
        }
        assert!(world.stats.delivered > 0, "{}", diagram(&world));
        total / 240.0
    };
    let offsets: Vec<_> = (0..SEEDS).map(mean_offset).collect();
    assert_mean_is_zero("eastwards", &offsets.iter().map(|offset| offset.x).collect::<Vec<_>>());
    assert_mean_is_zero("southwards", &offsets.iter().map(|offset| offset.y).collect::<Vec<_>>());
}
