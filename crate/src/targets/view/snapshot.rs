//! What `window.quad.state()` returns. Its fields are public: see `docs/interfaces.md`.

use serde::Serialize;

use super::draw::arena::{START_TARGET_RADIUS, start_target_center};
use super::orientation::Orientation;
use crate::engine::json;
use crate::engine::prelude::*;
use crate::targets::rules::mode::{Mode, VIEW_SIZE};
use crate::targets::rules::round::Round;
use crate::targets::session::{Phase, Session};

#[derive(Serialize)]
struct Snapshot {
    phase: &'static str,
    paused: bool,
    mode: Mode,
    score: u32,
    time_left_ms: u32,
    view: Area,
    targets: Vec<Circle>,
}

#[derive(Serialize)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Serialize)]
struct Circle {
    x: f64,
    y: f64,
    radius: f64,
}

/// A drill's field is given as it is shown, so that a script finds targets on the screen the same way in every mode.
pub(super) fn json(session: &Session, orientation: Orientation) -> String {
    let round = session.round();
    let (corner, size) = match round {
        Round::Arena(arena) => (arena.view_corner, VIEW_SIZE),
        Round::Drill(_) => (Vec2::ZERO, orientation.shown_size()),
    };
    json::write(&Snapshot {
        phase: match session.phase() {
            Phase::Start => "start",
            Phase::Playing | Phase::Paused => "playing",
            Phase::Ending | Phase::Over => "over",
        },
        paused: session.phase() == Phase::Paused,
        mode: session.setup().mode(),
        score: round.score(),
        time_left_ms: round.time_left_ms(),
        view: Area { x: corner.x, y: corner.y, width: size.x, height: size.y },
        targets: targets(session, orientation),
    })
}

fn targets(session: &Session, orientation: Orientation) -> Vec<Circle> {
    let circle = |center: Vec2, radius| Circle { x: center.x, y: center.y, radius };
    match (session.phase(), session.round()) {
        (Phase::Start, Round::Arena(arena)) => {
            vec![circle(arena.view_corner + start_target_center(session.idle_ms()), START_TARGET_RADIUS)]
        }
        (Phase::Playing | Phase::Paused, Round::Arena(arena)) => {
            arena.targets.iter().map(|target| circle(target.center, target.radius)).collect()
        }
        (Phase::Playing | Phase::Paused, Round::Drill(drill)) => {
            let radius = drill.settings.radius();
            drill.targets.iter().map(|target| circle(orientation.to_shown(target.center), radius)).collect()
        }
        (Phase::Start, Round::Drill(_)) | (Phase::Ending | Phase::Over, _) => Vec::new(),
    }
}
