//! What the panel is told, and what it can ask for.

use serde::{Deserialize, Serialize};

use super::charts;
use crate::engine::game::SCREEN;
use crate::engine::outbox::Outbox;
use crate::targets::files::write_link;
use crate::targets::rules::mode::Mode;
use crate::targets::rules::play::{Phase, Play};
use crate::targets::rules::summary::Summary;

pub type Out = Outbox;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Mode(Mode),
}

#[derive(Serialize)]
pub struct Panel {
    phase: Phase,
    mode: Mode,
    scrolls: bool,
    best: Option<u32>,
    score_to_beat: Option<u32>,
    /// These three are of the last round to end.
    summary: Option<Summary>,
    is_new_best: bool,
    challenge: Option<String>,
}

pub fn publish(play: &Play, out: &mut Out) {
    let (mode, finished) = (play.round.mode, play.finished.as_ref());
    out.view(
        "panel",
        &Panel {
            phase: play.phase,
            mode,
            scrolls: mode.scrolls(),
            best: play.records.best(mode.id()),
            score_to_beat: play.score_to_beat,
            summary: finished.map(|finished| Summary::of(&finished.round)),
            is_new_best: finished.is_some_and(|finished| finished.is_new_best),
            challenge: finished.map(write_link),
        },
    );
    for surface in [SCREEN, charts::MINIMAP, charts::AIM, charts::HISTORY] {
        out.redraw(surface);
    }
}
