//! The Practice tab: whose turn it is, the player's pending pick, and their recent losses.

use super::advice::road_picker;
use super::daily;
use crate::catan::files::links;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::simulation::review::Review;
use crate::catan::session::practice::PracticeSession;
use crate::catan::session::practice_history::{self, PracticeHistory, RECENT_DRAFTS};
use crate::catan::view::contract::PracticeView;
use crate::catan::view::lesson::Page;
use crate::catan::view::words::advice::ordinal;
use crate::catan::view::words::board::seat_name;
use crate::engine::diagnostic::in_tenths;

pub(crate) fn view(
    practice: &PracticeSession,
    history: &PracticeHistory,
    review: Option<&Review>,
    lesson: Option<Page>,
) -> PracticeView {
    let draft = practice.draft();
    let board = &draft.board;
    let pending = practice.pending_pick();
    let prompt = |seat: Seat| {
        if seat == draft.seat {
            format!("Place your {} settlement", ordinal(draft.has_player_placed()))
        } else {
            format!("{} is placing…", seat_name(seat))
        }
    };
    // A finished draft is shared without the player's picks, so that a friend can try it unaided.
    let shared = if board.is_drafted() { &draft.before_pick(0) } else { draft };
    PracticeView {
        daily: practice.is_daily().then(|| daily::view(practice, review, lesson)),
        players: board.players,
        seat: draft.seat,
        seating: format!("You are seat {} of {}.", draft.seat.number(), board.players),
        linked_note: linked_note(practice, history),
        prompt: board.seat_to_move().filter(|_| !board.is_drafted()).map(prompt),
        needs_spot: draft.is_players_turn() && pending.is_none(),
        pending: pending.map(|pick| road_picker(board, pick)),
        can_place: pending.is_some_and(|pick| pick.road.is_some()),
        link: links::practice::write(shared),
        recent_loss: recent_loss(history),
    }
}

fn linked_note(practice: &PracticeSession, history: &PracticeHistory) -> Option<&'static str> {
    match practice.linked_picks() {
        0 => None,
        // This may be the player's own second try, after a reload.
        1 if history.has_result(practice.draft()) => {
            Some("The first pick came with the link, so this draft doesn't count.")
        }
        1 => Some("The first pick was made by whoever shared this link, so this draft doesn't count as yours."),
        _ => Some("Both picks came with the link, so this draft doesn't count."),
    }
}

fn recent_loss(history: &PracticeHistory) -> Option<String> {
    let losses = history.losses();
    let drafts = match losses.len().min(RECENT_DRAFTS) {
        0 => return None,
        1 => "first draft".into(),
        recent => format!("last {recent} drafts"),
    };
    Some(format!("{} points a pick, over your {drafts}.", in_tenths(practice_history::recent_loss(&losses))))
}
