//! Loads a world from a file of any format or makes an empty one, and loads more rules for a world.

use super::course::dialect::Dialect;
use super::course::read;
use super::kinds::templates::{STOCK_RULES, read_over};
use super::language::compile::compile;
use super::language::script::Compiled;
use super::maps;
use super::origin::{Loaded, Origin};
use super::stored::save;
use crate::engine::diagnostic::{Outcome, Reading};
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::map::terrain::Names;
use crate::gaia::rules::start::set_only_level;
use crate::gaia::rules::world::World;

/// Reads a world in any dialect, a game's maps, or our own save, which has its own seed.
pub(crate) fn file(text: &str, seed: u64) -> Outcome<Loaded> {
    if save::looks_like_save(text) {
        save::read(text)
    } else if maps::looks_like_maps(text) {
        maps::read(text, seed)
    } else {
        read::world(text, seed)
    }
}

/// Reads a file of rules for an existing world. Its new kinds that have a starting share are to be scattered.
pub(crate) fn rules(text: &str, world: &World) -> Outcome<Reading<RuleChange>> {
    let Compiled { rulebook, own_kinds: mut scattered_kinds, design, notes } =
        read_over(world.rulebook().definitions.clone(), text, 1, world.terrain().names.all())?;
    scattered_kinds
        .retain(|&kind| rulebook.kinds[kind].has_share() && world.counts().get(kind.0).is_none_or(|&count| count == 0));
    let design = Some(design.over(world.design.under(&rulebook))?);
    Ok(Reading { value: RuleChange { rulebook, design, scattered_kinds }, notes })
}

/// The other samples are fetched when they are asked for.
pub(crate) const DEFAULT_WORLD: &str = include_str!("../../../../assets/gaia.sav");

/// A sample begins with a comment that names it, and may have a second that says what it is about.
pub(crate) fn title_and_blurb(sample: &str) -> [&str; 2] {
    let mut comments = sample.lines().map_while(|line| line.strip_prefix("# "));
    [comments.next().unwrap_or_default(), comments.next().unwrap_or_default()]
}

pub(crate) fn empty(cols: i64, rows: i64, cast: Cast, seed: u64) -> Outcome<Loaded> {
    let mut world = World::new(Grid::new(cols, rows)?, cast, compile(STOCK_RULES.clone())?, Names::default(), seed, 0);
    set_only_level(&mut world, Vec::new());
    Ok(Loaded { world, origin: Origin::new(Dialect::usual_for(cast)), warnings: Vec::new() })
}
