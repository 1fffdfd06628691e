mod benchmarks;
mod casts;
mod crowds;
mod dialects;
mod keeping;
mod playing;
mod pointing;
mod sandbox;
mod saving;
mod sprites;
mod undoing;

use super::files::load;
use super::files::origin::Loaded;
use super::rules::cast::Role;
use super::rules::happening::Happening;
use super::rules::turns::run_until;
use super::rules::world::World;
use crate::engine::prelude::*;

pub(crate) fn loaded(text: &str) -> Loaded {
    load::file(text, 1).unwrap()
}

pub(crate) fn world(text: &str) -> World {
    loaded(text).world
}

/// A world from a picture: `#` obstacle, `m` miner, `M` loaded miner, `v` vein, `o` ore, `B` blacksmith, `b` blob.
pub(crate) fn pictured(picture: &str, seed: u64) -> World {
    load_picture(picture, seed).world
}

pub(crate) fn load_picture(picture: &str, seed: u64) -> Loaded {
    let (mut text, mut random) = (String::new(), Random::new(seed, "test", 0));
    for (y, row) in picture.split_whitespace().enumerate() {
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

pub(crate) fn picture(world: &World) -> String {
    let mark = |cell| match world.at(cell).map(|entity| (world.role(entity), entity.state.is_full())) {
        Some((Role::Gatherer, is_full)) => ['m', 'M'][usize::from(is_full)],
        Some((Role::Obstacle, _)) => '#',
        Some((Role::Source, _)) => 'v',
        Some((Role::Resource, _)) => 'o',
        Some((Role::Depot, _)) => 'B',
        Some((Role::Wrecker, _)) => 'b',
        Some(_) => '?',
        None => '.',
    };
    let marks: Vec<_> = world.grid().cells().map(mark).collect();
    marks.chunks(world.grid().size.x as usize).map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
}

pub(crate) fn run_to(world: &mut World, ms: u64) {
    run_until(world, ms, &mut || true, &mut |_| {});
}

pub(crate) fn watch_to(world: &mut World, ms: u64) -> Vec<Happening> {
    let mut happenings = Vec::new();
    run_until(world, ms, &mut || true, &mut |happening| happenings.push(happening));
    happenings
}

pub(crate) fn count(world: &World, name: &str) -> usize {
    world.kinds()[world.kind_named(name).unwrap()].count
}
