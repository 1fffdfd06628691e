//! What the panel is told.

use super::contract::{Out, Panel, Surface, View};
use crate::targets::files::write_link;
use crate::targets::rules::play::Play;
use crate::targets::rules::summary::Summary;

pub(crate) fn publish(play: &Play, out: &mut Out) {
    let (mode, finished) = (play.round.mode, play.finished.as_ref());
    out.view(View::Panel(Panel {
        phase: play.phase,
        mode,
        scrolls: mode.scrolls(),
        best: play.records.best(mode.id()),
        score_to_beat: play.score_to_beat,
        summary: finished.map(|finished| Summary::of(&finished.round)),
        is_new_best: finished.is_some_and(|finished| finished.is_new_best),
        challenge: finished.map(write_link),
    }));
    for surface in [Surface::Screen, Surface::Minimap, Surface::Aim, Surface::History] {
        out.redraw(surface);
    }
}
