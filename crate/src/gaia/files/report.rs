//! A world as the public JSON of `quad gaia --json` and `window.quad.state()`.

use serde::Serialize;

use super::course::dialect::keyword;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::geometry::IVec2;
use crate::engine::json;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::progress::{Ending, Progress};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<GameReport>,
}

#[derive(Serialize)]
struct GameReport {
    /// Counted from 1.
    level: usize,
    levels: usize,
    moves: u64,
    ending: Option<Ending>,
}

pub(crate) fn json(world: &World, warnings: &[Diagnostic]) -> String {
    let entity = |entity: &Entity| {
        let kind = world.kind(entity);
        let at = world.grid().position(entity.cell);
        let load = kind.gathers().then(|| kind.slot_named("load").map_or(0, |slot| entity.state.counters[slot]));
        EntityReport {
            kind: keyword(kind),
            x: at.x,
            y: at.y,
            period_ms: kind.pace.map(|_| entity.state.period_ms),
            load,
        }
    };
    let IVec2 { x: cols, y: rows } = world.grid().size;
    let Progress { level, moves, ending, .. } = world.progress;
    json::write(&Report {
        cols,
        rows,
        time_ms: world.now_ms(),
        warnings,
        entities: world.in_order().map(entity).collect(),
        stats: world.stats,
        progress: world.is_game().then_some(GameReport { level: level + 1, levels: world.levels.len(), moves, ending }),
    })
}
