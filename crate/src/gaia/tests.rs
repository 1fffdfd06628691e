mod benchmarks;
mod cards;
mod casts;
mod crowds;
mod designs;
mod dialects;
mod experiments;
mod figures;
mod games;
mod generated;
mod guessing;
mod language;
mod links;
mod migrating;
mod model_words;
mod models;
mod page;
mod pointing;
mod rule_editing;
mod sample_games;
mod samples;
mod sandbox;
mod saving;
mod scripts;
mod sprites;
mod starts;
mod storing;
mod symmetry;
mod tabs;
mod undoing;

use crate::engine::prelude::*;
use crate::engine::testing::project_file;
use crate::gaia::files::load;
use crate::gaia::files::origin::Loaded;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::events::WorldEvent;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

/// The courses' casts, and then the worlds that are made of rules.
pub(crate) const SAMPLES: [&str; 19] = [
    "miners",
    "ocean",
    "forest",
    "gatherers",
    "wolves",
    "outbreak",
    "fire",
    "vault",
    "crates",
    "cheese",
    "crystal",
    "my-game",
    "life",
    "percolation",
    "schelling",
    "flocking",
    "ants",
    "evolution",
    "traffic",
];

pub(crate) fn sample_text(name: &str) -> String {
    if name == "miners" { load::DEFAULT_WORLD.into() } else { project_file(&format!("assets/worlds/{name}.sav")) }
}

pub(crate) fn sample(name: &str, seed: u64) -> Loaded {
    load::file(&sample_text(name), seed).unwrap()
}

/// The value of an entity's counter, or 0 if it has no such counter.
pub(crate) fn counter(world: &World, entity: &Entity, name: &str) -> u32 {
    world.kind(entity).slot_named(name).map_or(0, |slot| entity.state.counters[slot])
}

/// The entities of one kind, row by row.
pub(crate) fn members<'a>(world: &'a World, name: &'a str) -> impl Iterator<Item = &'a Entity> {
    world.in_order().filter(move |entity| world.kind(entity).name == name)
}

/// How many there are of a kind at each of these times.
pub(crate) fn counts<const N: usize>(world: &mut World, name: &str, times_ms: [u64; N]) -> [usize; N] {
    times_ms.map(|ms| {
        run_to(world, ms);
        count(world, name)
    })
}

pub(crate) fn loaded(text: &str) -> Loaded {
    load::file(text, 1).unwrap()
}

pub(crate) fn world(text: &str) -> World {
    loaded(text).world
}

/// A world from a diagram: `#` obstacle, `m` miner, `M` loaded miner, `v` vein, `o` ore, `B` blacksmith, `b` blob.
pub(crate) fn world_from_diagram(diagram: &str, seed: u64) -> World {
    load_diagram(diagram, seed).world
}

pub(crate) fn load_diagram(diagram: &str, seed: u64) -> Loaded {
    let mut text = String::new();
    let mut random = Random::new(seed, "test", 0);
    for (y, row) in diagram.split_whitespace().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            text += &format!("background grass {x} {y}\n");
            let period = 300 + random.below(700);
            text += &match mark {
                '#' => format!("obstacle {x} {y}\n"),
                'm' => format!("miner {x} {y} {period} 100 2 0\n"),
                'M' => format!("miner {x} {y} {period} 100 2 2\n"),
                'v' => format!("vein {x} {y} {}\n", period * 8),
                'o' => format!("ore {x} {y} 900000\n"),
                'B' => format!("blacksmith {x} {y}\n"),
                'b' => format!("blob {x} {y} 1000\n"),
                _ => String::new(),
            };
        }
    }
    load::file(&text, seed).unwrap()
}

pub(crate) fn diagram(world: &World) -> String {
    let describe = |entity: &Entity| (world.kind(entity).name.clone(), entity.state.is_full(world.kind(entity)));
    let mark = |cell| match world.at(cell).map(describe).as_ref().map(|(name, is_full)| (name.as_str(), *is_full)) {
        Some(("miner", is_full)) => ['m', 'M'][usize::from(is_full)],
        Some(("obstacle", _)) => '#',
        Some(("vein", _)) => 'v',
        Some(("ore", _)) => 'o',
        Some(("blacksmith", _)) => 'B',
        Some(("blob", _)) => 'b',
        Some(_) => '?',
        None => '.',
    };
    let marks: Vec<_> = world.grid().cells().map(mark).collect();
    marks.chunks(world.grid().size.x as usize).map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
}

pub(crate) fn run_to(world: &mut World, ms: u64) {
    run_until(world, ms, &mut || true, &mut |_| {});
}

pub(crate) fn watch_to(world: &mut World, ms: u64) -> Vec<WorldEvent> {
    let mut events = Vec::new();
    run_until(world, ms, &mut || true, &mut |world_event| events.push(world_event));
    events
}

pub(crate) fn count(world: &World, name: &str) -> usize {
    world.counts()[world.kind_named(name).unwrap()]
}
