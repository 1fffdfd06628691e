//! What the panel is told.

use super::contract::{Out, Panel, Surface, View, Waiting};
use crate::targets::files::write_link;
use crate::targets::rules::play::Play;
use crate::targets::rules::summary::Summary;
use crate::targets::rules::unfinished::Unfinished;

fn waiting(unfinished: &Unfinished) -> Waiting {
    let round = unfinished.replay();
    Waiting {
        id: unfinished.ticket.id,
        mode: round.mode,
        score: round.score,
        seconds_left: round.time_left_ms() / 1000,
    }
}

pub(crate) fn publish(play: &Play, out: &mut Out) {
    let (mode, finished) = (play.round.mode, play.finished.as_ref());
    out.view(View::Panel(Panel {
        phase: play.phase,
        mode,
        scrolls: mode.scrolls(),
        best: play.records.best(mode.id()),
        score_to_beat: play.ticket.score_to_beat,
        standing: play.standing(),
        is_fixed: play.challenge.seed.is_some(),
        waiting: play.waiting().map(waiting).collect(),
        summary: finished.map(|finished| Summary::of(&finished.round)),
        is_new_best: play.is_new_best(),
        challenge: finished.map(write_link),
    }));
    for surface in [Surface::Screen, Surface::Minimap, Surface::Aim, Surface::History] {
        out.redraw(surface);
    }
}
