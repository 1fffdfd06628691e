//! What the panel shows: facts that change with the world, and readings that change as it runs.

use serde::Serialize;

use super::census::clock;
use super::controls::has_player;
use super::session::Session;
use crate::engine::prelude::*;
use crate::gaia::files::report;
use crate::gaia::rules::cast::{Cast, Kind, Role};
use crate::gaia::rules::entity::{Entity, Errand, Target};
use crate::gaia::rules::pace::Pace;
use crate::gaia::rules::world::World;

const MOST_BRUSHES: usize = 24;

fn brushes(cast: Cast) -> &'static [&'static str] {
    match cast {
        Cast::Miners => &["grass", "flowers", "rocks", "dirt", "sand", "water", "bridge"],
        Cast::Ocean => &["sea", "bubbles", "sand", "rocks"],
        Cast::Forest => &["grass", "flowers", "dirt", "field", "bush", "bridge"],
        Cast::Gatherers => &["grass", "concrete"],
    }
}

/// The kinds in the legend: this world's cast and ours, and any other that the world has had.
fn is_listed(session: &Session, number: usize, kind: &Kind) -> bool {
    kind.cast == session.world().cast() || kind.count > 0 || session.origin.sample(number).is_some()
}

fn purpose(kind: &Kind) -> &'static str {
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

pub fn publish_world(session: &Session, previous: Option<&Session>, out: &mut Outbox) {
    #[derive(Serialize)]
    struct Entry<'a> {
        kind: usize,
        name: &'a str,
        purpose: &'static str,
        /// Only of an invented kind, whose role the user may change.
        role: Option<Role>,
        can_place: bool,
    }
    #[derive(Serialize)]
    struct Panel<'a> {
        serial: u64,
        name: &'a str,
        is_own: bool,
        summary: &'a str,
        warnings: &'a [Diagnostic],
        renewal: bool,
        kinds: Vec<Entry<'a>>,
        terrains: Vec<&'a str>,
        can_undo: bool,
        can_redo: bool,
        previous: Option<&'a str>,
    }
    let world = session.world();
    let entries = world.kinds().iter().enumerate().filter(|&(number, kind)| is_listed(session, number, kind)).map(
        |(index, kind)| Entry {
            kind: index,
            name: &kind.name,
            purpose: purpose(kind),
            role: kind.is_invented().then_some(kind.role),
            can_place: !matches!(kind.role, Role::Quake | Role::Rubble),
        },
    );
    let stock = brushes(world.cast());
    let own = world.terrain().names.all().iter().map(String::as_str).filter(|name| !stock.contains(name));
    let panel = Panel {
        serial: session.scene.serial,
        name: &session.name,
        is_own: session.is_own,
        summary: &session.summary,
        warnings: &session.warnings,
        renewal: world.renewal,
        kinds: entries.collect(),
        terrains: stock.iter().copied().chain(own).take(MOST_BRUSHES).collect(),
        can_undo: session.sandbox.can_undo(),
        can_redo: session.sandbox.can_redo(),
        previous: previous.map(|previous| previous.name.as_str()),
    };
    out.view("world", &panel);
}

pub fn publish_readings(session: &Session, pace: &Pace, out: &mut Outbox) {
    #[derive(Serialize)]
    struct Readings {
        clock: String,
        delivered: u64,
        paused: bool,
        quarters: u32,
        /// In hundredths.
        managed_speed: Option<u64>,
        /// By kind.
        counts: Vec<u64>,
        idle: Option<&'static str>,
        has_player: bool,
        selected: Option<String>,
        following: bool,
    }
    let world = session.world();
    let readings = Readings {
        clock: clock(world.now_ms()),
        delivered: world.stats.delivered,
        paused: pace.paused,
        quarters: pace.quarters,
        managed_speed: pace.managed_hundredths,
        counts: world.kinds().iter().map(|kind| kind.count as u64).collect(),
        idle: report::why_idle(world),
        has_player: has_player(world),
        selected: session.scene.selection(world).map(|entity| describe(world, entity)),
        following: session.scene.following,
    };
    out.view("readings", &readings);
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
pub fn describe(world: &World, entity: &Entity) -> String {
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
        role if role.walks() || role == Role::Mushroom => format!("Acts every {every}."),
        _ => format!("It {}.", purpose(kind)),
    };
    let full = if kind.role == Role::Gatherer && entity.state.is_full() { "full " } else { "" };
    format!("{full}{} at {}, {}\n{state} {}", kind.name, at.x, at.y, doing(world, entity))
}
