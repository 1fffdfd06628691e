//! The list of games. A wasm module is built with one of them.

use crate::engine::game::Game;

/// Something to do with each game, whatever its type.
pub(crate) trait Visitor {
    fn visit<G: Game>(&mut self);
}

pub(crate) fn each_game(visitor: &mut impl Visitor) {
    #[cfg(feature = "targets")]
    visitor.visit::<crate::targets::Targets>();
    #[cfg(feature = "breakout")]
    visitor.visit::<crate::breakout::Breakout>();
    #[cfg(feature = "catan")]
    visitor.visit::<crate::catan::Catan>();
    #[cfg(feature = "gaia")]
    visitor.visit::<crate::gaia::Gaia>();
    #[cfg(feature = "puzzle")]
    visitor.visit::<crate::puzzle::Puzzle>();
    #[cfg(feature = "daily")]
    visitor.visit::<crate::daily::Daily>();
}
