//! The words around the Daily's draft, which are for a player who may never have seen the game.

use crate::catan::rules::simulation::review::Review;
use crate::catan::session::practice::PracticeSession;
use crate::catan::view::contract::DailyView;
use crate::catan::view::lesson::Page;
use crate::catan::view::yields::{Yield, scarce_good};
use crate::engine::daily::twists::catan::rating;
use crate::engine::diagnostic::plural;

pub(super) fn view(practice: &PracticeSession, review: Option<&Review>, lesson: Option<Page>) -> DailyView {
    let draft = practice.draft();
    let in_hand = Yield::of(&draft.board, draft.seat, practice.pending_pick().as_slice());
    DailyView {
        score: review.map(|review| format!("You scored {} of 100", rating(review.loss()))),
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
        let aim = match draft.picks_placed() {
            2 => return String::new(),
            _ if !draft.is_players_turn() => return "Your rivals are placing their houses.".into(),
            0 => format!(
                "You are house {}. Choose a white corner with many dots and different goods.",
                draft.seat.number()
            ),
            _ => "Choose a second corner, with many dots and the goods that you lack.".into(),
        };
        let scarcity = scarce_good(board).map(|good| format!(" There is little {} here.", good.resource().name()));
        return aim + &scarcity.unwrap_or_default();
    };
    let most = board.layout.all_spots().filter(|&spot| board.is_open(spot)).map(|spot| board.total_pips(spot)).max();
    let with_pick = Yield::of(board, draft.seat, &[pick]);
    let new_goods = with_pick.goods() - Yield::of(board, draft.seat, &[]).goods();
    format!(
        "This corner has {} (the most is {}) and {}. A new good is worth a dot or two.",
        plural(board.total_pips(pick.spot) as usize, "dot"),
        most.unwrap_or(0),
        plural(new_goods, "new good"),
    )
}
