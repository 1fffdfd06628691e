//! A world for other programs, as the public JSON, and in a sentence for people.

use serde::Serialize;

use super::dialect::{Dialect, keyword};
use crate::engine::diagnostic::{Diagnostic, plural};
use crate::engine::geometry::IVec2;
use crate::engine::json;
use crate::gaia::rules::cast::{Cast, Role};
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::world::{Stats, World};

#[derive(Serialize)]
struct EntityReport<'a> {
    kind: &'a str,
    x: i32,
    y: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    period_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    load: Option<u32>,
}

#[derive(Serialize)]
struct Report<'a> {
    cols: i32,
    rows: i32,
    time_ms: u64,
    warnings: &'a [Diagnostic],
    entities: Vec<EntityReport<'a>>,
    stats: Stats,
}

pub(crate) fn json(world: &World, warnings: &[Diagnostic]) -> String {
    let entity = |entity: &Entity| {
        let (kind, at) = (world.kind(entity), world.grid().position(entity.cell));
        let has_period = (kind.role.has_turns() && kind.role != Role::Statue) || kind.role == Role::Tree;
        let load = (kind.role == Role::Gatherer).then_some(entity.state.load);
        EntityReport {
            kind: keyword(kind),
            x: at.x,
            y: at.y,
            period_ms: has_period.then_some(entity.state.period_ms),
            load,
        }
    };
    let IVec2 { x: cols, y: rows } = world.grid().size;
    json::write(&Report {
        cols,
        rows,
        time_ms: world.now_ms(),
        warnings,
        entities: world.in_order().map(entity).collect(),
        stats: world.stats,
    })
}

pub(crate) fn summary(world: &World, dialect: Dialect) -> String {
    let IVec2 { x: cols, y: rows } = world.grid().size;
    let cast = match world.cast() {
        Cast::Miners => "miners",
        Cast::Ocean => "ocean",
        Cast::Forest => "forest",
        Cast::Gatherers => "2014 gatherers",
    };
    let dialect = dialect.title();
    let entities = plural(world.entities().len(), "entity").replace("entitys", "entities");
    format!("{cols} × {rows} cells and {entities}: the {cast} cast, in the {dialect} dialect.")
}

/// Why nothing, or nothing for long, can happen in this world.
pub(crate) fn why_idle(world: &World) -> Option<&'static str> {
    let has = |roles: &[Role]| world.count(|role| roles.contains(&role)) > 0;
    let has_supply = has(&[Role::Source, Role::Resource, Role::Tree, Role::Sapling])
        || !world.lost().is_empty()
        || (has(&[Role::Stump]) && has(&[Role::Planter]));
    let has_others = has(&[Role::Wanderer, Role::Player, Role::Adventurer, Role::Gorgon, Role::Mushroom]);
    let has_invented =
        world.kinds().iter().any(|kind| kind.is_invented() && kind.count > 0 && kind.role == Role::Obstacle);
    if world.entities().is_empty() && world.lost().is_empty() {
        Some("This world is only terrain, so nothing happens in it.")
    } else if has_invented && (has(&[Role::Gatherer]) != has_supply || !(has_supply || has_others)) {
        Some(
            "This world's own kinds don't know their parts yet: give them roles, such as source and depot, in the legend.",
        )
    } else if has_others {
        None
    } else if !has(&[Role::Gatherer]) {
        Some(if has_supply {
            "Nobody lives here to gather what the land gives."
        } else {
            "Nothing in this world moves or grows."
        })
    } else if !has_supply {
        Some("The gatherers have nothing to gather, and nothing makes more.")
    } else if !has(&[Role::Depot]) && world.cast() != Cast::Gatherers {
        Some("The gatherers have nowhere to deliver, so they stop once they are full.")
    } else {
        None
    }
}
