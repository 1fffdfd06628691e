//! A game's review, and the controls of its replay.

use super::setup::marks;
use super::table::move_words;
use crate::catan::files::links::address::{self, Tab};
use crate::catan::rules::dice::Dice;
use crate::catan_play::files::link;
use crate::catan_play::rules::review::{GameReview, MoveReview};
use crate::catan_play::session::replay::Replay;
use crate::catan_play::view::contract::{ReplayView, ReviewView};
use crate::catan_play::view::words::names::{Names, color_name};
use crate::catan_play::view::words::review::{costly_move, draft_note, facts, headline, split, verdict};

pub(crate) fn view(replay: &Replay, review: &GameReview) -> ReviewView {
    let game = &replay.game;
    let record = game.table.record();
    let names = Names::SeenBy(game.seat);
    let source = if replay.is_kept() { format!("Against {}", game.level.name()) } else { "A shared game".into() };
    let seats = record.board.seats().filter(|_| !replay.is_kept());
    let dice = Dice::default_run(game.table.seed());
    ReviewView {
        headline: headline(record, names),
        details: [source].into_iter().chain(marks(game.marks)).collect::<Vec<_>>().join(" · "),
        thousandths: (!review.is_whole()).then(|| 1000 * review.pieces_done() / review.pieces.len()),
        split: review.split().map(split),
        facts: facts(record, game.seat),
        costliest: review.costliest().iter().map(|costly| costly_move(costly, record, names)).collect(),
        verdict: verdict(review),
        draft_note: draft_note(review, record.board.players),
        seat: game.seat,
        seat_names: seats.map(|seat| color_name(seat).into()).collect(),
        record_link: link::to_record(game),
        opening_link: address::write(Tab::Draft, game.seat, Some((&record.board, &dice))),
    }
}

/// The review of the move that comes next on the board, if a better one was found.
pub(crate) fn costly_next_move<'a>(replay: &Replay, review: &'a GameReview) -> Option<&'a MoveReview> {
    let next = review.moves.iter().find(|judged| judged.index == replay.cursor());
    next.filter(|judged| judged.grade().has_better_pick() && !replay.is_running())
}

pub(crate) fn replay(replay: &Replay, review: &GameReview) -> ReplayView {
    let game = &replay.game;
    let record = game.table.record();
    let words = move_words(game);
    let costly = costly_next_move(replay, review);
    let caption = match (costly, replay.cursor().checked_sub(1)) {
        (Some(costly), _) => {
            let described = costly_move(costly, record, words.names);
            format!("You chose: {}. ★ Better: {}.", described.made, described.better)
        }
        (None, Some(last)) => {
            let before = record.up_to(last).last_state();
            let report = words.report(record.moves[last], &before, replay.state());
            format!("Round {}. {report}", before.round(game.table.lookup()))
        }
        (None, None) => "The board after the draft.".into(),
    };
    ReplayView {
        cursor: replay.cursor(),
        length: replay.moves().len(),
        caption,
        is_running: replay.is_running(),
        can_try_again: replay.can_try_again(),
        costly_move: costly.map(|costly| costly.index),
    }
}
