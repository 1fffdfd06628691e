//! What is said of a world that is too large, whose run has reached a limit, or that has no room for a share.

use crate::engine::diagnostic::{Diagnostic, grouped, plural};
use crate::gaia::rules::editing::scatter::{Shortage, Shortfall};
use crate::gaia::rules::map::grid::BadSize;
use crate::gaia::rules::map::terrain::{MOST_NAMES, TooManyNames};
use crate::gaia::rules::start::{LONGEST_LEVEL_SIDE, MOST_LEVELS};
use crate::gaia::rules::world::scents::MOST_SCENTED_CELLS;
use crate::gaia::rules::world::ticks::MOST_LOOKS_IN_A_TICK;
use crate::gaia::rules::world::{MOST_ENTITIES, World};

impl From<BadSize> for Diagnostic {
    fn from(fault: BadSize) -> Self {
        Diagnostic::new(match fault {
            BadSize::Empty => "a world needs at least one row and one column",
            BadSize::TooLarge => "this is past the limit of 2,048 × 2,048 cells for a world",
        })
    }
}

impl From<TooManyNames> for Diagnostic {
    fn from(_: TooManyNames) -> Self {
        Diagnostic::new(format!("this is past the limit of {}", plural(MOST_NAMES, "terrain name")))
    }
}

pub(crate) fn too_many_entities() -> Diagnostic {
    Diagnostic::new(format!("this is past the limit of {} entities for a world", grouped(MOST_ENTITIES as u64)))
}

pub(crate) fn too_many_levels() -> Diagnostic {
    let side = LONGEST_LEVEL_SIDE;
    Diagnostic::new(format!(
        "a world may have up to {MOST_LEVELS} levels, if none is larger than {side} × {side} cells"
    ))
}

/// Says which limit is holding a run back, if any.
pub(crate) fn run_limit(world: &World) -> Option<String> {
    if world.has_rule_loop() {
        Some("Some rules trigger each other, and are held to the limit of ten changes a second.".into())
    } else if world.entities().len() >= MOST_ENTITIES {
        Some(format!("The world is at its limit of {} entities, so no more are made.", grouped(MOST_ENTITIES as u64)))
    } else {
        tick_limit(world)
    }
}

/// Says which rules are left out, if the world is too large for them.
pub(crate) fn tick_limit(world: &World) -> Option<String> {
    if world.is_too_large_to_tick() {
        let most = grouped(MOST_LOOKS_IN_A_TICK);
        Some(format!(
            "These rules would look at over {most} cells at once, so they wait. Shorten a reach, or use a smaller world."
        ))
    } else {
        let most = grouped(MOST_SCENTED_CELLS as u64);
        world.is_too_large_for_scents().then(|| format!("No scent can be left in a world of over {most} cells."))
    }
}

pub(crate) fn shortfall_note(Shortfall { kind, asked, placed, cause }: &Shortfall) -> String {
    let why = match cause {
        Shortage::FreeCells => "there are too few free cells for it".into(),
        Shortage::EntityLimit => format!("a world holds at most {} entities", grouped(MOST_ENTITIES as u64)),
    };
    format!("{kind} starts with {} of the {} asked for, as {why}", grouped(*placed), grouped(*asked))
}
