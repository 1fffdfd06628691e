//! The run that a link asks for.

use super::challenge::Rival;
use super::difficulty::Difficulty;
use super::terms::{Source, Stock, Terms};
use super::upgrades::Unlocked;

#[derive(Clone, Copy)]
pub(crate) struct Invitation {
    /// What a drawn run may offer. None for the campaign.
    pub unlocked: Option<Unlocked>,
    /// Any will do, if there is none.
    pub seed: Option<u64>,
    /// Counted from 0.
    pub first_level: usize,
    pub difficulty: Difficulty,
    pub rival: Option<Rival>,
}

impl Invitation {
    pub(crate) fn to(terms: &Terms) -> Self {
        let &Terms { source, seed, first_level, difficulty, rival, .. } = terms;
        let unlocked = if let Source::Drawn(unlocked) = source { Some(unlocked) } else { None };
        Self { unlocked, seed: Some(seed), first_level, difficulty, rival }
    }

    pub(crate) fn source(self) -> Source {
        self.unlocked.map_or(Source::Campaign, Source::Drawn)
    }

    pub(crate) fn terms(self, stock: &Stock) -> Terms {
        let Self { first_level, difficulty, rival, .. } = self;
        let seed = self.seed.unwrap_or(stock.campaign.seed);
        let plain = self.unlocked.map_or_else(|| stock.campaign.clone(), |unlocked| stock.drawn(seed, unlocked));
        Terms { first_level, difficulty, seed, rival, ..plain }
    }

    pub(crate) fn is_for(&self, terms: &Terms) -> bool {
        terms.source == self.source()
            && self.seed.is_none_or(|seed| seed == terms.seed)
            && (self.first_level, self.difficulty, self.rival) == (terms.first_level, terms.difficulty, terms.rival)
    }
}
