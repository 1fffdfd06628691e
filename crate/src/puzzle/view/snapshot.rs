//! The public JSON of `window.quad.state()`.

use serde::Serialize;

use crate::engine::daily::twists::gaia::Problem;
use crate::engine::json;
use crate::puzzle::session::{Phase, Session};

#[derive(Serialize)]
struct PlacedPiece {
    kind: &'static str,
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct Snapshot {
    mode: &'static str,
    phase: Phase,
    pieces: Vec<PlacedPiece>,
    problem: Problem,
    /// Par's, while that is watched.
    delivered: u32,
    par: Option<u32>,
}

pub(crate) fn json(session: &Session) -> String {
    let pieces = session.placement().pieces().map(|(piece, at)| PlacedPiece { kind: piece.name(), x: at.x, y: at.y });
    json::write(&Snapshot {
        mode: "puzzle",
        phase: session.phase(),
        pieces: pieces.collect(),
        problem: session.valley().problem(),
        delivered: session.valley().score_of(session.par_world().unwrap_or(session.world())),
        par: session.par().map(|par| par.score),
    })
}
