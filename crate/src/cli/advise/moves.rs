//! The moves of the seat to move at the end of a game's record, with their chances.

use serde::Serialize;

use crate::catan::files::readers::record::WrittenMove;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::simulation::chance::Chance;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::search::rank_likely;
use crate::cli::shares::rounded;
use crate::engine::diagnostic::{Diagnostic, Outcome, plural};
use crate::engine::json;

#[derive(Serialize)]
struct MoveReport {
    #[serde(flatten)]
    written: WrittenMove,
    /// These two are None for a move that was not tried.
    win: Option<f64>,
    margin: Option<f64>,
    games: u32,
}

#[derive(Serialize)]
struct Report {
    seat: usize,
    moves: Vec<MoveReport>,
}

pub(super) fn report(record: &Record, games: u32, seed: u64, as_json: bool) -> Outcome<String> {
    let public = record.replay(|_, _| {})?.public;
    let seat = public.to_move;
    if public.phase == Phase::Won {
        return Err(Diagnostic::new(format!("this game is over: seat {} has won", seat.number())));
    }
    let decision = Decision::new(record, seat, seed);
    let ranking = rank_likely(&decision, games);
    let mut untried = decision.legal_moves();
    untried.retain(|&legal| ranking.iter().all(|rated| rated.chosen != legal));
    let moves = ranking.iter().map(|rated| (rated.chosen, Some(rated.chance())));
    let moves = moves.chain(untried.into_iter().map(|chosen| (chosen, None)));
    let moves = moves.map(|(chosen, chance): (_, Option<Chance>)| MoveReport {
        written: WrittenMove::of(chosen, &record.board, &decision.lookup),
        win: chance.map(|chance| rounded(chance.share())),
        margin: chance.map(|chance| rounded(chance.sampling_margin())),
        games: chance.map_or(0, |chance| chance.games),
    });
    if as_json {
        return Ok(json::write(&Report { seat: seat.number(), moves: moves.collect() }));
    }
    let line = |MoveReport { written, win, margin, .. }| match win.zip(margin) {
        Some((win, margin)) => format!("{:5.1}% ±{:4.1}  {}\n", 100.0 * win, 100.0 * margin, json::write(&written)),
        None => format!("{:>12}  {}\n", "not tried", json::write(&written)),
    };
    let lines: String = moves.map(line).collect();
    let games = plural(games as usize, "game");
    Ok(format!("Seat {} is to move.\n\n{lines}\nFrom up to {games} among our bots, with seed {seed}.", seat.number()))
}
