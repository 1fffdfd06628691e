//! The ways to come by a world: a file of any kind, a sample, or an empty one.

use super::dialect::Dialect;
use super::origin::{Loaded, Origin};
use super::{read, save};
use crate::engine::diagnostic::Outcome;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::grid::Grid;
use crate::gaia::rules::terrain::Names;
use crate::gaia::rules::world::World;

/// Reads a world in any dialect, or our own save, which has its own seed.
pub(crate) fn file(text: &str, seed: u64) -> Outcome<Loaded> {
    if save::looks_like_save(text) { save::read(text) } else { read::world(text, seed) }
}

pub(crate) struct Sample {
    pub name: &'static str,
    pub text: &'static str,
}

impl Sample {
    pub(crate) fn of(cast: Cast) -> Self {
        let (name, text) = match cast {
            Cast::Miners => ("Gorgon's Vale", include_str!("../../../../assets/gaia.sav")),
            Cast::Ocean => ("The Reef", include_str!("../../../../assets/worlds/ocean.sav")),
            Cast::Forest => ("Millbrook Wood", include_str!("../../../../assets/worlds/forest.sav")),
            Cast::Gatherers => ("The Yard", include_str!("../../../../assets/worlds/gatherers.sav")),
        };
        Self { name, text }
    }

    pub(crate) fn load(&self, seed: u64) -> Loaded {
        read::world(self.text, seed).expect("the samples are tested")
    }
}

pub(crate) fn empty(cols: i64, rows: i64, cast: Cast, seed: u64) -> Outcome<Loaded> {
    let world = World::new(Grid::new(cols, rows)?, cast, Names::default(), seed, 0);
    Ok(Loaded { world, origin: Origin::new(Dialect::usual_for(cast)), warnings: Vec::new() })
}
