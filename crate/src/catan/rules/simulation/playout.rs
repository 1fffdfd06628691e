//! Bots play on from a position in the draft.

use std::convert::Infallible;
use std::ops::Range;

use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::bots::bot::Bot;
use crate::catan::rules::bots::opening::{BotConfig, DRAFT_NOISE};
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::{Holdings, Scorer};

/// The number of games that each seat has won.
pub(crate) type Wins = [u32; MOST_SEATS];

/// A draft under way, from which any number of games can be played.
#[derive(Clone, Copy)]
pub(crate) struct Playout<'a> {
    board: &'a Board,
    lookup: &'a BoardLookup,
    configs: [&'a BotConfig<'a>; MOST_SEATS],
    game: GameState,
    holdings: [Holdings; MOST_SEATS],
    placed: usize,
}

impl<'a> Playout<'a> {
    /// Roads that the board doesn't have are laid as a bot would.
    pub(crate) fn new(board: &'a Board, lookup: &'a BoardLookup, configs: [&'a BotConfig; MOST_SEATS]) -> Self {
        let game = GameState::before_draft(lookup);
        let mut playout = Self { board, lookup, configs, game, holdings: [Holdings::default(); MOST_SEATS], placed: 0 };
        for &pick in &board.settled {
            playout.place(pick);
        }
        playout
    }

    fn place(&mut self, Settlement { spot, road }: Settlement) -> Option<Settlement> {
        let seat = self.board.seat(self.placed)?;
        let config = self.configs[seat];
        let pieces = &self.game.public.pieces;
        self.holdings[seat] = self.holdings[seat] + config.scorer.spot_holdings[spot];
        self.placed += 1;
        let to_come = 2 * self.board.players - self.placed;
        let road = road.unwrap_or_else(|| config.choose_road(spot, self.holdings[seat], to_come, pieces, self.lookup));
        self.game.draft(seat, spot, road, self.lookup);
        Some(Settlement { spot, road: Some(road) })
    }

    /// Makes the next seat's pick. Returns None if the draft is over or the board is full.
    pub(crate) fn pick(&mut self, noise: u32, rng: &mut GameRng) -> Option<Settlement> {
        let seat = self.board.seat(self.placed)?;
        let spot = self.configs[seat].choose_spot(self.game.public.pieces.free, self.holdings[seat], noise, rng)?;
        self.place(Settlement { spot, road: None })
    }

    /// Plays to the end as fast as possible, and returns the winner.
    pub(crate) fn winner(self, rng: &mut GameRng) -> Seat {
        let lookup = self.lookup;
        let Ok(winner) = self.finish::<Infallible>(rng, |game, chosen, rng| {
            game.play_unchecked(chosen, lookup, rng);
            Ok(())
        });
        winner
    }

    /// Plays the same game as `winner` does, but checks each move, and hands it to `observe` with the state after it.
    pub(crate) fn watch(
        self,
        rng: &mut GameRng,
        mut observe: impl FnMut(Move, &GameState),
    ) -> Result<Seat, IllegalMove> {
        let lookup = self.lookup;
        self.finish(rng, |game, chosen, rng| {
            game.play(chosen, lookup, rng)?;
            observe(chosen, game);
            Ok(())
        })
    }

    fn finish<E>(
        mut self,
        rng: &mut GameRng,
        mut play: impl FnMut(&mut GameState, Move, &mut GameRng) -> Result<(), E>,
    ) -> Result<Seat, E> {
        // The seat whose pick is being judged would take advice for its second pick too, so it gets no noise.
        let judged = self.placed.checked_sub(1).and_then(|turn| self.board.seat(turn));
        while self.pick(if self.board.seat(self.placed) == judged { 0 } else { DRAFT_NOISE }, rng).is_some() {}
        let mut bots: [Bot; MOST_SEATS] =
            std::array::from_fn(|seat| Bot::new(self.configs[seat], self.holdings[seat], self.lookup));
        let game = &mut self.game;
        while game.public.phase != Phase::Won {
            let chosen = bots[game.public.to_move].choose(game.player_view());
            play(game, chosen, rng)?;
        }
        Ok(game.public.to_move)
    }
}

/// Calls `play` with a playout of the board by bots with the fitted weights. The board must not be `Unplayable`.
pub(crate) fn with_bots<T>(board: &Board, play: impl FnOnce(Playout) -> T) -> T {
    let without_robber = board.without_robber();
    let lookup = BoardLookup::of(board);
    let config = BotConfig::new(Scorer::new(&without_robber), &FITTED);
    play(Playout::new(board, &lookup, [&config; MOST_SEATS]))
}

/// Plays the games with these numbers. Each has its own random numbers, so it ends the same on any worker.
pub(crate) fn wins(board: &Board, seed: u64, games: Range<u32>) -> Wins {
    with_bots(board, |playout| {
        let mut wins = Wins::default();
        for game in games {
            wins[playout.winner(&mut GameRng::of_game(seed, game))] += 1;
        }
        wins
    })
}
