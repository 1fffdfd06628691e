//! A world for other programs, as the public JSON, and in a sentence for people.

use serde::Serialize;

use super::dialect::keyword;
use super::origin::Origin;
use super::roster::{is_made_of_rules, with_offspring};
use super::sentences::a_or_an;
use super::stock::is_invented;
use crate::engine::diagnostic::{Diagnostic, grouped, plural};
use crate::engine::geometry::IVec2;
use crate::engine::json;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::language::{Act, Claim, Move, Subject};
use crate::gaia::rules::rulebook::Kind;
use crate::gaia::rules::world::{MOST_ENTITIES, Stats, World};

/// A kind with this share of the cells has no room left to speak of.
const CROWDING_PERCENT: usize = 80;
const FEWEST_TO_CROWD: usize = 50;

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

fn gathers(kind: &Kind) -> bool {
    kind.habits.walks && kind.acts().any(|act| matches!(act, Act::Take | Act::TakeSome { .. }))
}

pub(crate) fn json(world: &World, warnings: &[Diagnostic]) -> String {
    let entity = |entity: &Entity| {
        let (kind, at) = (world.kind(entity), world.grid().position(entity.cell));
        let load = gathers(kind).then(|| kind.slot_named("load").map_or(0, |slot| entity.state.counters[slot]));
        EntityReport {
            kind: keyword(kind),
            x: at.x,
            y: at.y,
            period_ms: kind.pace.map(|_| entity.state.period_ms),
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

pub(crate) fn summary(world: &World, origin: &Origin) -> String {
    let IVec2 { x: cols, y: rows } = world.grid().size;
    let cast = match world.cast() {
        Cast::Miners => "miners",
        Cast::Ocean => "ocean",
        Cast::Forest => "forest",
        Cast::Gatherers => "2014 gatherers",
    };
    let dialect = origin.dialect.title();
    let entities = plural(world.entities().len(), "entity").replace("entitys", "entities");
    match is_made_of_rules(world, origin) {
        true => format!("{cols} × {rows} cells and {entities}, with rules of their own."),
        false => format!("{cols} × {rows} cells and {entities}: the {cast} cast, in the {dialect} dialect."),
    }
}

/// The kinds that are there, will come back, or can be brought about by those.
pub(crate) fn possible_kinds(world: &World) -> Vec<usize> {
    let mut are_here: Vec<_> = world.counts().iter().map(|&count| count > 0).collect();
    world.lost().values().for_each(|lost| are_here[lost.kind] = true);
    with_offspring(world, &|kind| are_here[kind])
}

/// What a gatherer seeks in vain, for good.
fn want(world: &World, gatherer: &Kind, possible: &[usize]) -> Option<String> {
    let is_missing = |subject: Subject| !possible.iter().any(|&kind| world.kinds()[kind].is(subject));
    let mut errands =
        gatherer.acts().filter_map(|act| if let Act::Move(Move::Seek(errand)) = act { Some(errand) } else { None });
    let errand = errands.rfind(|errand| errand.claim != Some(Claim::Wait) && is_missing(errand.subject))?;
    let (name, wanted) = (&gatherer.name, a_or_an(world.rulebook().subject_name(errand.subject)));
    Some(match errand.claim {
        Some(_) => format!("The {name} has nothing to gather: it seeks {wanted}, and nothing here makes one."),
        None => format!("The {name} has nowhere to deliver: it seeks {wanted}, and there is none."),
    })
}

/// Why nothing, or nothing for long, can happen in this world.
pub(crate) fn why_idle(world: &World) -> Option<String> {
    let possible = possible_kinds(world);
    let is_own_and_alive = |&kind: &usize| is_invented(kind) && !world.kinds()[kind].rules.is_empty();
    if possible.is_empty() {
        Some("This world is only terrain, so nothing happens in it.".into())
    } else if world.living().any(Kind::moves) {
        let others = world.living().any(|kind| kind.moves() && !gathers(kind) && kind.tramples.is_none());
        world.living().filter(|kind| gathers(kind) && !others).find_map(|kind| want(world, kind, &possible))
    } else if possible.iter().any(is_own_and_alive)
        || world.living().flat_map(Kind::acts).any(|act| matches!(act, Act::Spread { .. }))
    {
        None
    } else if world.living().any(|kind| !kind.rules.is_empty()) {
        Some("Nobody lives here to gather what the land gives.".into())
    } else {
        Some("Nothing in this world moves or grows.".into())
    }
}

/// The limit that its rules have reached, if any.
pub(crate) fn limit_reached(world: &World) -> Option<String> {
    if world.is_churning() {
        return Some("Some rules trigger each other, and are held to the limit of ten changes a second.".into());
    }
    let (kind, &count) = world
        .kinds()
        .iter()
        .zip(world.counts())
        .filter(|(kind, _)| !kind.rules.is_empty())
        .max_by_key(|(_, count)| **count)?;
    let cells = world.grid().size.element_product() as usize;
    let room = cells
        - world
            .kinds()
            .iter()
            .zip(world.counts())
            .filter(|(kind, _)| kind.habits.is_wall)
            .map(|(_, count)| count)
            .sum::<usize>();
    if world.entities().len() >= MOST_ENTITIES {
        Some(format!("The world is at its limit of {} entities, so no more are made.", grouped(MOST_ENTITIES as u64)))
    } else {
        (count >= FEWEST_TO_CROWD && 100 * count >= CROWDING_PERCENT * room).then(|| {
            format!("The world is filling up with {}. A cell holds one thing, so breeding stops there.", kind.name)
        })
    }
}
