//! The worlds that come with the arcade do what they are there to show.

use super::{SAMPLES, count, run_to, sample, watch_to};
use crate::engine::prelude::*;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::events::Event;
use crate::gaia::rules::kinds::cast::CASTS;
use crate::gaia::rules::map::grid::{Cell, Occupancy};
use crate::gaia::rules::world::World;
use crate::gaia::view::panel::status;

/// Each second's numbers of two kinds.
pub(super) fn history(name: &str, seed: u64, seconds: u64, kinds: [&str; 2]) -> [Vec<f64>; 2] {
    let mut world = sample(name, seed).world;
    let mut series = [Vec::new(), Vec::new()];
    for second in 0..seconds {
        run_to(&mut world, second * 1000);
        series.iter_mut().zip(kinds).for_each(|(series, kind)| series.push(count(&world, kind) as f64));
    }
    series
}

/// The correlation of `first` with `second` as it is `lag` seconds later.
pub(super) fn correlation(first: &[f64], second: &[f64], lag: usize) -> f64 {
    let centred = |series: &[f64]| {
        let mean = series.iter().sum::<f64>() / series.len() as f64;
        series.iter().map(|value| value - mean).collect::<Vec<_>>()
    };
    let a = centred(&first[..first.len() - lag]);
    let b = centred(&second[lag..]);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Whether a walker's route is longer than the straight way, and a wall stands between it and its target.
fn is_going_round(world: &World, walker: &Entity) -> bool {
    let grid = world.grid();
    let walk = &walker.state.walk;
    walk.target.is_some_and(|target| {
        let [here, there] = [walker.cell, target.cell].map(|cell| grid.position(cell));
        let has_wall =
            grid.cells_in(here.min(there), here.max(there)).any(|cell| world.occupancy(cell) == Occupancy::Wall);
        has_wall && walk.route.len() as u32 >= grid.distance(walker.cell, target.cell)
    })
}

#[test]
fn a_phones_opening_view_shows_a_detour_and_a_transformation_in_twenty_seconds() {
    for seed in 0..20 {
        let mut world = sample("miners", seed).world;
        let grid = world.grid();
        let on_a_phone = Rect::around(vec2(28.0, 19.0), vec2(5.0, 4.5));
        let is_seen = |cell: Cell| on_a_phone.contains(grid.position(cell).as_dvec2() + 0.5);
        let mut has_detour = false;
        let mut has_transformation = false;
        for ms in (250..=20_000).step_by(250) {
            let mut events = watch_to(&mut world, ms).into_iter().filter(|world_event| is_seen(world_event.cell));
            has_transformation |= events.any(|world_event| matches!(world_event.event, Event::Transformed { .. }));
            let stays_in_view = |walker: &&Entity| is_seen(walker.cell) && world.route_cells(walker).all(is_seen);
            has_detour |= world.in_order().filter(stays_in_view).any(|walker| is_going_round(&world, walker));
        }
        assert!(
            has_detour && has_transformation && count(&world, "statue") > 0 && count(&world, "blob") > 0,
            "seed {seed}"
        );
    }
}

#[test]
fn deliveries_build_the_village_on_its_plots_and_no_further() {
    let mut world = sample("miners", 1).world;
    let plots = world.grid().cells().filter(|&cell| world.terrain().name_at(cell) == "plot").count();
    let buildings = [0, 60, 300, 1200].map(|seconds| {
        run_to(&mut world, seconds * 1000);
        ["cottage", "mill", "tower"].map(|kind| count(&world, kind)).iter().sum::<usize>()
    });
    assert!(buildings[0] == 0 && buildings[1] >= 5 && buildings[2] >= 35 && buildings[3] <= plots, "{buildings:?}");
    assert_eq!(count(&world, "villager"), 10);
}

#[test]
fn every_sample_is_clean_and_alive() {
    for name in SAMPLES {
        let loaded = sample(name, 1);
        assert_eq!(
            (loaded.warnings, status::why_idle(&loaded.world), status::limit_reached(&loaded.world)),
            (vec![], None, None)
        );
    }
}

#[test]
fn each_cast_is_still_busy_after_an_hour_with_a_bounded_population() {
    for (name, cast) in SAMPLES.into_iter().zip(CASTS) {
        let mut world = sample(name, 1).world;
        let [early, late, last] = [300, 3300, 3600].map(|seconds| {
            run_to(&mut world, seconds * 1000);
            (world.stats.delivered, world.entities().len())
        });
        assert!(
            world.cast() == cast && early.0 > 100 && last.0 - late.0 > early.0 / 2 && last.1 < early.1 + 60,
            "{name}"
        );
    }
}

#[test]
fn wolves_and_sheep_both_live_and_swing_with_the_wolves_behind() {
    for seed in 1..=2 {
        let [sheep, wolves] = history("wolves", seed, 900, ["sheep", "wolf"]);
        assert!(sheep.iter().chain(&wolves).all(|&count| count > 0.0));
        let lag = (0..40)
            .max_by(|&a, &b| correlation(&sheep, &wolves, a).total_cmp(&correlation(&sheep, &wolves, b)))
            .unwrap();
        assert!(
            lag >= 5 && correlation(&sheep, &wolves, lag) > 0.6 && correlation(&wolves, &sheep, lag) < -0.1,
            "{lag}"
        );
    }
}

#[test]
fn an_outbreak_peaks_and_ebbs_and_a_forest_burns_and_grows_again() {
    let [patients, survivors] = history("outbreak", 1, 150, ["patient", "survivor"]);
    let peak = patients.iter().copied().fold(0.0, f64::max);
    assert!(peak > 50.0 && patients[149] < peak / 2.0 && survivors[149] > 30.0, "{patients:?}");
    let [pines, fires] = history("fire", 1, 400, ["pine", "fire"]);
    let fewest = (0..100).min_by(|&a, &b| pines[a].total_cmp(&pines[b])).unwrap();
    assert!(
        pines[fewest] < 0.7 * pines[0] && pines[fewest..].iter().any(|&count| count > pines[fewest] + 300.0),
        "{pines:?}"
    );
    assert!(fires[100..].iter().any(|&count| count > 20.0), "{fires:?}");
}
