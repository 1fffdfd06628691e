//! Fits the quick score and the openings' weights to who wins, by conditional logistic regression: a seat's odds are
//! taken to be e to the power of its opening's value. That value is linear in the weights, so what one weight alone
//! gives is that weight's feature.

use std::ops::Range;

use rayon::prelude::*;

use crate::catan::rules::board::Settlement;
use crate::catan::rules::draft::openings::OpeningRater;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::{OpeningWeights, ScoreWeights, Weights};
use crate::catan::rules::simulation::playout::Bots;
use crate::catan::tests::legal_board;

const DRAFTS_PER_BOARD: u32 = 4;
const GAMES_PER_DRAFT: u32 = 40;
/// The drafts are far noisier than usual, so that poorer openings are seen too.
const NOISE: u32 = 700;
const SWEEPS: usize = 150;
/// A weight is set to this to read its feature, so that rounding loses little.
const PROBE: i32 = 1000;

/// Lists every weight, with the five for pips first.
fn each_weight(Weights { score, opening, .. }: &mut Weights) -> Vec<&mut i32> {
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
    let OpeningWeights { per_card, road_in_hand, card_in_hand, per_shared_pip, per_lone_pip, per_pip_of_room } =
        opening;
    let mut all: Vec<_> = per_pip.iter_mut().chain(per_good).chain(per_card).collect();
    all.extend([per_number, per_scarce_pip, per_road_pair, per_city_pair, per_spare_pip]);
    all.extend([per_pip_at_own_harbour, per_pip_at_any_harbour]);
    all.extend([road_in_hand, card_in_hand, per_shared_pip, per_lone_pip, per_pip_of_room]);
    all
}

fn with_values(mut weights: Weights, value: impl Fn(usize) -> i32) -> Weights {
    each_weight(&mut weights).into_iter().enumerate().for_each(|(index, weight)| *weight = value(index));
    weights
}

/// One draft of four seats.
struct Sample {
    /// For each weight, its feature for each seat. Four more stand for the seats' places in the order of play.
    features: Vec<[f64; 4]>,
    wins: [f64; 4],
    /// Each seat's value under the coefficients so far.
    values: [f64; 4],
}

fn values_in(rater: &OpeningRater, draft: &[Settlement]) -> [f64; 4] {
    let free = draft.iter().fold(rater.lookup.all_spots, |free, pick| free - rater.lookup.spots[pick.spot].around);
    std::array::from_fn(|seat| {
        let spots = rater.scorer.board.turns_of(Seat(seat)).map(|turn| draft[turn].spot);
        f64::from(
            rater.pair_value(spots) + rater.position_value(spots, draft.iter().map(|pick| pick.spot).collect(), free),
        ) / f64::from(PROBE)
    })
}

fn samples_on(bots: &Bots, probes: &[Weights], seed: u64) -> Vec<Sample> {
    let board = legal_board(seed, 4);
    let lookup = &BoardLookup::of(&board);
    let scorers: Vec<_> = probes.iter().map(|probe| Scorer::with_weights(&board, &probe.score)).collect();
    bots.with_playout(&board, |playout| {
        let sample = |number| {
            let rng = &mut GameRng::of_game(seed, number);
            let draft = playout.drafter.complete(NOISE, rng);
            let mut wins = [0.0; 4];
            for _ in 0..GAMES_PER_DRAFT {
                wins[playout.play(&draft, [&bots.weights.tactics; MOST_SEATS], rng, |_, _| {}).public.to_move.0] += 1.0;
            }
            let raters = scorers.iter().zip(probes).map(|(scorer, probe)| OpeningRater {
                scorer,
                lookup,
                weights: &probe.opening,
            });
            let places = (0..4).map(|place| std::array::from_fn(|seat| f64::from(seat == place)));
            Sample {
                features: raters.map(|rater| values_in(&rater, &draft)).chain(places).collect(),
                wins,
                values: [0.0; 4],
            }
        };
        (0..DRAFTS_PER_BOARD).map(sample).collect()
    })
}

/// The step of Newton's method for one coefficient, while the others stay.
fn newton_step(samples: &[Sample], index: usize) -> f64 {
    let mut slope = 0.0;
    let mut curvature = 0.0;
    for Sample { features, wins, values } in samples {
        let odds = values.map(libm::exp);
        let total: f64 = odds.iter().sum();
        let feature = features[index];
        let mean = (0..4).map(|seat| odds[seat] * feature[seat]).sum::<f64>() / total;
        for seat in 0..4 {
            let deviation = feature[seat] - mean;
            slope += wins[seat] * deviation;
            curvature += f64::from(GAMES_PER_DRAFT) * odds[seat] / total * deviation * deviation;
        }
    }
    slope / curvature
}

/// No weight is let below zero, as `Scorer::best_pairs` counts on that.
pub(super) fn fit(bots: &Bots, boards: Range<u64>) -> Weights {
    let count = each_weight(&mut bots.weights.clone()).len();
    let probe = |probed| with_values(bots.weights.clone(), |index| if index == probed { PROBE } else { 0 });
    let probes: Vec<_> = (0..count).map(probe).collect();
    let mut samples: Vec<_> = boards.into_par_iter().flat_map_iter(|seed| samples_on(bots, &probes, seed)).collect();
    let mut coefficients = vec![0.0; count + 4];
    for _ in 0..SWEEPS {
        for (index, coefficient) in coefficients.iter_mut().enumerate() {
            let step = newton_step(&samples, index).max(-*coefficient);
            *coefficient += step;
            for Sample { features, values, .. } in &mut samples {
                values.iter_mut().zip(features[index]).for_each(|(value, feature)| *value += step * feature);
            }
        }
    }
    // The mean pip is worth 100, which keeps the score in pips.
    let per_pip = coefficients[..5].iter().sum::<f64>() / 5.0;
    with_values(bots.weights.clone(), |index| (100.0 * coefficients[index] / per_pip).round() as i32)
}
