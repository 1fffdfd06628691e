//! Each of the seven models gives its known result, which is a fact from outside this project.

use std::collections::HashSet;

use super::{count, counter, members, run_to, sample, world};
use crate::engine::prelude::*;
use crate::engine::testing::project_file;
use crate::gaia::files::kinds::sliders;
use crate::gaia::files::load;
use crate::gaia::rules::figures::figures;
use crate::gaia::rules::start::Start;
use crate::gaia::rules::world::World;

/// A sample's start with these sliders moved.
pub(super) fn model(name: &str, settings: &[(&str, &str)]) -> Start {
    let moved = |start: Start, &(name, value)| start.under(sliders::moved(&start.rulebook, name, value).unwrap());
    settings.iter().fold(Start::of(&sample(name, 0).world), moved)
}

fn after(start: &Start, seed: u64, ms: u64) -> World {
    let mut world = Start { seed, ..start.clone() }.run(0).world;
    run_to(&mut world, ms);
    world
}

fn positions(world: &World, kind: &str) -> HashSet<IVec2> {
    members(world, kind).map(|entity| world.grid().position(entity.cell)).collect()
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn charted(world: &World) -> f64 {
    figures(world)[0].value.unwrap()
}

fn square(side: i32) -> impl Iterator<Item = IVec2> {
    (0..side * side).map(move |index| ivec2(index % side, index / side))
}

/// A world of that side whose only entities are alive, under `life.rules`.
fn life(side: i32, cells: impl IntoIterator<Item = IVec2>) -> World {
    let lines: String = cells.into_iter().map(|at| format!("alive {} {}\n", at.x, at.y)).collect();
    let mut world = world(&format!("Rows: {side}\nCols: {side}\n{lines}"));
    load::rules(&project_file("assets/rules/life.rules"), &world).unwrap().value.apply(&mut world);
    world
}

/// Conway's rules, written out. `place` gives the cell at a position, if there is one.
fn next_generation(alive: &HashSet<IVec2>, place: impl Fn(IVec2) -> Option<IVec2>) -> HashSet<IVec2> {
    let block = |at: IVec2| square(3).map(move |offset| at + offset - 1).filter_map(&place);
    let lives = |at: &IVec2| match block(*at).filter(|other| other != at && alive.contains(other)).count() {
        2 => alive.contains(at),
        neighbours => neighbours == 3,
    };
    alive.iter().flat_map(|&at| block(at)).filter(lives).collect()
}

#[test]
fn life_is_conways_cell_for_cell_within_edges_and_round_them() {
    for seed in 0..3 {
        let mut random = Random::new(seed, "test", 0);
        let bounded = life(24, square(24).filter(|_| random.below(3) == 0));
        for mut world in [bounded, sample("life", seed).world] {
            let (size, wraps) = (world.grid().size, world.wraps());
            let place = |at: IVec2| Some(at.rem_euclid(size)).filter(|&inside| wraps || inside == at);
            let mut expected = positions(&world, "alive");
            for generation in 1..=30 {
                expected = next_generation(&expected, place);
                run_to(&mut world, generation * 100);
                assert!(positions(&world, "alive") == expected, "seed {seed}, generation {generation}");
            }
        }
    }
}

#[test]
fn a_glider_moves_one_cell_diagonally_in_four_generations_and_diehard_is_gone_after_130() {
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(x, y)| ivec2(x, y) + 3);
    let mut world = life(40, glider);
    for moves in [1, 2, 25] {
        run_to(&mut world, moves * 400);
        assert_eq!(positions(&world, "alive"), glider.map(|at| at + moves as i32).into());
    }
    let mut world = life(60, [(6, 0), (0, 1), (1, 1), (1, 2), (5, 2), (6, 2), (7, 2)].map(|(x, y)| ivec2(x, y) + 25));
    assert_eq!(super::counts(&mut world, "alive", [12_900, 13_000]).map(|count| count > 0), [true, false]);
}

/// The threshold of site percolation on a square lattice is 59.27%.
#[test]
fn fire_crosses_a_random_forest_from_a_density_of_about_59_percent() {
    let crossings = |density, runs: u64| {
        let start = model("percolation", &[("density", density)]);
        let has_crossed = |&seed: &u64| {
            let world = after(&start, seed, 60_000);
            let is_ash_at_far_edge = positions(&world, "ash").iter().any(|at| at.x == world.grid().size.x - 1);
            assert_eq!((count(&world, "fire"), charted(&world) == 100.0), (0, is_ash_at_far_edge));
            is_ash_at_far_edge
        };
        (0..runs).filter(has_crossed).count()
    };
    let found = [crossings("55", 15), crossings("59.3", 50), crossings("64", 15)];
    assert!(matches!(found, [0..=1, 17..=33, 14..=15]), "{found:?}");
}

