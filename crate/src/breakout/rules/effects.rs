//! The bonuses in force.

use super::kinds::Power;

const OPPOSITES: [[Power; 2]; 2] = [[Power::Slow, Power::Fast], [Power::GoodMagnet, Power::BadMagnet]];

#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub power: Power,
    pub left_ms: u32,
}

/// What a bonus does to the time that its like has left.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    Renews,
    /// As in LBreakoutHD, where ice alone is renewed.
    Adds,
}

/// Oldest first.
#[derive(Clone, Default)]
pub(crate) struct Effects(Vec<Effect>);

impl Effects {
    pub(crate) fn all(&self) -> &[Effect] {
        &self.0
    }

    pub(crate) fn has(&self, power: Power) -> bool {
        self.0.iter().any(|effect| effect.power == power)
    }

    /// It takes the place of its like and of its opposite.
    pub(crate) fn start(&mut self, power: Power, ms: u32, repeat: Repeat) {
        let adds = repeat == Repeat::Adds && power != Power::Frozen;
        let carried_ms = self.0.iter().find(|like| adds && like.power == power).map_or(0, |like| like.left_ms);
        let rivals = OPPOSITES.into_iter().find(|pair| pair.contains(&power)).unwrap_or([power; 2]);
        self.0.retain(|effect| !rivals.contains(&effect.power));
        self.0.push(Effect { power, left_ms: carried_ms.saturating_add(ms) });
    }

    /// Has it in force for at least so long.
    pub(crate) fn hold(&mut self, power: Power, ms: u32) {
        if !self.0.iter().any(|like| like.power == power && like.left_ms > ms) {
            self.start(power, ms, Repeat::Renews);
        }
    }

    pub(crate) fn lengthen(&mut self, ms: u32) {
        self.0.iter_mut().for_each(|effect| effect.left_ms = effect.left_ms.saturating_add(ms));
    }

    pub(crate) fn run_down(&mut self, ms: u32) {
        self.0.iter_mut().for_each(|effect| effect.left_ms = effect.left_ms.saturating_sub(ms));
        self.0.retain(|effect| effect.left_ms > 0);
    }
}
