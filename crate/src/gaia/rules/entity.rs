//! What occupies a cell.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Step};

slotmap::new_key_type! {
    /// Follows an entity as it moves and transforms. One whose entity is gone acts like none at all.
    pub(crate) struct Id;
}

pub(crate) const SHORTEST_PERIOD_MS: u32 = 20;
pub(crate) const LONGEST_PERIOD_MS: u32 = 1_000_000_000;
pub(crate) const LONGEST_REACH: u32 = 16;

/// Why a walker is going somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Errand {
    Gather,
    Chop,
    Deliver,
    Wreck,
    Plant,
    /// By a source, for what it will make.
    Wait,
}

pub(crate) const ERRANDS: usize = 6;

/// A walker on its way claims its target, so that others go elsewhere.
#[derive(Clone, Copy)]
pub(crate) enum Claim {
    Work,
    Wait,
}

impl Errand {
    /// A depot serves all, and is never claimed.
    pub(crate) fn claim(self) -> Option<Claim> {
        match self {
            Errand::Deliver => None,
            Errand::Wait => Some(Claim::Wait),
            Errand::Gather | Errand::Chop | Errand::Wreck | Errand::Plant => Some(Claim::Work),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Claims([Id; 2]);

impl Claims {
    pub(crate) fn holder(self, claim: Claim) -> Id {
        self.0[claim as usize]
    }

    pub(crate) fn give(&mut self, claim: Claim, holder: Id) {
        self.0[claim as usize] = holder;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Target {
    pub errand: Errand,
    pub cell: Cell,
}

/// A request to keep off another walker's route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order {
    pub leader: Id,
    pub rank: i64,
    pub until_ms: u64,
    /// Where a walker stands that needs this one's cell.
    pub pushed_from: Option<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Walk {
    pub target: Option<Target>,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub step: Step,
    pub at_ms: u64,
}

/// Whoever adds an entity may mark it. The mark follows it about, and means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tag(pub u32);

/// All of an entity that the world's bookkeeping doesn't depend on, and that rules may therefore change freely.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    /// When it appeared or last transformed.
    pub born_ms: u64,
    pub period_ms: u32,
    /// The courses' animation period.
    pub frame_ms: u32,
    /// What it carries, and the most that it can.
    pub load: u32,
    pub limit: u32,
    /// Of a tree or a sapling.
    pub health: u32,
    /// How many steps a mushroom is from one that was planted.
    pub generation: u32,
    pub was_petrified: bool,
    /// How far off a source puts what it makes.
    pub reach: u32,
    pub walk: Walk,
    pub claims: Claims,
    pub last_stride: Option<Stride>,
    pub faces_west: bool,
    pub tag: Option<Tag>,
}

impl State {
    pub(crate) fn is_full(&self) -> bool {
        self.load >= self.limit
    }

    pub(crate) fn face(&mut self, way: Step) {
        match way {
            Step::West => self.faces_west = true,
            Step::East => self.faces_west = false,
            Step::North | Step::South => {}
        }
    }
}

/// In a world, only the world changes its kind, cell and timer.
#[derive(Clone, Debug)]
pub(crate) struct Entity {
    pub kind: usize,
    pub cell: Cell,
    /// When it next acts; 0 for never.
    pub due_ms: u64,
    pub state: State,
}
