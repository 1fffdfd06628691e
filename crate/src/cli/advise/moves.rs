//! The legal moves at the end of a game's record.

use serde::Serialize;

use crate::catan::files::readers::record::WrittenMove;
use crate::catan::rules::bots::bot::Bot;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::json;

/// No games are played for a move, so it has no chance.
#[derive(Serialize)]
struct MoveReport {
    #[serde(flatten)]
    written: WrittenMove,
    win: Option<f64>,
    margin: Option<f64>,
    games: u32,
}

#[derive(Serialize)]
struct Report {
    seat: usize,
    moves: Vec<MoveReport>,
}

pub(super) fn report(record: &Record, seed: u64, as_json: bool) -> Outcome<String> {
    let game = record.replay(|_, _| {})?;
    let seat = game.public.to_move;
    if game.public.phase == Phase::Won {
        return Err(Diagnostic::new(format!("this game is over: seat {} has won", seat.number())));
    }
    let lookup = record.lookup();
    let scorer = Scorer::new(&record.board);
    let mut bot = Bot::new(&scorer, &lookup, FITTED.tactics, &game.public.pieces.seats[seat]);
    let write = |chosen| WrittenMove::of(chosen, &record.board, &lookup);
    let choice = write(bot.choose(PlayerView::of(&game, seat), &mut GameRng::of_game(seed, 0), |_| None));
    let mut moves: Vec<_> = game.legal_moves(&lookup).into_iter().map(write).collect();
    moves.sort_by_key(|written| *written != choice);
    if as_json {
        let moves = moves.into_iter().map(|written| MoveReport { written, win: None, margin: None, games: 0 });
        return Ok(json::write(&Report { seat: seat.number(), moves: moves.collect() }));
    }
    let lines: Vec<_> = moves.iter().map(json::write).collect();
    Ok(format!(
        "Seat {} is to move. Of its legal moves, our bot would make the first.\n\n{}",
        seat.number(),
        lines.join("\n")
    ))
}
