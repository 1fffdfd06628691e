//! The ways to come by a world: a file of any kind, a sample, or an empty one; and by more rules for it.

use super::compile::compile;
use super::dialect::Dialect;
use super::library::{STOCK_RULES, amended};
use super::origin::{Loaded, Origin};
use super::{read, save};
use crate::engine::diagnostic::Outcome;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::grid::Grid;
use crate::gaia::rules::sandbox::Action;
use crate::gaia::rules::terrain::Names;
use crate::gaia::rules::world::World;

/// Reads a world in any dialect, or our own save, which has its own seed.
pub(crate) fn file(text: &str, seed: u64) -> Outcome<Loaded> {
    if save::looks_like_save(text) { save::read(text) } else { read::world(text, seed) }
}

/// Rules for a world that is already there, and those of their kinds that are to be scattered over it.
pub(crate) fn rules(text: &str, world: &World) -> Outcome<Action> {
    let (rulebook, mut settlers) = amended(world.rulebook().definitions.clone(), text, 1)?;
    settlers.retain(|&kind| rulebook.kinds[kind].share > 0 && world.counts().get(kind).is_none_or(|&count| count == 0));
    Ok(Action::Adopt { rulebook, settlers })
}

/// The other samples are fetched when they are asked for.
pub(crate) const DEFAULT_WORLD: &str = include_str!("../../../../assets/gaia.sav");

/// A sample begins with a comment that names it, and may have a second that says what it is about.
pub(crate) fn title_and_blurb(sample: &str) -> [&str; 2] {
    let mut comments = sample.lines().map_while(|line| line.strip_prefix("# "));
    [comments.next().unwrap_or_default(), comments.next().unwrap_or_default()]
}

pub(crate) fn empty(cols: i64, rows: i64, cast: Cast, seed: u64) -> Outcome<Loaded> {
    let world = World::new(Grid::new(cols, rows)?, cast, compile(STOCK_RULES.clone())?, Names::default(), seed, 0);
    Ok(Loaded { world, origin: Origin::new(Dialect::usual_for(cast)), warnings: Vec::new() })
}
