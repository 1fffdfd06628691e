//! Fits the tactics by simultaneous perturbation. In each game every seat plays with every weight a little above or
//! below its present value, at random, and the weights then move towards the winners'.

use rayon::prelude::*;

use crate::catan::rules::draft::drafter::DRAFT_NOISE;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::weights::Tactics;
use crate::catan::rules::simulation::playout::{Bots, OUR_BOTS, Playout};
use crate::catan::tests::legal_board;
use crate::engine::random::Random;

const BOARDS_IN_A_GENERATION: u64 = 600;
const GAMES_PER_BOARD: u32 = 40;
/// How far a weight is tried from its value, as a logarithm.
const REACH: f64 = 0.35;
const FIRST_STEP: f64 = 20.0;

fn each_weight(tactics: &mut Tactics) -> [&mut i32; 15] {
    let Tactics {
        city,
        settlement,
        card,
        army,
        longest_road,
        road_defence,
        per_pip_gained,
        harbours,
        variety,
        distance_factor,
        behind_factor,
        race_factor,
        card_delay,
        early_purchase,
        monopoly_minimum,
    } = tactics;
    [
        city,
        settlement,
        card,
        army,
        longest_road,
        road_defence,
        per_pip_gained,
        harbours,
        variety,
        distance_factor,
        behind_factor,
        race_factor,
        card_delay,
        early_purchase,
        monopoly_minimum,
    ]
}

/// Multiplies each weight by e to the power of what `exponent` gives for its index.
fn scaled(mut tactics: Tactics, exponent: impl Fn(usize) -> f64) -> Tactics {
    for (index, weight) in each_weight(&mut tactics).into_iter().enumerate() {
        *weight = (f64::from(*weight) * libm::exp(exponent(index))).round() as i32;
    }
    tactics
}

fn winner(playout: &Playout, seats: [&Tactics; 4], rng: &mut GameRng) -> Seat {
    let draft = playout.drafter.complete(DRAFT_NOISE, rng);
    playout.play(&draft, std::array::from_fn(|seat| seats[seat % 4]), rng, |_, _| {}).public.to_move
}

/// Plays games on one board, and returns the signs of each game's winner. Bit `n` says whether weight `n` was raised.
fn winners_signs(bots: &Bots, exponents: &[f64], seed: u64) -> Vec<u64> {
    let mut random = Random::new(seed, "fitting", 0);
    bots.with_playout(&legal_board(seed, 4), |playout| {
        let play_game = |game| {
            // Each sign is up in two seats and down in two, so that chance alone moves no weight.
            let first = random.bits();
            let second = random.bits();
            let mut signs = [first, !first, second, !second];
            random.shuffle(&mut signs);
            let offset = |signs: u64, index: usize| if signs >> index & 1 == 1 { REACH } else { -REACH };
            let seats =
                signs.map(|signs| scaled(bots.weights.tactics, |index| exponents[index] + offset(signs, index)));
            signs[winner(playout, seats.each_ref(), &mut GameRng::of_game(seed, game)).0]
        };
        (0..GAMES_PER_BOARD).map(play_game).collect()
    })
}

pub(super) fn fit(bots: &Bots, generations: u64) -> Tactics {
    let mut exponents = [0.0; 15];
    for generation in 0..generations {
        let boards = (generation * BOARDS_IN_A_GENERATION..(generation + 1) * BOARDS_IN_A_GENERATION).into_par_iter();
        let winners: Vec<_> = boards.flat_map_iter(|seed| winners_signs(bots, &exponents, seed)).collect();
        let step = FIRST_STEP * (1.0 - generation as f64 / generations as f64);
        for (index, exponent) in exponents.iter_mut().enumerate() {
            let raised = winners.iter().filter(|&signs| signs >> index & 1 == 1).count();
            *exponent += step * REACH * (raised as f64 / winners.len() as f64 - 0.5);
        }
    }
    scaled(bots.weights.tactics, |index| exponents[index])
}

/// The share of games that one seat wins against three, on boards that fitting never sees.
pub(super) fn share_won(one: &Tactics, three: &Tactics, boards: u64) -> f64 {
    let wins_on = |seed: u64| {
        OUR_BOTS.with_playout(&legal_board(u64::MAX - seed, 4), |playout| {
            let wins = |&game: &usize| {
                let seats = std::array::from_fn(|seat| if seat == game % 4 { one } else { three });
                winner(playout, seats, &mut GameRng::of_game(seed, game as u32)) == Seat(game % 4)
            };
            (0..20).filter(wins).count()
        })
    };
    (0..boards).into_par_iter().map(wins_on).sum::<usize>() as f64 / (20 * boards) as f64
}
