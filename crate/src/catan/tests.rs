mod advice;
mod analysis;
mod benchmarks;
mod bots;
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
mod twist_stars;
mod typos;
mod visit;

use std::rc::Rc;

use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::hex::SIDES;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::draft::drafter::{DRAFT_NOISE, with_drafter};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::simulation::search::{Search, SearchKind, SearchRequest};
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
pub(crate) fn legal_board(seed: u64, players: usize) -> Board {
    let layout = if players > 4 { Layout::large() } else { Layout::base() };
    Board { players, ..Board::dealt(Rc::new(layout), Style::RedsApart, seed).unwrap() }
}

/// Has our bots make every pick that is left.
fn with_whole_draft(board: Board, seed: u64) -> Board {
    let settled = with_drafter(&board, |drafter| drafter.complete(DRAFT_NOISE, &mut GameRng::of_game(seed, 0)));
    Board { settled, ..board }
}

pub(crate) fn drafted(seed: u64, players: usize) -> Board {
    with_whole_draft(legal_board(seed, players), seed)
}

fn finished(board: &Board, seed: u64, kind: SearchKind, games: u32) -> Search {
    Search::new(&SearchRequest { board: board.clone(), seed, kind }, games).finish()
}

fn spots(board: &Board) -> Vec<Spot> {
    board.settled.iter().map(|pick| pick.spot).collect()
}
