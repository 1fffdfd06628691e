//! `make fit`: finds the weights and the calibration by self-play, and writes them into the source.
//!
//! It starts from a plain guess, and gives the same result on any number of cores.

mod calibration;
mod openings;
mod tactics;

use std::fmt::Debug;

use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::weights::{OpeningWeights, ScoreWeights, Tactics, Weights};
use crate::catan::rules::simulation::calibration::Calibration;
use crate::catan::rules::simulation::playout::{Bots, OUR_BOTS};

fn guess() -> Weights {
    Weights {
        score: ScoreWeights {
            per_pip: [100; 5],
            per_good: [150; 5],
            per_number: 40,
            per_scarce_pip: 30,
            per_road_pair: 20,
            per_city_pair: 20,
            per_spare_pip: 15,
            per_pip_at_own_harbour: 35,
            per_pip_at_any_harbour: 6,
        },
        opening: OpeningWeights {
            per_card: [20; 5],
            road_in_hand: 20,
            card_in_hand: 20,
            per_shared_pip: 10,
            per_lone_pip: 10,
            per_pip_of_room: 10,
        },
        tactics: Tactics {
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
            behind_factor: 60,
            race_factor: 120,
            card_delay: 200,
            early_purchase: 70,
            monopoly_minimum: 50,
        },
    }
}

/// `effort` scales the number of games, of which 100 is about four million.
fn fit(effort: u64) -> Weights {
    // Each step plays with what the one before it found.
    let mut weights = openings::fit(&Bots { weights: &guess(), ..OUR_BOTS }, 0..15 * effort);
    weights.tactics = tactics::fit(&Bots { weights: &weights, ..OUR_BOTS }, effort);
    openings::fit(&Bots { weights: &weights, ..OUR_BOTS }, 15 * effort..100 * effort)
}

fn write_source(path: &str, imports: &str, declaration: &str, value: &impl Debug) {
    let source =
        format!("//! Written by `make fit`.\n\nuse {imports};\n\npub(crate) static {declaration} = {value:#?};\n");
    std::fs::write(format!("crate/src/catan/rules/{path}"), source).unwrap();
}

fn write_calibration(calibration: &Calibration) {
    write_source("simulation/fitted.rs", "super::calibration::Calibration", "CALIBRATION: Calibration", calibration);
}

#[test]
#[ignore = "`make fit` runs it"]
fn fit_the_weights() {
    let fitted = fit(100);
    let share = tactics::share_won(&fitted.tactics, &guess().tactics, 5000);
    println!("against three bots with the guessed tactics, one with these wins {:.1}%", 100.0 * share);
    let imports = "super::weights::{OpeningWeights, ScoreWeights, Tactics, Weights}";
    write_source("score/fitted.rs", imports, "FITTED: Weights", &fitted);
    // The next step's searches must not depend on an earlier fit.
    write_calibration(&Calibration { advised_odds: [1.0; 2], judged_odds: 1.0, taste_games: 1000.0 });
}

#[test]
#[ignore = "`make fit` runs it, once the new weights are compiled in"]
fn fit_the_calibration() {
    let others = [Weights { tactics: guess().tactics, ..FITTED.clone() }, fit(10)];
    write_calibration(&calibration::measure(&others.each_ref().map(|weights| Bots { weights, ..OUR_BOTS })));
}

#[test]
fn the_fitted_tactics_beat_the_guess_that_they_started_from() {
    assert!(tactics::share_won(&FITTED.tactics, &guess().tactics, 200) > 0.26);
}
