//! What the panel is told.

use super::contract::Panel;
use super::controls::Controls;
use crate::engine::diagnostic::minutes;
use crate::puzzle::files::PuzzleLink;
use crate::puzzle::rules::par::Par;
use crate::puzzle::rules::placement::{Piece, Placement};
use crate::puzzle::rules::valley::RUN_MS;
use crate::puzzle::session::{Phase, Session};

fn hint(session: &Session, controls: &Controls) -> &'static str {
    match (controls.piece, controls.was_cell_refused) {
        (Piece::Bridge, true) => "A bridge goes on the river, where it is marked.",
        (Piece::Blacksmith | Piece::Tower, true) => "That cell is taken. Choose open grass.",
        (_, false) if session.placement().next_missing().is_none() => {
            "Drag a piece to move it, or run the two minutes."
        }
        (Piece::Blacksmith, false) => "Get more ore delivered. Place a blacksmith near the golden veins.",
        (Piece::Bridge, false) => "The only crossing is far off. Place a bridge on the river.",
        (Piece::Tower, false) => "Blobs come out of the portals to eat ore. Place a tower to catch them.",
    }
}

pub(crate) fn result(delivered: u32, par: Par) -> String {
    let praise = match par.stars(delivered) {
        _ if delivered > par.delivered => "You beat par!",
        0 => "The valley can do much better.",
        1 => "A start.",
        2 => "Well placed.",
        _ => "Superb!",
    };
    format!("You delivered {delivered}: {}% of par. {praise}", par.percent(delivered))
}

fn caption(session: &Session) -> String {
    match (session.phase(), session.par()) {
        (Phase::Waiting, _) => "Working out par…".into(),
        (_, Some(par)) if session.shows_par() => format!("This is par's placing. {}", result(session.delivered(), par)),
        (Phase::Over, Some(par)) => result(session.delivered(), par),
        _ => "The miners are at work.".into(),
    }
}

pub(crate) fn of(session: &Session, controls: &Controls) -> Panel {
    Panel {
        phase: session.phase(),
        chosen: controls.piece,
        placed: session.placement().pieces().map(|(piece, _)| piece).collect(),
        has_withheld_pieces: session.has_withheld_pieces(),
        can_run: session.can_run(),
        hint: hint(session, controls),
        time_left: minutes((RUN_MS - session.world().now_ms()).div_ceil(1000)),
        delivered: session.world().stats.delivered,
        baseline: session.baseline(),
        par: session.par().map(|par| par.delivered),
        caption: caption(session),
        link: PuzzleLink::query(session.valley().seed, Placement::default()),
    }
}
