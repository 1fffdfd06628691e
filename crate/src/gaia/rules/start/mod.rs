//! A world's start: all that its runs follow from. Every world carries the levels of its start, and shares its rules,
//! design and seed with it, so a change to those during a run is a change to the start too.

mod layout;
pub(crate) mod level;

use std::rc::Rc;

use super::design::Design;
use super::editing::actions::populate;
use super::editing::scatter::{Shortfall, choose_cells};
use super::kinds::cast::Cast;
use super::kinds::language::KindId;
use super::kinds::rulebook::Rulebook;
use super::map::grid::{Cell, Grid};
use super::map::terrain::Names;
use super::progress::Progress;
use super::world::World;
use level::Level;

pub(crate) const MOST_LEVELS: usize = 30;
/// Where there are several levels, none is wider or higher than this, so that all fit in memory and in a save.
pub(crate) const LONGEST_LEVEL_SIDE: i32 = 100;

/// Whether a start may have levels of these sizes.
pub(crate) fn are_within_limits(grids: &[Grid]) -> bool {
    let are_small = grids.iter().all(|grid| grid.size.max_element() <= LONGEST_LEVEL_SIDE);
    grids.len() == 1 || ((1..=MOST_LEVELS).contains(&grids.len()) && are_small)
}

#[derive(Clone)]
pub(crate) struct Start {
    pub cast: Cast,
    pub rulebook: Rc<Rulebook>,
    pub design: Rc<Design>,
    pub seed: u64,
    pub renewal: bool,
    /// At least one, and all under `rulebook`.
    pub levels: Vec<Rc<Level>>,
}

/// A world that has just begun, and the kinds that it had too little room for.
pub(crate) struct NewRun {
    pub world: World,
    pub shortfalls: Vec<Shortfall>,
}

impl Start {
    pub(crate) fn of(world: &World) -> Self {
        let mut start = Self::as_last_laid_out(world);
        if world.is_start {
            start.levels[world.progress.level] = Rc::new(Level::of(world, scattered_kinds(world)));
        }
        start
    }

    /// Like `of`, but without the edits to the level that is open for editing, which only the world itself has.
    pub(crate) fn as_last_laid_out(world: &World) -> Self {
        Self {
            cast: world.cast(),
            rulebook: world.rulebook().clone(),
            design: world.design.clone(),
            seed: world.random_state.seed(),
            renewal: world.renewal,
            levels: world.levels.iter().map(|level| level.under(world.rulebook())).collect(),
        }
    }

    pub(crate) fn under(&self, rulebook: impl Into<Rc<Rulebook>>) -> Self {
        let rulebook = rulebook.into();
        Self { levels: self.levels.iter().map(|level| level.under(&rulebook)).collect(), rulebook, ..self.clone() }
    }

    /// A level as a world that stands still to be edited. It has what is placed, and not what is scattered.
    pub(crate) fn to_edit(&self, level: usize) -> World {
        let mut world = self.lay_out(level);
        world.is_start = true;
        world
    }

    pub(crate) fn run(&self, level: usize) -> NewRun {
        let mut world = self.lay_out(level);
        let shortfalls = populate(&mut world, &self.levels[level].scattered_kinds).shortfalls;
        NewRun { world, shortfalls }
    }

    /// The level after the one that has just been finished, or else the same level again. Either goes on with the game's
    /// time and moves, and a level that is tried again gives back what it has scored.
    pub(crate) fn continue_game(&self, world: &World, is_retry: bool) -> World {
        let Progress { level, first_level, earlier_score, earlier_ms, moves, is_built_on, is_practice, .. } =
            world.progress;
        let is_practice = is_practice || is_built_on;
        let level = if is_retry { level } else { (level + 1).min(world.levels.len() - 1) };
        let earlier_score = if is_retry { earlier_score } else { world.stats.delivered };
        let earlier_ms = earlier_ms + world.now_ms();
        let mut next = self.run(level).world;
        next.stats.delivered = earlier_score;
        next.progress =
            Progress { level, first_level, earlier_score, earlier_ms, moves, is_practice, ..Progress::default() };
        next
    }

    fn lay_out(&self, number: usize) -> World {
        let level = &self.levels[number];
        let names = Names::of(&level.ground_names);
        let mut world = World::new(level.grid, self.cast, self.rulebook.clone(), names, self.seed, 0);
        world.renewal = self.renewal;
        world.design = self.design.clone();
        world.levels.clone_from(&self.levels);
        world.progress = Progress { level: number, first_level: number, ..Progress::default() };
        level.lay_out(&mut world);
        world
    }
}

/// Gives a new world its one level, which is the world as it is with these kinds still to be scattered.
pub(crate) fn set_only_level(world: &mut World, scattered_kinds: Vec<KindId>) {
    world.levels = vec![Rc::new(Level::of(world, scattered_kinds))];
}

/// The kinds that the start scatters over the world's present level.
pub(crate) fn scattered_kinds(world: &World) -> Vec<KindId> {
    world.levels[world.progress.level].scattered_kinds_under(world.rulebook())
}

/// Where a run from a level that is being edited will scatter its kinds.
pub(crate) fn preview_scattering(world: &World) -> Vec<(KindId, Cell)> {
    let kinds = scattered_kinds(world);
    if kinds.is_empty() { Vec::new() } else { choose_cells(world, &kinds, &mut world.random_state.stream(1)).places }
}
