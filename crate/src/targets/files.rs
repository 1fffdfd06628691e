//! What leaves the game: links, stored records and the public snapshot.

use serde::Serialize;

use super::rules::challenge::Challenge;
use super::rules::mode::{MODES, Mode, VIEW};
use super::rules::play::{BOUNCER_RADIUS, Finished, Phase, Play};
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::Vec2;
use crate::engine::json;
use crate::engine::link::{self, Link};
use crate::engine::stored::Format;

pub(crate) const RECORDS: Format = Format { name: "quad-targets", migrations: &[without_unfinished] };

/// Version 2 only adds `unfinished`. It is a version of its own so that the first release, which would drop that, keeps off.
fn without_unfinished(first: &str) -> Outcome<String> {
    Ok(first.into())
}

pub(crate) fn read_link(link: &Link) -> Outcome<Challenge> {
    Ok(Challenge {
        seed: link.number("seed")?,
        mode: link.read("mode", |id| MODES.into_iter().find(|mode| mode.id() == id))?,
        score_to_beat: link.number("beat")?,
    })
}

pub(crate) fn write_link(Finished { round, ticket }: &Finished) -> String {
    link::sealed(&format!("seed={}&mode={}&beat={}", ticket.seed, round.mode.id(), round.score))
}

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

pub(crate) fn snapshot(play: &Play) -> String {
    let round = &play.round;
    let disc = |center: Vec2, radius| Disc { x: center.x, y: center.y, radius };
    json::write(&Snapshot {
        phase: play.phase,
        paused: play.paused,
        mode: round.mode,
        score: round.score,
        time_left_ms: round.time_left_ms(),
        view: Area { x: round.view.x, y: round.view.y, width: VIEW.x, height: VIEW.y },
        targets: match play.phase {
            Phase::Start => vec![disc(round.view + play.bouncer(), BOUNCER_RADIUS)],
            Phase::Playing => round.targets.iter().map(|target| disc(target.center, target.radius)).collect(),
            Phase::Over => Vec::new(),
        },
    })
}
