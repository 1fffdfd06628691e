//! The errors for a world that is too large, and the note for a share that it has no room for.

use crate::engine::diagnostic::{Diagnostic, grouped, plural};
use crate::gaia::rules::editing::scatter::{Shortage, Shortfall};
use crate::gaia::rules::map::grid::BadSize;
use crate::gaia::rules::map::terrain::{MOST_NAMES, TooManyNames};
use crate::gaia::rules::start::{LONGEST_LEVEL_SIDE, MOST_LEVELS};
use crate::gaia::rules::world::MOST_ENTITIES;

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

pub(crate) fn shortfall_note(Shortfall { kind, asked, placed, cause }: &Shortfall) -> String {
    let why = match cause {
        Shortage::FreeCells => "there are too few free cells for it".into(),
        Shortage::EntityLimit => format!("a world holds at most {} entities", grouped(MOST_ENTITIES as u64)),
    };
    format!("{kind} starts with {} of the {} asked for, as {why}", grouped(*placed), grouped(*asked))
}
