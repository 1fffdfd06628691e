//! Run by `make bench`.

use std::time::Instant;

use rayon::prelude::*;

use super::{drafted, finished, legal_board};
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::simulation::playout::{wins, with_bots};
use crate::catan::rules::simulation::search::{DEFAULT_GAMES, PICKS_SHOWN, Search};

const BOARDS: u64 = 100;

/// Measures games a second on one thread, drafts included.
#[test]
#[ignore = "a benchmark"]
fn whole_games() {
    for players in 2..=6 {
        let boards: Vec<_> = (0..BOARDS).map(|seed| legal_board(seed, players)).collect();
        let start = Instant::now();
        let games: u32 = boards.iter().zip(0..).flat_map(|(board, seed)| wins(board, seed, 0..500)).sum();
        let rate = f64::from(games) / start.elapsed().as_secs_f64();
        println!("{players} seats: {rate:.0} games a second");
        assert!(players != 4 || rate >= 10_000.0);
    }
}

#[test]
#[ignore = "a benchmark"]
fn what_a_game_of_four_holds() {
    const GAMES: u32 = 100;
    let mut counts = [0.0; 7];
    let mut by_seat = [0.0; 4];
    let share = 1.0 / (BOARDS as f64 * f64::from(GAMES));
    for seed in 0..BOARDS {
        with_bots(&legal_board(seed, 4), |playout| {
            for game in 0..GAMES {
                let winner = playout.watch(&mut GameRng::of_game(seed, game), |chosen, _| {
                    let is = [
                        chosen == Move::Roll,
                        matches!(chosen, Move::Road(_)),
                        matches!(chosen, Move::Settle(_)),
                        matches!(chosen, Move::City(_)),
                        chosen == Move::BuyCard,
                        matches!(chosen, Move::Trade { .. }),
                        matches!(chosen, Move::Discard(_)),
                    ];
                    counts.iter_mut().zip(is).for_each(|(count, is)| *count += share * f64::from(u8::from(is)));
                });
                by_seat[winner.unwrap().0] += 100.0 * share;
            }
        });
    }
    println!("rolls, roads, settlements, cities, cards, trades, discards: {counts:.1?}; wins by seat: {by_seat:.1?}");
}

/// Measures the margins in points, over positions from all through the draft.
#[test]
#[ignore = "a benchmark"]
fn margins_of_the_picks_shown() {
    const POSITIONS: usize = 80;
    let margins_at = |seed: u64| {
        let search = finished(Search::new(&drafted(seed, 4).before(seed as usize % 8), seed, None, DEFAULT_GAMES));
        search.ranking().iter().map(|result| 100.0 * result.chance(search.seat).margin()).collect()
    };
    let margins: Vec<Vec<f64>> = (0..POSITIONS as u64).into_par_iter().map(margins_at).collect();
    for rank in 0..PICKS_SHOWN {
        let mut of_rank: Vec<_> = margins.iter().map(|margins| margins[rank]).collect();
        of_rank.sort_by(f64::total_cmp);
        let median = of_rank[POSITIONS / 2];
        let widest = of_rank[POSITIONS - 1];
        let wide = of_rank.iter().filter(|&&margin| margin > 1.5).count();
        println!("pick {}: median ±{median:.2}, widest ±{widest:.2}; {wide} of {POSITIONS} over ±1.5", rank + 1);
    }
}
