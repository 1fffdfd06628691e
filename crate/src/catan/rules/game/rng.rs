//! The random numbers of one game: its dice, and the draws of cards and of the bots' choices.

use crate::engine::random::Random;

/// The dice have a stream to themselves, so that games which open differently still roll alike.
pub(crate) struct GameRng {
    dice: Random,
    draws: Random,
}

/// Like `Random::below`, but without the 128-bit product, which is slow in wasm.
fn below(random: &mut Random, bound: u32) -> u32 {
    (((random.bits() >> 32) * u64::from(bound)) >> 32) as u32
}

impl GameRng {
    pub(crate) fn of_game(seed: u64, game: u32) -> Self {
        Self { dice: Random::new(seed, "game dice", game.into()), draws: Random::new(seed, "game draws", game.into()) }
    }

    pub(crate) fn roll(&mut self) -> u8 {
        let both = below(&mut self.dice, 36);
        (2 + both / 6 + both % 6) as u8
    }

    /// Draws an index below `count`.
    pub(crate) fn draw(&mut self, count: u32) -> u32 {
        below(&mut self.draws, count)
    }
}
