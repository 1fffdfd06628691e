//! Really rolls two dice, 64 pairs at a time: bit `i` of six random words makes pair `i`.
//!
//! A die is three bits. Where they make 6 or 7 the pair is thrown away, so the six faces are exactly as likely as
//! each other. Rolls come in blocks that are each seeded by their number, so a run can be cut anywhere between them.

use super::illegal::IllegalAction;
use crate::engine::clock::Budget;
use crate::engine::random::Random;

pub(crate) const DEFAULT_ROLLS: u64 = 10_000;
pub(crate) const MOST_ROLLS: u64 = 1_000_000_000;
const BLOCK: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    pub seed: u64,
    pub wanted: u64,
    pub rolled: u64,
    /// How often each total has come, from 2 to 12.
    counts: [u64; 11],
}

impl Dice {
    /// Rolls the first block at once, which is all of an ordinary run.
    pub(crate) fn start(seed: u64, wanted: u64) -> Result<Self, IllegalAction> {
        if !(1..=MOST_ROLLS).contains(&wanted) {
            return Err(IllegalAction::RollsOutOfRange);
        }
        let mut dice = Self { seed, wanted, rolled: 0, counts: [0; 11] };
        dice.roll(&mut || false);
        Ok(dice)
    }

    pub(crate) fn default_run(seed: u64) -> Self {
        Self::start(seed, DEFAULT_ROLLS).expect("the default is within the limit")
    }

    /// A finished run with known counts. Returns None unless they add up to `wanted`.
    pub(crate) fn finished(seed: u64, wanted: u64, counts: [u64; 11]) -> Option<Self> {
        let rolled = counts.iter().fold(0, |sum: u64, &count| sum.saturating_add(count));
        (rolled == wanted && (1..=MOST_ROLLS).contains(&wanted)).then_some(Self { seed, wanted, rolled, counts })
    }

    /// How often each total from 2 to 12 has come.
    pub(crate) fn counts(&self) -> [u64; 11] {
        self.counts
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rolled == self.wanted
    }

    pub(crate) fn count(&self, total: u8) -> u64 {
        self.counts[usize::from(total) - 2]
    }

    /// Rolls a block, and more while there is time.
    pub(crate) fn roll(&mut self, budget: Budget) {
        while !self.is_done() {
            let rolls = BLOCK.min(self.wanted - self.rolled);
            roll_block(Random::new(self.seed, "dice", self.rolled / BLOCK), rolls, &mut self.counts);
            self.rolled += rolls;
            if !budget() {
                break;
            }
        }
    }
}

fn roll_block(mut random: Random, mut rolls: u64, counts: &mut [u64; 11]) {
    let mut block = [0; 11];
    while rolls > 0 {
        let a = [random.bits(), random.bits(), random.bits()];
        let b = [random.bits(), random.bits(), random.bits()];
        let mut pairs = fair_pairs(a, b);
        // The last word may hold more pairs than are wanted, so its lowest are dropped.
        while u64::from(pairs.count_ones()) > rolls {
            pairs &= pairs - 1;
        }
        rolls -= u64::from(pairs.count_ones());
        tally(a, b, pairs, &mut block);
    }
    counts.iter_mut().zip(block).for_each(|(count, more)| *count += u64::from(more));
}

/// The lanes in which both dice show 0 to 5. A die's words are its ones, twos and fours.
#[inline]
fn fair_pairs(a: [u64; 3], b: [u64; 3]) -> u64 {
    !(a[1] & a[2] | b[1] & b[2])
}

/// Adds the dice in every lane at once, as a circuit would, and counts the lanes with each sum.
#[inline]
fn tally(a: [u64; 3], b: [u64; 3], pairs: u64, counts: &mut [u32; 11]) {
    let ones = a[0] ^ b[0];
    let carry = a[0] & b[0];
    let twos = a[1] ^ b[1] ^ carry;
    let carry = a[1] & b[1] | carry & (a[1] ^ b[1]);
    let fours = a[2] ^ b[2] ^ carry;
    let eights = a[2] & b[2] | carry & (a[2] ^ b[2]);
    let high = [pairs & !(fours | eights), pairs & fours, pairs & eights];
    let low = [!(twos | ones), ones & !twos, twos & !ones, twos & ones];
    for (sum, count) in counts.iter_mut().enumerate() {
        *count += (high[sum / 4] & low[sum % 4]).count_ones();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;

    #[test]
    fn each_of_the_64_bit_patterns_is_one_pair_of_faces_or_is_thrown_away() {
        let word = |bit: u32| (0..64).map(|lane: u64| (lane >> bit & 1) << lane).sum::<u64>();
        let a = [0, 1, 2].map(word);
        let b = [3, 4, 5].map(word);
        let mut counts = [0; 11];
        tally(a, b, fair_pairs(a, b), &mut counts);
        assert_eq!(counts, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn golden_seed_7() {
        assert_eq!(
            Dice::start(7, 10_000).unwrap().counts,
            [290, 548, 846, 1098, 1364, 1704, 1399, 1127, 781, 577, 266]
        );
        let mut long = Dice::start(7, 3_000_000).unwrap();
        long.roll(&mut || true);
        assert_eq!(long.counts, [83225, 166539, 249374, 333849, 415008, 500184, 417927, 333780, 250259, 166569, 83286]);
    }

    #[test]
    fn no_rolls_and_too_many_are_refused() {
        assert_eq!(
            [0, MOST_ROLLS + 1].map(|wanted| Dice::start(1, wanted).unwrap_err()),
            [IllegalAction::RollsOutOfRange; 2]
        );
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn exactly_the_rolls_asked_for_however_they_are_sliced(seed: u64, wanted in prop_oneof![1..200u64, 1..4 * BLOCK]) {
            let mut whole = Dice::start(seed, wanted).unwrap();
            let mut sliced = whole.clone();
            whole.roll(&mut || true);
            while !sliced.is_done() {
                sliced.roll(&mut || false);
            }
            prop_assert_eq!(whole.counts.iter().sum::<u64>(), wanted);
            prop_assert_eq!(whole, sliced);
        }
    }
}
