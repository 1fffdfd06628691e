//! The snapshot that `window.quad.state()` returns. Positions are centres.

use serde::Serialize;

use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::setup::Mode;
use crate::engine::geometry::Vec2;
use crate::engine::json;

#[derive(Serialize)]
struct Object {
    x: f64,
    y: f64,
    /// Only the paddle has a width.
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<f64>,
    /// Only a brick has hits left.
    #[serde(skip_serializing_if = "Option::is_none")]
    hits_left: Option<u16>,
}

#[derive(Serialize)]
struct Snapshot {
    mode: Mode,
    phase: &'static str,
    score: u32,
    lives: u32,
    level: usize,
    rank: usize,
    paddle: Object,
    balls: Vec<Object>,
    bricks: Vec<Object>,
    upgrades: Vec<&'static str>,
    offers: Vec<&'static str>,
}

fn phase_name(run: &Run) -> &'static str {
    match run.phase {
        Phase::Playing if run.field.awaits_serve() => "serve",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Scenery => "scenery",
        Phase::Cleared => "cleared",
        Phase::Won => "won",
        Phase::Over => "over",
    }
}

pub(crate) fn json(run: &Run, is_editing: bool) -> String {
    let field = &run.field;
    let at = |center: Vec2| Object { x: center.x, y: center.y, width: None, hits_left: None };
    json::write(&Snapshot {
        mode: run.mode(),
        upgrades: run.build.upgrades().map(|upgrade| upgrade.id).collect(),
        offers: run.offers().iter().map(|upgrade| upgrade.id).collect(),
        phase: if is_editing { "editing" } else { phase_name(run) },
        score: run.score,
        lives: run.lives,
        level: run.level_number(),
        rank: run.setup.rank(),
        paddle: Object { width: Some(field.paddle.half.x * 2.0), ..at(field.paddle.center) },
        balls: field.balls.iter().map(|ball| at(ball.body.center)).collect(),
        bricks: field
            .bricks
            .iter()
            .map(|brick| Object { hits_left: Some(brick.hits_left), ..at(brick.body.center) })
            .collect(),
    })
}
