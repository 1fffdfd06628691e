//! The bonuses in force.

use super::kinds::Power;

const OPPOSITES: [[Power; 2]; 2] = [[Power::Slow, Power::Fast], [Power::GoodMagnet, Power::BadMagnet]];

#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub power: Power,
    pub left_ms: u32,
}

/// Oldest first.
#[derive(Default)]
pub(crate) struct Effects(Vec<Effect>);

impl Effects {
    pub(crate) fn all(&self) -> &[Effect] {
        &self.0
    }

    pub(crate) fn has(&self, power: Power) -> bool {
        self.0.iter().any(|effect| effect.power == power)
    }

    /// It takes the place of its like and of its opposite.
    pub(crate) fn start(&mut self, power: Power) {
        let rivals = OPPOSITES.into_iter().find(|pair| pair.contains(&power)).unwrap_or([power; 2]);
        self.0.retain(|effect| !rivals.contains(&effect.power));
        self.0.push(Effect { power, left_ms: power.seconds() * 1000 });
    }

    pub(crate) fn lengthen(&mut self, ms: u32) {
        self.0.iter_mut().for_each(|effect| effect.left_ms += ms);
    }

    pub(crate) fn run_down(&mut self, ms: u32) {
        self.0.iter_mut().for_each(|effect| effect.left_ms = effect.left_ms.saturating_sub(ms));
        self.0.retain(|effect| effect.left_ms > 0);
    }
}
