//! What occupies a cell.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Step};
use crate::gaia::cast::Slot;

slotmap::new_key_type! {
    /// Follows an entity as it moves and transforms. One whose entity is gone acts like none at all.
    pub struct Id;
}

pub const SHORTEST_PERIOD_MS: u32 = 20;
pub const LONGEST_PERIOD_MS: u32 = 1_000_000_000;
pub const LONGEST_REACH: u32 = 16;

/// Why a walker is going somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    Gather,
    Chop,
    Deliver,
    Wreck,
    Plant,
    /// By a source, for what it will make.
    Wait,
}

pub const ERRANDS: usize = 6;

impl Errand {
    /// Which of its target's claims the walker takes, so that others go elsewhere. A depot serves all.
    pub fn claim(self) -> Option<usize> {
        match self {
            Errand::Deliver => None,
            Errand::Wait => Some(1),
            _ => Some(0),
        }
    }
}

/// A request to keep off another walker's route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub leader: Id,
    pub rank: i64,
    pub until_ms: u64,
    /// Where a walker stands that needs this one's cell.
    pub pushed_from: Option<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    pub target: Option<(Errand, Cell)>,
    /// The next step is last. It ends beside the target.
    pub route: Vec<Step>,
    /// Who goes first when two meet: the errand begun earliest, and above all one on its way out of a dead end.
    pub rank: i64,
    /// Turns in a row on which the next cell was taken.
    pub blocked: u32,
    /// Searches in a row that found nothing, and when to search again.
    pub failures: u32,
    pub retry_ms: u64,
    pub order: Option<Order>,
}

/// How an entity stood in its file, for writing it back.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub id: String,
    pub values: String,
}

/// For drawing only.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// Its last step, and when it took it.
    pub stepped: Option<(Step, u64)>,
    pub faces_left: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Entity {
    pub kind: usize,
    pub cell: Cell,
    /// When it next acts; 0 for never.
    pub due_ms: u64,
    /// When it appeared or last transformed.
    pub born_ms: u64,
    pub period_ms: u32,
    pub frame_ms: u32,
    pub limit: u32,
    /// A gatherer's load, a tree's health, a mushroom's generation, or 1 for an adventurer that has been a statue.
    pub load: u32,
    pub reach: u32,
    pub walk: Walk,
    /// Who is on the way here, by `Errand::claim`.
    pub claims: [Id; 2],
    pub written: Option<Box<Written>>,
    pub pose: Pose,
}

impl Entity {
    pub fn value(&self, slot: Slot) -> u32 {
        match slot {
            Slot::Action => self.period_ms,
            Slot::Frame => self.frame_ms,
            Slot::Limit => self.limit,
            Slot::Load => self.load,
            Slot::Reach => self.reach,
        }
    }

    /// Keeps the value within what the rules can run.
    pub fn set_value(&mut self, slot: Slot, value: i64) {
        let within = |least: u32, most: u32| value.clamp(least.into(), most.into()) as u32;
        match slot {
            Slot::Action => self.period_ms = within(SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
            Slot::Frame => self.frame_ms = within(SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
            Slot::Limit => self.limit = within(1, 1_000_000),
            Slot::Load => self.load = within(0, 1_000_000),
            Slot::Reach => self.reach = within(1, LONGEST_REACH),
        }
    }

    pub fn is_full(&self) -> bool {
        self.load >= self.limit
    }
}
