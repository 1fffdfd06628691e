//! The way from a board or a draft to a whole game.

use crate::catan::files::links::play;
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::session::Session;
use crate::catan::view::contract::PlayLink;

/// A practice draft has none until it is over, as a game's hints would give its picks away.
pub(crate) fn view(session: &Session) -> Option<PlayLink> {
    let board = session.shown_board();
    let (seed, seat) = match session.practice().map(|practice| practice.draft()) {
        Some(_) if !board.is_drafted() => return None,
        Some(draft) => (draft.seed, Some(draft.seat)),
        None => (session.editor().dice().seed, session.jobs().subject().map(|subject| subject.seat)),
    };
    let label = if board.settled.is_empty() { "Play a game on this board" } else { "Play on from this draft" };
    Unplayable::of(board).is_none().then(|| PlayLink { label, query: play::write(board, seed, seat, ()) })
}
