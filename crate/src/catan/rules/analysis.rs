//! What the dice produced at each spot, beside what the odds promise.

use super::board::Board;
use super::board::face::{GOODS, Resource, pips_of};
use super::dice::Dice;
use super::ids::{Good, Spot, indexed_by};
use crate::catan::rules::ranking::sort_best_first;

/// A spot stands out when its total is this many standard deviations above the mean of all spots.
const STANDOUT_DEVIATIONS: f64 = 1.25;

pub(crate) struct SpotYield {
    /// The cards of each good that the dice have paid.
    pub counts: [u64; 5],
    pub pips: [u32; 5],
    pub stands_out: bool,
}

indexed_by!(Spot => SpotYield);

impl SpotYield {
    /// The cards of one good or, given None, of all goods.
    pub(crate) fn cards(&self, good: Option<Good>) -> u64 {
        good.map_or(self.counts.iter().sum(), |good| self.counts[good])
    }

    /// Like `cards`, for a command that may name the desert.
    pub(crate) fn cards_of(&self, resource: Resource) -> u64 {
        resource.good().map_or(0, |good| self.counts[good])
    }

    pub(crate) fn total_pips(&self) -> u32 {
        self.pips.iter().sum()
    }
}

pub(crate) struct Analysis {
    pub spots: Vec<SpotYield>,
    /// For each good, `most` has every spot that ties for the most cards, and `best` every spot that ties for the most
    /// pips.
    pub most: [Vec<Spot>; 5],
    pub best: [Vec<Spot>; 5],
    /// The spots by total, highest first.
    pub ranking: Vec<Spot>,
}

impl Analysis {
    pub(crate) fn of(board: &Board, dice: &Dice) -> Self {
        let spot_yield = |spot: Spot| {
            let mut counts = [0; 5];
            for (good, number) in board.yields(spot) {
                counts[good] += dice.count(number);
            }
            SpotYield { counts, pips: board.pips(spot), stands_out: false }
        };
        let mut spots: Vec<_> = board.layout.all_spots().map(spot_yield).collect();
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            spots.iter().map(|spot| value(spot.cards(None) as f64)).sum::<f64>() / spots.len() as f64
        };
        let mean = mean_of(&|total| total);
        let threshold = mean + STANDOUT_DEVIATIONS * mean_of(&|total| (total - mean) * (total - mean)).sqrt();
        spots.iter_mut().for_each(|spot| spot.stands_out = spot.cards(None) as f64 > threshold);

        let leaders = |value: &dyn Fn(&SpotYield) -> u64| {
            let top = spots.iter().map(value).max().filter(|&top| top > 0);
            board.layout.all_spots().filter(|&spot| Some(value(&spots[spot])) == top).collect()
        };
        let mut ranking: Vec<_> = board.layout.all_spots().collect();
        sort_best_first(&mut ranking, |&spot| spots[spot].cards(None) as i64);
        Self {
            most: GOODS.map(|good| leaders(&|spot| spot.counts[good])),
            best: GOODS.map(|good| leaders(&|spot| spot.pips[good].into())),
            ranking,
            spots,
        }
    }

    /// Ranks count from 1, and spots with the same total share one.
    pub(crate) fn rank(&self, spot: Spot) -> usize {
        1 + self.ranking.partition_point(|&other| self.spots[other].cards(None) > self.spots[spot].cards(None))
    }
}

/// The cards that each total of the dice pays to `spots`, of one good or of all.
fn payouts(board: &Board, spots: &[Spot], good: Option<Good>) -> [usize; 13] {
    let mut cards = [0; 13];
    for (paid, number) in spots.iter().flat_map(|&spot| board.yields(spot)) {
        cards[usize::from(number)] += usize::from(good.is_none_or(|good| good == paid));
    }
    cards
}

/// Half the width of a count's 95% interval. Two tiles with one number pay together, which widens it.
pub(crate) fn margin(board: &Board, spot: Spot, good: Option<Good>, rolls: u64) -> u64 {
    let cards = payouts(board, &[spot], good);
    let moment = |power| {
        (2..=12).map(|total| f64::from(pips_of(total)) * cards[usize::from(total)].pow(power) as f64).sum::<f64>()
            / 36.0
    };
    (1.96 * (rolls as f64 * (moment(2) - moment(1) * moment(1))).sqrt()).round() as u64
}

/// The exact chance of each number of cards that `spots` collect in so many rolls.
pub(crate) fn spread(board: &Board, spots: &[Spot], rolls: usize) -> Vec<f64> {
    let cards = payouts(board, spots, None);
    let mut chances = vec![1.0];
    for _ in 0..rolls {
        let mut next = vec![0.0; chances.len() + 3 * spots.len()];
        for total in 2..=12 {
            let paid = cards[usize::from(total)];
            let odds = f64::from(pips_of(total)) / 36.0;
            next[paid..].iter_mut().zip(&chances).for_each(|(next, chance)| *next += chance * odds);
        }
        chances = next;
    }
    chances
}

/// The smallest number of cards for which the chance of that many or fewer reaches `share`.
pub(crate) fn quantile(chances: &[f64], share: f64) -> usize {
    let mut below = 0.0;
    chances
        .iter()
        .position(|chance| {
            below += chance;
            below >= share
        })
        .unwrap_or(chances.len() - 1)
}

/// Each good's pips over the whole board.
pub(crate) fn supply(board: &Board) -> [u32; 5] {
    GOODS.map(|good| board.faces.iter().filter(|face| face.good() == Some(good)).map(|face| pips_of(face.number)).sum())
}
