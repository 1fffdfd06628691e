//! Written by `make fit`.

use super::calibration::Calibration;

pub(crate) static CALIBRATION: Calibration =
    Calibration { advised_odds: [1.13, 1.25], judged_odds: 0.93, taste_games: 355.0 };
