//! A bot's move in each phase of a turn.

use super::bot::Bot;
use super::card_play::is_robbed;
use super::robbing::rob;
use super::trading::Offer;
use crate::catan::rules::game::cards::Card;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;

impl Bot<'_> {
    /// Chooses a move, and updates the bot on the assumption that the move is played. `ask` puts an offer to the other
    /// seats, and returns the trade that one of them agrees to.
    pub(crate) fn choose(
        &mut self,
        view: PlayerView,
        rng: &mut GameRng,
        ask: impl FnOnce(Offer) -> Option<Move>,
    ) -> Move {
        let chosen = match view.public().phase {
            Phase::Roll if view.playable().count(Card::Knight) > 0 && is_robbed(view) => Move::Knight,
            Phase::Roll => Move::Roll,
            Phase::Robber => rob(view, self.lookup, rng),
            Phase::Discard => {
                let cost = self.saving_for(view);
                Move::Discard(self.cache.income.discard(view.own().hand, cost))
            }
            Phase::FreeRoads(_) => Move::Road(self.free_road(view).expect("a free road has somewhere to go")),
            Phase::Build | Phase::SpecialBuild => {
                self.play_card(view).or_else(|| self.spend(view, ask)).unwrap_or(Move::End)
            }
            Phase::Won => Move::End,
        };
        self.remember(chosen);
        chosen
    }
}
