//! What occupies a cell.

use super::grid::{Cell, Step};
use super::language::{Claim, Errand};
use super::rulebook::{Cargo, Kind, MOST_COUNTERS};

slotmap::new_key_type! {
    /// Follows an entity as it moves and transforms. One whose entity is gone acts like none at all.
    pub(crate) struct Id;
}

pub(crate) const SHORTEST_PERIOD_MS: u32 = 20;
pub(crate) const LONGEST_PERIOD_MS: u32 = 1_000_000_000;
pub(crate) const LONGEST_REACH: u32 = 16;
pub(crate) const LARGEST_AMOUNT: u32 = 1_000_000;
/// Of a kind that gives no pace.
pub(crate) const USUAL_PERIOD_MS: u32 = 1000;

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

impl Walk {
    /// It is going nowhere, but remembers when to search again.
    pub(crate) fn stop(&mut self) {
        *self = Self { failures: self.failures, retry_ms: self.retry_ms, ..Self::default() };
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub step: Step,
    pub at_ms: u64,
}

/// Whoever adds an entity may mark it. The mark follows it about, and means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tag {
    pub number: u32,
    /// The entity has been another kind since.
    pub has_changed: bool,
}

/// All of an entity that the world's bookkeeping doesn't depend on, and that rules may therefore change freely.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    /// When it appeared or last transformed.
    pub born_ms: u64,
    pub period_ms: u32,
    /// The courses' animation period.
    pub frame_ms: u32,
    /// In the order of its kind's.
    pub counters: [u32; MOST_COUNTERS],
    /// The rule that took its last turn. It is only for show.
    pub rule: Option<u8>,
    pub walk: Walk,
    pub claims: Claims,
    pub last_stride: Option<Stride>,
    pub faces_west: bool,
    pub tag: Option<Tag>,
}

impl State {
    pub(crate) fn is_full(&self, kind: &Kind) -> bool {
        kind.habits.cargo.is_some_and(|Cargo { load, limit }| self.counters[load] >= self.counters[limit])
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
