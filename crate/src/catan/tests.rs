mod advice;
mod benchmarks;
mod daily;
mod deals;
mod entering;
mod fitting;
mod games;
mod keeping;
mod positions;
mod practising;
mod reading;
mod searching;
mod slips;
mod table;
mod umpire;
mod visit;

use std::rc::Rc;

use super::rules::board::{Board, Settlement};
use super::rules::bots::opening::WHIM;
use super::rules::dealer::Style;
use super::rules::game::luck::Luck;
use super::rules::hex::SIDES;
use super::rules::layout::Layout;
use super::rules::playout::{wins, with_bots};
use super::rules::search::{Search, Trial};
use crate::engine::prelude::*;

/// A connected arrangement of hexes: compact where `wander` is 0, and stringy, with rings, where it is high.
fn random_hexes(seed: u64, count: usize, wander: u32) -> Vec<IVec2> {
    let (mut random, mut hexes) = (Random::new(seed, "hexes", 0), vec![IVec2::ZERO]);
    while hexes.len() < count {
        let hex = random.pick(&hexes) + random.pick(&SIDES);
        let touching = SIDES.iter().filter(|&&side| hexes.contains(&(hex + side))).count();
        let is_wanted =
            if wander == 0 { touching >= 2 || hexes.len() == 1 } else { touching == 1 || random.below(wander) == 0 };
        let is_chained =
            |side: usize| hexes.contains(&(hex + SIDES[side])) && hexes.contains(&(hex + SIDES[(side + 1) % 6]));
        if !hexes.contains(&hex) && is_wanted && (wander > 0 || hexes.len() == 1 || (0..6).any(is_chained)) {
            hexes.push(hex);
        }
    }
    hexes
}

fn random_layout(seed: u64, count: usize, wander: u32) -> Layout {
    Layout::of_hexes(&random_hexes(seed, count, wander)).unwrap()
}

/// The official board for so many seats, with 6 and 8 apart.
fn legal_board(seed: u64, players: usize) -> Board {
    let layout = if players > 4 { Layout::large() } else { Layout::base() };
    Board { players, ..Board::dealt(Rc::new(layout), Style::RedsApart, seed).unwrap() }
}

/// With every pick made by our bots.
fn drafted(seed: u64, players: usize) -> Board {
    let (board, mut luck) = (legal_board(seed, players), Luck::of_game(seed, 0));
    let settled = with_bots(&board, |mut playout| std::iter::from_fn(|| playout.pick(WHIM, &mut luck)).collect());
    Board { settled, ..board }
}

fn finished(mut search: Search) -> Search {
    while !search.is_done() {
        let play = |trial: &Trial| wins(&search.board.with(trial.pick), search.seed, trial.games.clone());
        let results: Vec<_> = search.round().iter().map(play).collect();
        assert!(search.take(&results));
    }
    search
}

fn roadless(spot: usize) -> Settlement {
    Settlement { spot, road: None }
}

fn spots(board: &Board) -> Vec<usize> {
    board.settled.iter().map(|pick| pick.spot).collect()
}
