//! A bot in every seat, playing a game to its end.

use super::bot::Bot;
use super::trading::Offer;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase, PlayedMove};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::Tactics;

/// In each game, a bot's liking for each kind of purchase is off by up to this many percent, so that a pick isn't judged
/// against one style of play alone.
const TEMPERAMENT: u32 = 25;

fn with_temperament(mut tactics: Tactics, rng: &mut GameRng) -> Tactics {
    for worth in [&mut tactics.city, &mut tactics.settlement, &mut tactics.card, &mut tactics.longest_road] {
        *worth = *worth * (100 - TEMPERAMENT + rng.draw(2 * TEMPERAMENT + 1)) as i32 / 100;
    }
    tactics
}

/// The bots of one simulated game.
pub(crate) struct SeatedBots<'a>(Vec<Bot<'a>>);

impl<'a> SeatedBots<'a> {
    pub(crate) fn new(
        game: &GameState,
        scorer: &'a Scorer,
        lookup: &'a BoardLookup,
        tactics: [&Tactics; MOST_SEATS],
        rng: &mut GameRng,
    ) -> Self {
        let pieces = &game.public.pieces.seats;
        let bot = |seat: Seat| Bot::new(scorer, lookup, with_temperament(*tactics[seat], rng), &pieces[seat]);
        Self(lookup.seats().map(bot).collect())
    }

    /// The move of the seat to move, which may be a trade that another has agreed to.
    pub(crate) fn choose(&mut self, game: &GameState, rng: &mut GameRng) -> Move {
        let seat = game.public.to_move;
        let (earlier, rest) = self.0.split_at_mut(seat.0);
        let (mover, later) = rest.split_first_mut().expect("every seat has a bot");
        let ask = |offer: Offer| {
            let mut others = (seat.0 + 1..).zip(later).chain((0..).zip(earlier));
            others.find_map(|(other, bot)| {
                let give = bot.price(PlayerView::of(game, Seat(other)), offer)?;
                Some(Move::Trade { give, take: Hand::one(offer.wanted), with: Some(Seat(other)) })
            })
        };
        mover.choose(PlayerView::of(game, seat), rng, ask)
    }

    /// Makes a move for the bot to move, which goes on from it as from one of its own.
    pub(crate) fn impose(&mut self, played: PlayedMove, game: &mut GameState) {
        let bot = &mut self.0[played.seat.0];
        bot.adopt(PlayerView::of(game, played.seat), played.chosen);
        game.play_unchecked(played, bot.lookup);
    }

    /// Plays on until a seat has won. `observe` gets each move with the state after it.
    pub(crate) fn play_on(
        mut self,
        game: &mut GameState,
        rng: &mut GameRng,
        mut observe: impl FnMut(PlayedMove, &GameState),
    ) {
        let lookup = self.0[0].lookup;
        while game.public.phase != Phase::Won {
            let played = game.with_draw(self.choose(game, rng), rng);
            game.play_unchecked(played, lookup);
            observe(played, game);
        }
    }
}

/// Seats new bots, and has them play on.
pub(crate) fn play_to_end(
    game: &mut GameState,
    scorer: &Scorer,
    lookup: &BoardLookup,
    tactics: [&Tactics; MOST_SEATS],
    rng: &mut GameRng,
    observe: impl FnMut(PlayedMove, &GameState),
) {
    SeatedBots::new(game, scorer, lookup, tactics, rng).play_on(game, rng, observe);
}
