//! What a running world tells whoever watches it.

use super::entity::Entity;
use super::grid::Cell;
use super::rulebook::Kind;

/// What an entity was, at a glance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glimpse {
    pub kind: usize,
    pub is_full: bool,
}

impl Glimpse {
    pub(crate) fn of(entity: &Entity, kind: &Kind) -> Self {
        Self { kind: entity.kind, is_full: entity.state.is_full(kind) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Appeared,
    Transformed { from: Glimpse },
    Vanished(Glimpse),
    Eaten { prey: Glimpse, by: Cell },
    Gathered { taken: Glimpse, by: Cell },
    Delivered { load: u32, by: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Happening {
    pub event: Event,
    pub cell: Cell,
    pub at_ms: u64,
}

/// Is told of each happening. Watching changes nothing.
pub(crate) type Witness<'a> = &'a mut dyn FnMut(Happening);
