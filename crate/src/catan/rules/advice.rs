//! Scores starting settlements. `docs/catan.md` gives the method; a score is in hundredths of a pip.

use std::ops::Add;

use serde::Serialize;

use super::analysis::supply;
use super::board::{ANY, Board};
use super::layout::order_by;

const PER_PIP: i32 = 100;
const PER_GOOD: i32 = 150;
const PER_NUMBER: i32 = 40;
/// For a pip of a good that is half as plentiful as the average, or scarcer.
const PER_SCARCE_PIP: i32 = 50;
const PER_PIP_AT_OWN_HARBOUR: i32 = 35;
const PER_PIP_AT_ANY_HARBOUR: i32 = 6;

/// What a player's settlements touch.
/// A set of numbers below 16.
#[derive(Clone, Copy, Default)]
struct SmallSet(u16);

impl SmallSet {
    fn with(self, member: usize) -> Self {
        Self(self.0 | 1 << member)
    }

    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn contains(self, member: usize) -> bool {
        self.0 & 1 << member != 0
    }

    fn len(self) -> i32 {
        self.0.count_ones() as i32
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Stake {
    pips: [i32; 5],
    numbers: SmallSet,
    /// Their kinds.
    harbours: SmallSet,
}

impl Add for Stake {
    type Output = Stake;

    fn add(self, other: Stake) -> Stake {
        let pips = std::array::from_fn(|good| self.pips[good] + other.pips[good]);
        Stake { pips, numbers: self.numbers.union(other.numbers), harbours: self.harbours.union(other.harbours) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Score {
    pub production: i32,
    pub variety: i32,
    pub scarcity: i32,
    pub harbour: i32,
}

impl Score {
    pub(crate) fn total(self) -> i32 {
        self.production + self.variety + self.scarcity + self.harbour
    }
}

pub(crate) struct Adviser<'a> {
    pub board: &'a Board,
    stakes: Vec<Stake>,
    /// By good: what a pip of it gains or loses by its supply.
    scarcity: [i32; 5],
}

impl<'a> Adviser<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        let stake = |spot| Stake {
            pips: board.pips(spot).map(|pips| pips as i32),
            numbers: board.yields(spot).fold(SmallSet::default(), |numbers, (_, number)| numbers.with(number.into())),
            harbours: SmallSet::default(),
        };
        let mut stakes: Vec<_> = (0..board.layout.spots.len()).map(stake).collect();
        for (shore, harbour) in board.layout.coast.iter().zip(&board.harbours) {
            if let Some(harbour) = harbour {
                for spot in shore.spots {
                    stakes[spot].harbours = stakes[spot].harbours.with(harbour.kind());
                }
            }
        }
        let supply = supply(board).map(|pips| pips as i32);
        let all: i32 = supply.iter().sum();
        let scarcity =
            supply.map(|pips| (PER_SCARCE_PIP * all / (5 * pips).max(1) - PER_SCARCE_PIP).min(PER_SCARCE_PIP));
        Self { board, stakes, scarcity }
    }

    pub(crate) fn stake(&self, spots: &[usize]) -> Stake {
        spots.iter().fold(Stake::default(), |stake, &spot| stake + self.stakes[spot])
    }

    pub(crate) fn score(&self, stake: Stake) -> Score {
        let pips: i32 = stake.pips.iter().sum();
        let weighed = |weight: &dyn Fn(usize) -> i32| (0..5).map(|good| stake.pips[good] * weight(good)).sum::<i32>();
        let has_harbour = |kind: usize| i32::from(stake.harbours.contains(kind));
        Score {
            production: PER_PIP * pips,
            variety: PER_GOOD * stake.pips.iter().filter(|&&pips| pips > 0).count() as i32
                + PER_NUMBER * stake.numbers.len(),
            scarcity: weighed(&|good| self.scarcity[good]),
            harbour: PER_PIP_AT_OWN_HARBOUR * weighed(&has_harbour)
                + PER_PIP_AT_ANY_HARBOUR * pips * has_harbour(ANY.kind()),
        }
    }

    pub(crate) fn total_with(&self, stake: Stake, spot: usize) -> i32 {
        self.score(stake + self.stakes[spot]).total()
    }

    /// The best pairs of free spots that may both be settled, best first, ties by the order of the spots.
    pub(crate) fn best_pairs(&self, count: usize) -> Vec<[usize; 2]> {
        // No pair beats the sum of its spots' ceilings, which lets a large board skip nearly all of its pairs.
        let richest = std::array::from_fn(|good| self.stakes.iter().map(|stake| stake.pips[good]).max().unwrap_or(0));
        let ceiling =
            |stake: &Stake| self.score(*stake).total() + self.score(Stake { pips: richest, ..*stake }).harbour;
        let ceilings: Vec<_> = self.stakes.iter().map(ceiling).collect();
        let mut spots = order_by(ceilings.len(), &|spot| (-ceilings[spot]).into());
        spots.retain(|&spot| ceilings[spot] > 0 && self.board.is_free(spot, &self.board.settled));

        let mut best: Vec<(i32, [usize; 2])> = Vec::new();
        for (place, &a) in spots.iter().enumerate() {
            for &b in spots[place + 1..].iter().filter(|&&b| self.board.is_free(b, &[a])) {
                if best.len() == count && ceilings[a] + ceilings[b] < -best[count - 1].0 {
                    break;
                }
                let entry = (-self.total_with(self.stakes[a], b), [a.min(b), a.max(b)]);
                best.insert(best.partition_point(|better| *better < entry), entry);
                best.truncate(count);
            }
        }
        best.into_iter().map(|(_, pair)| pair).collect()
    }
}
