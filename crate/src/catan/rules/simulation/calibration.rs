//! Written by `make fit`.

use super::chance::Calibration;

pub(crate) static CALIBRATION: Calibration = Calibration { advised_odds: [1.11, 1.31], taste_games: 340.0 };