#[test]
fn wanting_30_percent_alike_gives_about_75_and_everyone_settles() {
    let start = model("schelling", &[("wanted", "30")]);
    for seed in 0..3 {
        let world = after(&start, seed, 60_000);
        let size = world.grid().size;
        let [red, blue] = ["red", "blue"].map(|kind| positions(&world, kind));
        let share_alike = |at: IVec2, own: &HashSet<IVec2>, others: &HashSet<IVec2>| {
            let around =
                || square(3).map(move |offset| (at + offset - 1).rem_euclid(size)).filter(move |&side| side != at);
            let [alike, unlike] = [own, others].map(|kind| around().filter(|side| kind.contains(side)).count() as f64);
            if alike + unlike == 0.0 { 100.0 } else { 100.0 * alike / (alike + unlike) }
        };
        let of_red = red.iter().map(|&at| share_alike(at, &red, &blue));
        let shares: Vec<_> = of_red.chain(blue.iter().map(|&at| share_alike(at, &blue, &red))).collect();
        assert!(shares.iter().all(|&share| share >= 30.0));
        let alike = mean(shares);
        assert!((72.0..78.0).contains(&alike) && (charted(&world) - alike).abs() < 0.5, "{alike}");
    }
}

/// As in Vicsek's model. Headings at random give an alignment of about 1 / √180, which is 7%.
#[test]
fn birds_align_and_stop_aligning_as_the_noise_grows() {
    assert!(charted(&after(&model("flocking", &[]), 1, 0)) < 20.0);
    let alignment = |noise| {
        let start = model("flocking", &[("noise", noise)]);
        mean((0..3).map(|seed| charted(&after(&start, seed, 40_000))))
    };
    let [calm, rough, wild] = ["10", "60", "140"].map(alignment);
    assert!(calm > 90.0 && (35.0..80.0).contains(&rough) && wild < 15.0, "{calm} {rough} {wild}");
}

#[test]
fn ants_lay_a_trail_to_the_food_and_the_nearer_food_goes_first() {
    let [marking, plain] = ["100", "0"].map(|marking| model("ants", &[("marking", marking)]));
    let mut delivered = [0, 0];
    let mut left = [0; 3];
    let mut strengths = [0.0; 2];
    for seed in 0..6 {
        let mut world = after(&marking, seed, 35_000);
        // The nest is at 32, 23 and the apples at 46, 25. The other line is as long, and leads away from all food.
        let along = |to: IVec2| (5..=12).map(move |step| ivec2(32, 23) + to * step / 14);
        for (strength, to) in strengths.iter_mut().zip([ivec2(14, 2), ivec2(2, -14)]) {
            *strength += along(to).map(|at| world.scents()[0].at(world.grid().cell(at).unwrap())).sum::<f32>();
        }
        run_to(&mut world, 60_000);
        for (left, food) in left.iter_mut().zip(["apple", "wheat", "flower"]) {
            *left += members(&world, food).map(|heap| counter(&world, heap, "load")).sum::<u32>();
        }
        delivered[0] += world.stats.delivered;
        delivered[1] += after(&plain, seed, 60_000).stats.delivered;
    }
    assert!(strengths[0] > 10.0 * strengths[1], "{strengths:?}");
    assert!(3 * left[0] < left[1] && left[1] < left[2], "{left:?}");
    assert!(2 * delivered[0] > 3 * delivered[1], "{delivered:?}");
}

#[test]
fn an_inherited_shade_moves_under_selection_and_only_drifts_without_it() {
    let shifts = |hunting| {
        let start = model("evolution", &[("hunting", hunting)]);
        (0..8).map(|seed| charted(&after(&start, seed, 60_000)) - charted(&after(&start, seed, 0))).collect::<Vec<_>>()
    };
    let [selected, drifting] = ["80", "0"].map(shifts);
    assert!(selected.iter().all(|&shift| shift < -8.0), "{selected:?}");
    let goes_both_ways = drifting.iter().any(|&shift| shift < 0.0) && drifting.iter().any(|&shift| shift > 0.0);
    assert!(goes_both_ways && mean(drifting.clone()).abs() < 3.0, "{drifting:?}");
}

fn standing_cars(world: &World) -> HashSet<IVec2> {
    members(world, "car")
        .filter(|car| counter(world, car, "speed") == 0)
        .map(|car| world.grid().position(car.cell))
        .collect()
}

#[test]
fn jams_arise_above_a_density_and_travel_backwards() {
    assert!(standing_cars(&after(&model("traffic", &[("density", "5")]), 1, 60_000)).is_empty());
    let mut world = after(&model("traffic", &[("density", "25")]), 1, 60_000);
    let before = standing_cars(&world);
    assert!(5 * before.len() > count(&world, "car"), "{}", before.len());
    run_to(&mut world, 63_000);
    let now = standing_cars(&world);
    let overlap = |shift: &i32| {
        before.iter().filter(|&&at| now.contains(&(at + ivec2(*shift, 0)).rem_euclid(world.grid().size))).count()
    };
    let shift = (-20..=20).max_by_key(overlap).unwrap();
    assert!((-9..=-3).contains(&shift), "in ten generations the jams moved {shift} cells");
}

/// Schreckenberg and others solved the Nagel–Schreckenberg model exactly for a top speed of 1. Cars that moved one by
/// one would give another flow, so this also shows that all act at once.
#[test]
fn traffic_at_a_top_speed_of_one_has_the_exact_flow() {
    let mut world = after(&model("traffic", &[("density", "50"), ("dawdling", "25"), ("top_speed", "1")]), 1, 30_000);
    let flow = mean((101..=300).map(|generation| {
        run_to(&mut world, generation * 300);
        0.5 * charted(&world)
    }));
    let exact = (1.0 - f64::sqrt(1.0 - 4.0 * 0.75 * 0.5 * 0.5)) / 2.0;
    assert!((flow - exact).abs() < 0.01, "{flow} and {exact}");
}
