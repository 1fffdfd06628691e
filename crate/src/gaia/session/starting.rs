//! The actions that replace the open world with another of the same start: a new run, or a level to edit.

use std::rc::Rc;

use serde::Deserialize;

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::random::mix;
use crate::gaia::files::limits::too_many_levels;
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::start::level::Level;
use crate::gaia::rules::start::{NewRun, Start, are_within_limits};
use crate::gaia::rules::world::World;

/// A seed that the page chooses is short enough to read out.
const SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum StartAction {
    /// Runs from the level at which this run began, or that is being edited.
    Restart,
    /// Runs from the first level.
    NewGame,
    /// Tries the present level again, within the same game.
    Retry,
    #[serde(skip)]
    NextLevel,
    NewSeed,
    /// Makes the run, as it is now, its level's start.
    MakeStart,
    /// Opens the level of this number, from 0, for editing.
    Edit(usize),
    /// Adds a copy of the present level after it.
    AddLevel,
    RemoveLevel,
    Resize {
        cols: i64,
        rows: i64,
    },
}

impl StartAction {
    /// Whether the action changes the levels or the seed, and doesn't just run or open them.
    pub(super) fn changes_start(self) -> bool {
        matches!(self, Self::NewSeed | Self::MakeStart | Self::AddLevel | Self::RemoveLevel | Self::Resize { .. })
    }

    pub(super) fn new_world(self, world: &World) -> Outcome<NewRun> {
        let mut start = Start::of(world);
        let level = world.progress.level;
        let without_shortfalls = |world| NewRun { world, shortfalls: Vec::new() };
        let level_to_edit = match self {
            Self::Retry if level > world.progress.first_level => {
                return Ok(without_shortfalls(start.continue_game(world, true)));
            }
            Self::Restart | Self::Retry => return Ok(start.run(world.progress.first_level)),
            Self::NewGame => return Ok(start.run(0)),
            Self::NextLevel => return Ok(without_shortfalls(start.continue_game(world, false))),
            Self::NewSeed => {
                start.seed = mix(!start.seed) % SEEDS;
                if !world.is_start {
                    return Ok(start.run(world.progress.first_level));
                }
                level
            }
            Self::MakeStart => {
                start.levels[level] = Rc::new(Level::of(world, Vec::new()));
                return Ok(start.run(level));
            }
            Self::Edit(level) => level,
            Self::AddLevel => {
                start.levels.insert(level, start.levels[level].clone());
                level + 1
            }
            Self::RemoveLevel if start.levels.len() == 1 => return Err(Diagnostic::new("a world needs its one level")),
            Self::RemoveLevel => {
                start.levels.remove(level);
                level
            }
            Self::Resize { cols, rows } => {
                start.levels[level] = Rc::new(start.levels[level].resized(Grid::new(cols, rows)?));
                level
            }
        };
        if !are_within_limits(&start.levels.iter().map(|level| level.grid).collect::<Vec<_>>()) {
            return Err(too_many_levels());
        }
        Ok(without_shortfalls(start.to_edit(level_to_edit.min(start.levels.len() - 1))))
    }
}
