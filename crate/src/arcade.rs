//! The list of games, for the tests and fuzzers that treat them all alike.

use crate::engine::game::Game;

/// Something to do with each game, whatever its type.
pub(crate) trait Visitor {
    /// `name` is that of the game's folders and its wasm module.
    fn visit<G: Game>(&mut self, name: &str);
}

pub(crate) fn each_game(visitor: &mut impl Visitor) {
    visitor.visit::<crate::targets::Targets>("targets");
    visitor.visit::<crate::breakout::Breakout>("breakout");
    visitor.visit::<crate::catan::Catan>("catan");
    visitor.visit::<crate::catan_play::CatanPlay>("catan_play");
    visitor.visit::<crate::gaia::Gaia>("gaia");
    visitor.visit::<crate::puzzle::Puzzle>("puzzle");
    visitor.visit::<crate::daily::Daily>("daily");
}
