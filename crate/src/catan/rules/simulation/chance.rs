//! A chance to win, and how far it can be trusted.

use super::calibration::Calibration;
use super::fitted::CALIBRATION;
use super::tally::Wins;
use crate::catan::rules::board::Board;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::ids::Seat;

/// The number of standard errors in half of a 95% interval.
pub(crate) const Z: f64 = 1.96;
/// The best of five equal picks is this many standard errors above their chance, on average.
const BEST_OF_FIVE: f64 = 1.16;

/// For each seat, what one of its simulated wins counts for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WinWeights([f64; MOST_SEATS]);

impl WinWeights {
    /// Credits each seat for the picks that it has still to make, as if it then followed the advice. `judged` is the
    /// seat whose last pick on the board the games are to judge.
    pub(crate) fn of(board: &Board, judged: Option<Seat>, calibration: &Calibration) -> Self {
        let mut weights = [1.0; MOST_SEATS];
        for seat in board.seats() {
            let picks = board.turns_of(seat).into_iter().zip(calibration.advised_odds);
            weights[seat] = picks.filter(|&(turn, _)| turn >= board.settled.len()).map(|(_, odds)| odds).product();
        }
        if let Some(seat) = judged {
            weights[seat] *= calibration.judged_odds;
        }
        Self(weights)
    }

    pub(crate) fn chance(&self, wins: Wins, seat: Seat) -> Chance {
        let weighted = |seat: Seat| f64::from(wins[seat]) * self.0[seat];
        let all: f64 = Seat::all(MOST_SEATS).map(weighted).sum();
        Chance::new(if all > 0.0 { weighted(seat) / all } else { 0.0 }, wins.iter().sum())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chance {
    share: f64,
    pub games: u32,
}

/// Converts a share from 0 to 1 into tenths of a percentage point.
pub(crate) fn tenths(share: f64) -> u32 {
    (1000.0 * share).round() as u32
}

/// Half of Wilson's 95% interval, which is sound even with no wins.
fn wilson_margin(share: f64, games: f64) -> f64 {
    Z * (share * (1.0 - share) * games + Z * Z / 4.0).sqrt() / (games + Z * Z)
}

impl Chance {
    pub(crate) fn new(share: f64, games: u32) -> Self {
        Self { share, games }
    }

    pub(crate) fn share(self) -> f64 {
        self.share
    }

    /// The margin for the luck of the games alone.
    pub(crate) fn sampling_margin(self) -> f64 {
        wilson_margin(self.share, self.games.into())
    }

    /// The margin for the luck of the games and for the bots' taste, which no number of games takes away.
    pub(crate) fn margin(self) -> f64 {
        wilson_margin(self.share, 1.0 / (1.0 / f64::from(self.games) + 1.0 / CALIBRATION.taste_games))
    }

    /// The margin of this best pick's lead over another. It allows for the luck that helps a pick to come out best.
    pub(crate) fn margin_of_lead(self, other: Chance) -> f64 {
        let of_difference = (self.margin() * self.margin() + other.margin() * other.margin()).sqrt();
        of_difference + BEST_OF_FIVE * self.sampling_margin() / Z
    }

    pub(crate) fn is_clearly_above(self, other: Chance) -> bool {
        self.share - other.share > self.margin_of_lead(other)
    }
}
