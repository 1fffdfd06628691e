//! What `window.quad.state()` gives.

use serde::Serialize;

use crate::engine::geometry::Vec2;
use crate::engine::json;
use crate::targets::rules::arena::{BOUNCER_RADIUS, bouncer};
use crate::targets::rules::field::Turn;
use crate::targets::rules::mode::{Mode, VIEW};
use crate::targets::rules::play::{Phase, Play};
use crate::targets::rules::round::Round;

#[derive(Serialize)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Serialize)]
struct Disc {
    x: f64,
    y: f64,
    radius: f64,
}

#[derive(Serialize)]
struct Snapshot {
    phase: Phase,
    paused: bool,
    mode: Mode,
    score: u32,
    time_left_ms: u32,
    view: Area,
    targets: Vec<Disc>,
}

/// A drill's field is given as it is turned, so that its targets are found on the screen as an arena's are.
pub(crate) fn json(play: &Play, turn: Turn) -> String {
    let disc = |center: Vec2, radius| Disc { x: center.x, y: center.y, radius };
    let (corner, size) = match &play.round {
        Round::Arena(arena) => (arena.view, VIEW),
        Round::Drill(_) => (Vec2::ZERO, turn.size()),
    };
    json::write(&Snapshot {
        phase: play.phase,
        paused: play.paused,
        mode: play.setup.mode(),
        score: play.round.score(),
        time_left_ms: play.round.time_left_ms(),
        view: Area { x: corner.x, y: corner.y, width: size.x, height: size.y },
        targets: match (play.phase, &play.round) {
            (Phase::Start, Round::Arena(_)) => vec![disc(corner + bouncer(play.idle_ms), BOUNCER_RADIUS)],
            (Phase::Playing, Round::Arena(arena)) => {
                arena.targets.iter().map(|target| disc(target.center, target.radius)).collect()
            }
            (Phase::Playing, Round::Drill(drill)) => {
                drill.targets.iter().map(|target| disc(turn.show(target.center), drill.tuning.radius())).collect()
            }
            (Phase::Start, Round::Drill(_)) | (Phase::Over, _) => Vec::new(),
        },
    })
}
