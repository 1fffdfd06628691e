//! The timed bonuses that are active.

use crate::breakout::rules::levels::kinds::Bonus;

const OPPOSITES: [[Bonus; 2]; 2] = [[Bonus::Slow, Bonus::Fast], [Bonus::GoodMagnet, Bonus::BadMagnet]];

#[derive(Clone, Copy)]
pub(crate) struct ActiveBonus {
    pub bonus: Bonus,
    pub left_ms: u32,
}

/// What happens to a bonus's remaining time when it is caught again.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stacking {
    Renews,
    /// The times add up as in LBreakoutHD, except those of `Bonus::Frozen`.
    Adds,
}

/// The active bonuses, oldest first.
#[derive(Clone, Default)]
pub(crate) struct ActiveBonuses(Vec<ActiveBonus>);

impl ActiveBonuses {
    pub(crate) fn all(&self) -> &[ActiveBonus] {
        &self.0
    }

    pub(crate) fn has(&self, bonus: Bonus) -> bool {
        self.0.iter().any(|active| active.bonus == bonus)
    }

    /// Starts a bonus, and ends its opposite if that is active.
    pub(crate) fn start(&mut self, bonus: Bonus, ms: u32, stacking: Stacking) {
        let adds = stacking == Stacking::Adds && bonus != Bonus::Frozen;
        let carried_ms = self.0.iter().find(|active| adds && active.bonus == bonus).map_or(0, |active| active.left_ms);
        let replaced = OPPOSITES.into_iter().find(|pair| pair.contains(&bonus)).unwrap_or([bonus; 2]);
        self.0.retain(|active| !replaced.contains(&active.bonus));
        self.0.push(ActiveBonus { bonus, left_ms: carried_ms.saturating_add(ms) });
    }

    /// Starts or renews a bonus, unless it has more than `ms` left.
    pub(crate) fn keep_active_for(&mut self, bonus: Bonus, ms: u32) {
        if !self.0.iter().any(|active| active.bonus == bonus && active.left_ms > ms) {
            self.start(bonus, ms, Stacking::Renews);
        }
    }

    pub(crate) fn lengthen(&mut self, ms: u32) {
        for active in &mut self.0 {
            active.left_ms = active.left_ms.saturating_add(ms);
        }
    }

    pub(crate) fn count_down(&mut self, ms: u32) {
        for active in &mut self.0 {
            active.left_ms = active.left_ms.saturating_sub(ms);
        }
        self.0.retain(|active| active.left_ms > 0);
    }
}
