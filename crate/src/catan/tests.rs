mod analysis;
mod benchmarks;
mod catanatron;
mod daily;
mod deals;
mod entry;
mod fitting;
mod games;
mod harbours;
mod layouts;
mod links;
mod migrations;
mod positions;
mod practice;
mod reference_rules;
mod saved_boards;
mod search;
mod session;
mod typos;
mod visit;

use std::rc::Rc;

use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::hex::SIDES;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::bots::opening::DRAFT_NOISE;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::simulation::playout::{wins, with_bots};
use crate::catan::rules::simulation::search::{Batch, Search};
use crate::engine::prelude::*;

/// A connected arrangement of hexes: compact where `wander` is 0, and stringy, with rings, where it is high.
fn random_hexes(seed: u64, count: usize, wander: u32) -> Vec<IVec2> {
    let mut random = Random::new(seed, "hexes", 0);
    let mut hexes = vec![IVec2::ZERO];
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

/// A legal board with every pick made by our bots.
fn drafted(seed: u64, players: usize) -> Board {
    let board = legal_board(seed, players);
    let mut rng = GameRng::of_game(seed, 0);
    let settled = with_bots(&board, |mut playout| std::iter::from_fn(|| playout.pick(DRAFT_NOISE, &mut rng)).collect());
    Board { settled, ..board }
}

fn finished(mut search: Search) -> Search {
    while !search.is_done() {
        let play = |batch: &Batch| wins(&search.board.with_unchecked(batch.pick), search.seed, batch.games.clone());
        let results: Vec<_> = search.round().iter().map(play).collect();
        assert!(search.add_results(&results));
    }
    search
}

fn roadless(spot: Spot) -> Settlement {
    Settlement { spot, road: None }
}

fn spots(board: &Board) -> Vec<Spot> {
    board.settled.iter().map(|pick| pick.spot).collect()
}
