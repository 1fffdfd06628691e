//! Written by `make fit`.

use super::calibration::Calibration;

pub(crate) static CALIBRATION: Calibration = Calibration { advised_odds: [1.18, 1.31], taste_games: 355.0 };
