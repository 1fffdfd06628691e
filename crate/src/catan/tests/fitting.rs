//! `make fit`: finds the weights by self-play, and writes `rules/score/fitted.rs`.
//!
//! In each game every seat plays with every weight a little above or below its present value, at random. The weights
//! then move towards the winners'. It starts from a plain guess, and gives the same result on any number of cores.

use rayon::prelude::*;

use super::legal_board;
use crate::catan::rules::board::Board;
use crate::catan::rules::bots::opening::BotConfig;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::{ScoreWeights, Tactics, Weights};
use crate::catan::rules::simulation::playout::Playout;
use crate::engine::random::Random;

const GENERATIONS: u64 = 200;
const BOARDS: u64 = 2000;
const GAMES_PER_BOARD: u64 = 30;
/// How far a weight is tried from its value, as a logarithm. The weights for pips matter far more than the others.
const REACH: f64 = 0.35;
const PIP_REACH: f64 = 0.12;
const FIRST_STEP: f64 = 20.0;

fn guess() -> Weights {
    let score = ScoreWeights {
        per_pip: [100; 5],
        per_good: [150; 5],
        per_number: 40,
        per_scarce_pip: 30,
        per_road_pair: 20,
        per_city_pair: 20,
        per_spare_pip: 15,
        per_pip_at_own_harbour: 35,
        per_pip_at_any_harbour: 6,
    };
    let tactics = Tactics {
        city: 1000,
        settlement: 1000,
        card: 450,
        army: 250,
        longest_road: 1200,
        road_defence: 300,
        per_pip_gained: 150,
        harbours: 100,
        variety: 100,
        distance_factor: 75,
        card_delay: 200,
        early_purchase: 70,
        leader_bias: 50,
        monopoly_minimum: 50,
    };
    Weights { score, cities_and_cards: tactics.clone(), roads_and_settlements: tactics.clone(), harbour: tactics }
}

/// Lists every weight, with the five for pips first.
fn each_weight(Weights { score, cities_and_cards, roads_and_settlements, harbour }: &mut Weights) -> Vec<&mut i32> {
    let ScoreWeights {
        per_pip,
        per_good,
        per_number,
        per_scarce_pip,
        per_road_pair,
        per_city_pair,
        per_spare_pip,
        per_pip_at_own_harbour,
        per_pip_at_any_harbour,
    } = score;
    let mut all: Vec<_> = per_pip.iter_mut().chain(per_good).collect();
    all.extend([per_number, per_scarce_pip, per_road_pair, per_city_pair, per_spare_pip]);
    all.extend([per_pip_at_own_harbour, per_pip_at_any_harbour]);
    for tactics in [cities_and_cards, roads_and_settlements, harbour] {
        let Tactics { city, settlement, card, army, longest_road, road_defence, per_pip_gained, .. } = tactics;
        all.extend([city, settlement, card, army, longest_road, road_defence, per_pip_gained]);
        let Tactics {
            harbours,
            variety,
            distance_factor,
            card_delay,
            early_purchase,
            leader_bias,
            monopoly_minimum,
            ..
        } = tactics;
        all.extend([harbours, variety, distance_factor, card_delay, early_purchase, leader_bias, monopoly_minimum]);
    }
    all
}

fn reach(index: usize) -> f64 {
    if index < 5 { PIP_REACH } else { REACH }
}

/// Bit `n` of `signs` says whether weight `n` is tried above its value. Without signs, each weight has its value.
fn weights_near(logarithms: &[f64], signs: Option<u64>) -> Weights {
    let mut weights = guess();
    for (index, weight) in each_weight(&mut weights).into_iter().enumerate() {
        let offset = signs.map_or(0.0, |signs| if signs >> index & 1 == 1 { reach(index) } else { -reach(index) });
        *weight = libm::exp(logarithms[index] + offset).round() as i32;
    }
    weights
}

fn winner(board: &Board, lookup: &BoardLookup, seats: [&Weights; 4], rng: &mut GameRng) -> Seat {
    let configs = seats.map(|weights| BotConfig::new(Scorer::with_weights(board, &weights.score), weights));
    Playout::new(board, lookup, std::array::from_fn(|seat| &configs[seat % 4])).winner(rng)
}

/// Plays games on one board, and returns the signs of each game's winner.
fn play_board(logarithms: &[f64], seed: u64) -> Vec<u64> {
    let board = legal_board(seed, 4);
    let lookup = BoardLookup::of(&board);
    let mut random = Random::new(seed, "fitting", 0);
    let play_game = |game| {
        // Each sign is up in two seats and down in two, so that chance alone moves no weight.
        let first = random.bits();
        let second = random.bits();
        let mut signs = [first, !first, second, !second];
        random.shuffle(&mut signs);
        let seats = signs.map(|signs| weights_near(logarithms, Some(signs)));
        signs[winner(&board, &lookup, seats.each_ref(), &mut GameRng::of_game(seed, game as u32)).0]
    };
    (0..GAMES_PER_BOARD).map(play_game).collect()
}

/// The share of games that one seat wins against three, on boards that fitting never sees.
fn share_won(one: &Weights, three: &Weights, boards: u64) -> f64 {
    let wins_on = |seed: u64| {
        let board = legal_board(u64::MAX - seed, 4);
        let lookup = BoardLookup::of(&board);
        let wins = |&game: &usize| {
            let seats = std::array::from_fn(|seat| if seat == game % 4 { one } else { three });
            winner(&board, &lookup, seats, &mut GameRng::of_game(seed, game as u32)) == Seat(game % 4)
        };
        (0..20).filter(wins).count()
    };
    (0..boards).into_par_iter().map(wins_on).sum::<usize>() as f64 / (20 * boards) as f64
}

#[test]
#[ignore = "`make fit` runs it"]
fn fit_the_weights() {
    let mut logarithms: Vec<_> =
        each_weight(&mut guess()).into_iter().map(|weight| libm::log((*weight).into())).collect();
    for generation in 0..GENERATIONS {
        let boards = (generation * BOARDS..(generation + 1) * BOARDS).into_par_iter();
        let winners: Vec<_> = boards.flat_map_iter(|seed| play_board(&logarithms, seed)).collect();
        let step = FIRST_STEP * (1.0 - generation as f64 / GENERATIONS as f64);
        for (index, logarithm) in logarithms.iter_mut().enumerate() {
            let above = winners.iter().filter(|&signs| signs >> index & 1 == 1).count();
            *logarithm += step * reach(index) * (above as f64 / winners.len() as f64 - 0.5);
        }
        // The 17 weights of the score are rescaled so that the mean pip is worth 100, which keeps the score in pips.
        let excess = libm::log(logarithms[..5].iter().map(|&pip| libm::exp(pip)).sum::<f64>() / 500.0);
        logarithms[..17].iter_mut().for_each(|logarithm| *logarithm -= excess);
    }
    let fitted = weights_near(&logarithms, None);
    for (name, three) in [("the plain guess", &guess()), ("the weights before", &FITTED)] {
        println!("against three bots with {name}, one with these wins {:.1}%", 100.0 * share_won(&fitted, three, 5000));
    }
    let heading = "//! Written by `make fit`.\n\nuse super::weights::{ScoreWeights, Tactics, Weights};\n\n";
    let source = format!("{heading}pub(crate) static FITTED: Weights = {fitted:#?};\n");
    std::fs::write("crate/src/catan/rules/score/fitted.rs", source).unwrap();
}

#[test]
fn the_fitted_weights_beat_the_guess_that_they_started_from() {
    assert!(share_won(&FITTED, &guess(), 200) > 0.26);
}
