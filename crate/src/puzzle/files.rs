//! The puzzle's rules, its links and its public snapshot.

use std::rc::Rc;

use serde::Serialize;

use super::rules::placing::{PIECES, Placing};
use super::rules::play::{Phase, Play};
use super::rules::valley::Valley;
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::ivec2;
use crate::engine::json;
use crate::engine::link::Link;
use crate::gaia::files::script::Script;
use crate::gaia::rules::rulebook::Rulebook;

pub(crate) fn rulebook() -> Rc<Rulebook> {
    let script = Script::read(include_str!("../../../assets/rules/puzzle.rules"), 1, Vec::new(), &[]);
    script.and_then(Script::compile).expect("the puzzle's rules are tested").0.into()
}

pub(crate) fn query(seed: u64, placing: Placing) -> String {
    let places = placing.pieces().map(|(piece, at)| format!("&{}={}.{}", piece.name(), at.x, at.y));
    format!("mode=puzzle&seed={seed}{}", places.collect::<String>())
}

pub(crate) fn placing(link: &Link, valley: &Valley) -> Outcome<Placing> {
    PIECES.into_iter().try_fold(Placing::default(), |placing, piece| {
        let place = link.read(piece.name(), |code| {
            let (x, y) = code.split_once('.')?;
            Some(ivec2(x.parse().ok()?, y.parse().ok()?)).filter(|&at| valley.takes(piece, at))
        })?;
        Ok(place.map_or(placing, |at| placing.with(piece, at)))
    })
}

#[derive(Serialize)]
struct Placed {
    kind: &'static str,
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct Snapshot {
    mode: &'static str,
    phase: Phase,
    pieces: Vec<Placed>,
    delivered: u64,
    par: Option<u32>,
}

pub(crate) fn snapshot(play: &Play) -> String {
    let pieces = play.placing.pieces().map(|(piece, at)| Placed { kind: piece.name(), x: at.x, y: at.y }).collect();
    let (phase, delivered, par) = (play.phase, play.world.stats.delivered, play.par().map(|par| par.delivered));
    json::write(&Snapshot { mode: "puzzle", phase, pieces, delivered, par })
}
