//! A level set as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::breakout::files::level_code;
use crate::breakout::rules::levels::level::{Level, Levels};
use crate::breakout::rules::runs::setup::SetId;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::random::hash;
use crate::engine::{json, stored};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// The player made the set in the editor.
    Made,
    /// The set came from a file or a link.
    Opened,
}

/// A set's id, as text: tools that reformat a backup would round a 64-bit number.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredSetId(String);

impl From<SetId> for StoredSetId {
    fn from(SetId(id): SetId) -> Self {
        Self(id.to_string())
    }
}

impl StoredSetId {
    pub(crate) fn read(&self) -> Outcome<SetId> {
        self.0.parse().map(SetId).map_err(|_| damaged_set())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSet {
    pub name: String,
    pub origin: Origin,
    levels: Vec<StoredLevel>,
    /// The ids that the set had when it was played, by which addresses may still name it.
    played_ids: Vec<StoredSetId>,
}

/// The two grids are run-length encoded as in `level_code.rs`, as a set may have thousands of levels.
#[derive(Serialize, Deserialize)]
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
    pub(crate) fn new(name: &str, origin: Origin, levels: &[Rc<Level>], played_ids: &[SetId]) -> Self {
        Self {
            name: name.into(),
            origin,
            levels: levels.iter().map(|level| StoredLevel::new(level)).collect(),
            played_ids: played_ids.iter().map(|&id| id.into()).collect(),
        }
    }

    pub(crate) fn to_levels(&self) -> Outcome<Levels> {
        let levels: Option<Levels> = self.levels.iter().map(|level| level.to_level().map(Rc::new)).collect();
        levels.filter(|levels| !levels.is_empty()).ok_or_else(damaged_set)
    }

    pub(crate) fn played_ids(&self) -> Vec<SetId> {
        self.played_ids.iter().filter_map(|id| id.read().ok()).collect()
    }

    /// An id that follows from the set's contents, for a set that was stored without one.
    pub(super) fn migrated_id(&self) -> String {
        format!("set-{:016x}", hash(&json::write(&(&self.name, self.origin, &self.levels))))
    }
}

pub(super) fn damaged_set() -> Diagnostic {
    stored::damaged("a level set can't be read")
}
