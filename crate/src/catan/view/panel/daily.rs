//! The words around the Daily's draft, which are for a player who may never have seen the game.

use crate::catan::rules::simulation::review::Review;
use crate::catan::session::practice::PracticeSession;
use crate::catan::view::contract::DailyView;
use crate::catan::view::lesson::Page;
use crate::catan::view::yields::Yield;
use crate::engine::daily::twists::catan::rating;

pub(super) fn view(practice: &PracticeSession, review: Option<&Review>, lesson: Option<Page>) -> DailyView {
    let draft = practice.draft();
    let in_hand = Yield::of(&draft.board, draft.seat, practice.pending_pick().as_slice());
    DailyView {
        heading: match review {
            Some(review) => format!("You scored {} of 100", rating(review.loss())),
            None => draft.twist().map_or("The Daily", |twist| twist.name).into(),
        },
        advice: lesson.map_or_else(|| advice(practice), |page| page.text(&draft.board)),
        lesson_label: match lesson.map(Page::next) {
            None => "How to play",
            Some(Some(_)) => "Next",
            Some(None) => "Got it",
        },
        is_in_lesson: lesson.is_some(),
        yield_words: format!("{} dots, and {} of the five goods", in_hand.total(), in_hand.goods()),
    }
}

fn advice(practice: &PracticeSession) -> String {
    let draft = practice.draft();
    let board = &draft.board;
    let Some(pick) = practice.pending_pick() else {
        return match draft.picks_placed() {
            2 => "",
            _ if !draft.is_players_turn() => "Your rivals are placing their houses.",
            0 => "Choose a white corner for your first house. Look for many dots.",
            _ => "Choose a corner for your second house. Look for many dots, and for goods that you lack.",
        }
        .into();
    };
    let own = board.total_pips(pick.spot);
    let most = board.layout.all_spots().filter(|&spot| board.is_open(spot)).map(|spot| board.total_pips(spot)).max();
    let dots = match most.filter(|&most| most > own) {
        Some(most) => format!("This corner has {own} dots, and another has {most}."),
        None => format!("This corner has {own} dots, and none has more."),
    };
    format!("{dots} Try others, or place it.")
}
