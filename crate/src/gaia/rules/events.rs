//! The events of a running world, for its animations and sounds.

use super::entity::Entity;
use super::kinds::language::KindId;
use super::kinds::rulebook::Kind;
use super::map::grid::Cell;

/// Enough of an entity to draw it after it has changed or gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appearance {
    pub kind: KindId,
    pub is_full: bool,
}

impl Appearance {
    pub(crate) fn of(entity: &Entity, kind: &Kind) -> Self {
        Self { kind: entity.kind, is_full: entity.state.is_full(kind) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Appeared,
    Transformed { from: Appearance },
    Vanished(Appearance),
    Eaten { prey: Appearance, by: Cell },
    Gathered { taken: Appearance, by: Cell },
    Delivered { load: u32, by: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorldEvent {
    pub event: Event,
    pub cell: Cell,
    pub at_ms: u64,
}

/// Receives each event, and can't affect the world.
pub(crate) type EventListener<'a> = &'a mut dyn FnMut(WorldEvent);
