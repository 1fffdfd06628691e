//! A build: the upgrades that a run has taken, and what they add up to.

use super::upgrades::{Family, Upgrade};
use crate::breakout::rules::perks::ActivePerks;

/// In the order in which they were taken. An upgrade that was taken twice is there twice.
#[derive(Clone, Default)]
pub(crate) struct Build(Vec<&'static Upgrade>);

impl FromIterator<&'static Upgrade> for Build {
    fn from_iter<T: IntoIterator<Item = &'static Upgrade>>(upgrades: T) -> Self {
        Self(upgrades.into_iter().collect())
    }
}

impl Build {
    pub(crate) fn upgrades(&self) -> impl Iterator<Item = &'static Upgrade> + Clone {
        self.0.iter().copied()
    }

    pub(crate) fn with(&self, upgrade: &'static Upgrade) -> Self {
        self.upgrades().chain([upgrade]).collect()
    }

    /// Each upgrade once, in the order in which they were first taken.
    pub(crate) fn distinct(&self) -> impl Iterator<Item = &'static Upgrade> {
        let is_first = |&(index, upgrade): &(usize, &Upgrade)| self.0[..index].iter().all(|held| held.id != upgrade.id);
        self.upgrades().enumerate().filter(is_first).map(|(_, upgrade)| upgrade)
    }

    pub(crate) fn times_taken(&self, upgrade: &Upgrade) -> usize {
        self.upgrades().filter(|held| held.id == upgrade.id).count()
    }

    pub(crate) fn can_take(&self, upgrade: &Upgrade) -> bool {
        self.times_taken(upgrade) < upgrade.most
    }

    pub(crate) fn count_of(&self, family: Family) -> usize {
        self.upgrades().filter(|held| held.family == family).count()
    }

    /// How many times the family's bonus has been earned.
    pub(crate) fn pairs_of(&self, family: Family) -> usize {
        if family.pair_bonus().is_empty() { 0 } else { self.count_of(family) / 2 }
    }

    /// The family that gives the build its look: of those with a bonus, the one that has the most upgrades.
    pub(crate) fn leading_family(&self) -> Option<Family> {
        Family::ALL.into_iter().filter(|&family| self.pairs_of(family) > 0).max_by_key(|&family| self.count_of(family))
    }

    pub(crate) fn add_perks_to(&self, perks: &mut ActivePerks) {
        for upgrade in self.upgrades() {
            perks.add(upgrade.perks);
        }
        for family in Family::ALL {
            for _ in 0..self.pairs_of(family) {
                perks.add(family.pair_bonus());
            }
        }
    }
}
