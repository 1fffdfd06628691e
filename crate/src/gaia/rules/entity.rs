//! What occupies a cell.

use super::kinds::language::{Claim, KindId, Task};
use super::kinds::rulebook::{Cargo, Kind, MOST_COUNTERS};
use super::map::grid::{Cell, Step};
use super::map::heading::{FineOffset, Heading};

slotmap::new_key_type! {
    /// Stays the same as an entity moves and transforms. The id of a removed entity matches no entity.
    pub(crate) struct Id;
}

pub(crate) const SHORTEST_PERIOD_MS: u32 = 20;
pub(crate) const LONGEST_PERIOD_MS: u32 = 1_000_000_000;
pub(crate) const LARGEST_AMOUNT: u32 = 1_000_000;
/// The period of an entity whose kind has no pace.
pub(crate) const USUAL_PERIOD_MS: u32 = 1000;
/// The same for an entity that the user steers.
pub(crate) const USUAL_PLAYER_PERIOD_MS: u32 = 130;
pub(crate) const USUAL_FRAME_MS: u32 = 100;

/// The walker that holds each `Claim` on an entity. An unclaimed entity has the null id.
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
    pub task: Task,
    pub cell: Cell,
}

/// A request to keep off another walker's route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct YieldRequest {
    pub leader: Id,
    pub rank: i64,
    pub until_ms: u64,
    /// The cell of a walker that needs this walker's cell.
    pub pushed_from: Option<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Walk {
    pub target: Option<Target>,
    /// The steps in reverse order. The route ends beside the target.
    pub route: Vec<Step>,
    /// The higher rank goes first when two walkers meet. A task that began earlier ranks higher, and a walker that is
    /// leaving a dead end ranks highest.
    pub rank: i64,
    /// Turns in a row on which the next cell was taken.
    pub blocked: u32,
    /// Searches in a row that found nothing, and when to search again.
    pub failures: u32,
    pub retry_ms: u64,
    pub yield_request: Option<YieldRequest>,
}

impl Walk {
    /// Drops the target and the route, but remembers when to search again.
    pub(crate) fn stop(&mut self) {
        *self = Self { failures: self.failures, retry_ms: self.retry_ms, ..Self::default() };
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TimedStep {
    pub by: FineOffset,
    pub at_ms: u64,
    /// The period of the entity that took the step, or that pushed another.
    pub period_ms: u32,
}

/// Links an entity to its line in a file. The tag follows the entity about, and means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tag {
    pub number: u32,
    /// The entity has been another kind since it was tagged.
    pub has_changed: bool,
    pub given: GivenValues,
}

/// The values that an entity's line has given it. The seed draws the others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GivenValues {
    pub period: bool,
    pub counters: [bool; MOST_COUNTERS],
}

/// All of an entity that the world's bookkeeping doesn't depend on, and that rules may therefore change freely.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    /// When the entity appeared or last transformed.
    pub born_ms: u64,
    pub period_ms: u32,
    /// The courses' animation period.
    pub frame_ms: u32,
    /// The values of its kind's counters, in the kind's order.
    pub counters: [u32; MOST_COUNTERS],
    /// The rule that took the entity's last turn. Only the display reads it.
    pub rule: Option<u8>,
    pub walk: Walk,
    pub claims: Claims,
    pub last_step: Option<TimedStep>,
    /// The way that the entity last stepped, turned or was steered.
    pub heading: Heading,
    /// Where it stands within its cell, so that it can go straight at any angle.
    pub off_centre: FineOffset,
    /// Its picture is mirrored. A step up or down leaves that as it is.
    pub faces_west: bool,
    pub tag: Option<Tag>,
}

impl State {
    pub(crate) fn is_full(&self, kind: &Kind) -> bool {
        kind.behavior.cargo.is_some_and(|Cargo { load, limit }| self.counters[load] >= self.counters[limit])
    }

    pub(crate) fn face(&mut self, heading: impl Into<Heading>) {
        self.heading = heading.into();
        self.turn_picture(self.heading.vector().x);
    }

    pub(crate) fn turn_picture(&mut self, eastward: i32) {
        if eastward != 0 {
            self.faces_west = eastward < 0;
        }
    }
}

/// Once an entity is in a world, only the world may change its kind, cell and timer.
#[derive(Clone, Debug)]
pub(crate) struct Entity {
    pub kind: KindId,
    pub cell: Cell,
    /// When the entity next acts, or 0 for never.
    pub due_ms: u64,
    pub state: State,
}
