//! What a world keeps for its ticks: the state that all cells see during one, and which cells need a turn in the next.
//!
//! A cell whose turn looked only at its neighbours, and did nothing, would do the same again. It sleeps until something
//! changes beside it. That only saves time: a world that is read from a save has all cells awake, and runs the same.

use fixedbitset::FixedBitSet;
use slotmap::SecondaryMap;

use super::cell_kind::CellKind;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::MOST_COUNTERS;
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::scent::ScentMap;

pub(super) struct LastValues {
    pub kind: KindId,
    pub heading: Heading,
    pub counters: [u32; MOST_COUNTERS],
}

#[derive(Default)]
pub(super) struct LastState {
    pub cell_kinds: Vec<CellKind>,
    pub occupants: Vec<Id>,
    pub populations: Vec<usize>,
    /// Empty unless a rule reads another entity's values.
    pub values: SecondaryMap<Id, LastValues>,
    pub scents: Vec<ScentMap>,
}

#[derive(Default)]
pub(super) struct TickState {
    pub is_under_way: bool,
    /// Outlasts its tick, so that the next need not allocate.
    pub last_state: LastState,
    /// None while all cells are awake.
    pub awake: Option<FixedBitSet>,
}

impl TickState {
    pub(super) fn last_state(&self) -> Option<&LastState> {
        self.is_under_way.then_some(&self.last_state)
    }

    pub(super) fn last_values(&self, id: Id) -> Option<&LastValues> {
        self.last_state()?.values.get(id)
    }

    pub(super) fn wake_all(&mut self) {
        self.awake = None;
    }
}
