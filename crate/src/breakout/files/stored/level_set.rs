//! A level set as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::breakout::files::level_code;
use crate::breakout::rules::levels::level::{Level, Levels};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::{json, stored};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// The player made the set in the editor.
    Made,
    /// The set came from a file or a link.
    Opened,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredSet {
    pub name: String,
    pub origin: Origin,
    levels: Vec<StoredLevel>,
}

/// The two grids are run-length encoded as in `level_code.rs`, so that thousands of levels fit a browser's storage.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct StoredLevel {
    title: String,
    author: String,
    bricks: String,
    bonuses: String,
}

impl StoredLevel {
    fn new(level: &Level) -> Self {
        Self {
            title: level.title.clone(),
            author: level.author.clone(),
            bricks: level_code::write_bricks(level),
            bonuses: level_code::write_bonuses(level),
        }
    }

    fn to_level(&self) -> Option<Level> {
        let grids = level_code::read_grids(&self.bricks, &self.bonuses)?;
        Some(Level { title: self.title.clone(), author: self.author.clone(), ..grids })
    }
}

impl StoredSet {
    pub(crate) fn new(name: &str, origin: Origin, levels: &[Rc<Level>]) -> Self {
        Self { name: name.into(), origin, levels: levels.iter().map(|level| StoredLevel::new(level)).collect() }
    }

    pub(crate) fn to_levels(&self) -> Outcome<Levels> {
        let levels: Option<Levels> = self.levels.iter().map(|level| level.to_level().map(Rc::new)).collect();
        levels.filter(|levels| !levels.is_empty()).ok_or_else(damaged_set)
    }

    /// How much of the storage the set takes, in bytes.
    pub(crate) fn size(&self) -> usize {
        json::write(self).len()
    }
}

pub(super) fn damaged_set() -> Diagnostic {
    stored::damaged("a level set can't be read")
}
