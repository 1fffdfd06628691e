//! What the panel is told.

use super::contract::{Panel, PieceEntry};
use super::controls::Controls;
use super::words;
use crate::engine::diagnostic::minutes;
use crate::puzzle::files::PuzzleLink;
use crate::puzzle::rules::placement::Placement;
use crate::puzzle::rules::valley::RUN_MS;
use crate::puzzle::session::{Phase, Session};

fn hint(session: &Session, controls: &Controls) -> &'static str {
    if controls.was_cell_refused {
        "It can't go there. Choose a cell with a white dot."
    } else if session.placement().is_complete() {
        "Drag a piece to move it, or run the two minutes."
    } else {
        words::of_piece(controls.piece).hint
    }
}

/// None until par is known.
pub(crate) fn result(session: &Session) -> Option<String> {
    let (score, par) = (session.score(), session.par()?);
    let praise = match session.stars()? {
        _ if score > par.score => "You beat par!",
        0 => "The valley can do much better.",
        1 => "A start.",
        2 => "Well placed.",
        _ => "Superb!",
    };
    let verb = words::of_problem(session.valley().problem()).verb;
    Some(format!("You {verb} {score}: {}% of par. {praise}", par.percent(score)))
}

fn caption(session: &Session) -> String {
    match (session.phase(), result(session)) {
        (Phase::Waiting, _) => "Working out par…".into(),
        (phase, Some(result)) if phase == Phase::Over || session.par_world().is_some() => result,
        _ => words::of_problem(session.valley().problem()).running.into(),
    }
}

pub(crate) fn of(session: &Session, controls: &Controls) -> Panel {
    let valley = session.valley();
    let problem = words::of_problem(valley.problem());
    let entry = |piece| PieceEntry {
        piece,
        label: words::of_piece(piece).label,
        is_placed: session.placement().cell_of(piece).is_some(),
    };
    Panel {
        phase: session.phase(),
        chosen: controls.piece,
        pieces: valley.pieces().map(entry).into(),
        has_withheld_pieces: session.has_withheld_pieces(),
        can_run: session.can_run(),
        hint: hint(session, controls),
        time_left: minutes((RUN_MS - session.world().now_ms()).div_ceil(1000)),
        rules: problem.rules,
        score_label: problem.score,
        score: valley.score_of(session.world()),
        baseline: session.baseline(),
        par: session.par().map(|par| par.score),
        caption: caption(session),
        link: PuzzleLink::query(valley.id, Placement::default()),
    }
}
