//! What kinds are for and what entities are doing, in words.

use crate::engine::diagnostic::plural;
use crate::gaia::rules::cast::{Cast, Kind, Role};
use crate::gaia::rules::edits::Shortfall;
use crate::gaia::rules::entity::{Entity, Errand, Target};
use crate::gaia::rules::world::World;

pub(crate) fn purpose(kind: &Kind) -> &'static str {
    match kind.role {
        Role::Gatherer if kind.cast == Cast::Gatherers => "collects the nearest resource",
        Role::Gatherer => "gathers a load and delivers it",
        Role::Source => "makes something to gather",
        Role::Depot => "takes deliveries",
        Role::Wanderer => "wanders",
        Role::Obstacle => "blocks the way",
        Role::Player => "goes where you steer it",
        Role::Resource => "turns bad if it is left",
        Role::Wrecker => "destroys sources",
        Role::Quake => "marks a lost source",
        Role::Tree => "is chopped to a stump",
        Role::Sapling => "grows into a tree",
        Role::Stump => "waits for a fairy",
        Role::Planter => "turns stumps into saplings",
        Role::Mushroom => "spreads over grass",
        Role::Rubble => "has become an obstacle",
        Role::Adventurer => "turns to stone near a gorgon",
        Role::Gorgon => "hunts adventurers",
        Role::Statue => "was an adventurer",
    }
}

/// What an undo or a redo could not do.
pub(crate) fn shortfall(Shortfall { already_gone, without_room }: Shortfall) -> Option<String> {
    if without_room > 0 {
        Some(format!("{} could not come back: something else stands there now.", plural(without_room, "thing")))
    } else {
        (already_gone > 0).then(|| format!("{} had already gone.", plural(already_gone, "thing")))
    }
}

fn seconds(ms: u64) -> String {
    format!("{}.{} s", (ms + 50) / 1000, (ms + 50) / 100 % 10)
}

fn doing(world: &World, entity: &Entity) -> String {
    let walk = &entity.state.walk;
    let Some(Target { errand, cell }) = walk.target else {
        let is_idle =
            matches!(world.role(entity), Role::Gatherer | Role::Wrecker | Role::Planter) && walk.route.is_empty();
        return if walk.order.is_some() {
            "Making way for another."
        } else if is_idle {
            "Looking for a target."
        } else {
            ""
        }
        .into();
    };
    let verb = match errand {
        Errand::Gather => "gather",
        Errand::Chop => "chop",
        Errand::Deliver => "deliver to",
        Errand::Wreck => "destroy",
        Errand::Plant => "replant",
        Errand::Wait => "wait by",
    };
    let (at, name) = (world.grid().position(cell), world.at(cell).map_or("cell", |target| &world.kind(target).name));
    let progress = if walk.blocked > 0 { ", held up" } else { "" };
    format!("To {verb} the {name} at {}, {}: {} to go{progress}.", at.x, at.y, plural(walk.route.len(), "step"))
}

/// An entity's name and cell on one line, and its state on the next.
pub(crate) fn describe(world: &World, entity: &Entity) -> String {
    let (kind, at) = (world.kind(entity), world.grid().position(entity.cell));
    let (every, due) = (seconds(entity.state.period_ms.into()), seconds(entity.due_ms.saturating_sub(world.now_ms())));
    let state = match kind.role {
        Role::Gatherer if kind.cast != Cast::Gatherers => {
            format!("Carries {} of {}; acts every {every}.", entity.state.load, entity.state.limit)
        }
        Role::Player => format!("Carries {}.", entity.state.load),
        Role::Tree | Role::Sapling => format!("Health {}.", entity.state.health),
        Role::Source => format!("Makes more every {every}; next in {due}."),
        Role::Resource => format!("Turns bad in {due}."),
        Role::Statue | Role::Rubble if world.renewal => format!("Wears off in {due}."),
        Role::Gatherer
        | Role::Wanderer
        | Role::Wrecker
        | Role::Planter
        | Role::Adventurer
        | Role::Gorgon
        | Role::Mushroom => format!("Acts every {every}."),
        Role::Depot | Role::Obstacle | Role::Quake | Role::Stump | Role::Statue | Role::Rubble => {
            format!("It {}.", purpose(kind))
        }
    };
    let full = if kind.role == Role::Gatherer && entity.state.is_full() { "full " } else { "" };
    format!("{full}{} at {}, {}\n{state} {}", kind.name, at.x, at.y, doing(world, entity))
}
