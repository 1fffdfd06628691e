//! A seat's choice of a move: what it may do, what is worth trying, and how a game ends after each.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::bots::bargaining::{Exchange, one_or_two_cards};
use crate::catan::rules::bots::bot::Bot;
use crate::catan::rules::bots::table::SeatedBots;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::knowledge::SeatKnowledge;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;

/// Of the places for the robber, and of the ways to discard, only so many are tried.
const MOST_ALIKE: usize = 10;
const MOST_TRADES: usize = 3;

pub(crate) struct Decision<'a> {
    pub lookup: BoardLookup,
    scorer: Scorer<'a>,
    knowledge: SeatKnowledge,
    /// One of the games that fit the seat's knowledge. They all have the same legal moves.
    pub example: GameState,
    seed: u64,
}

impl<'a> Decision<'a> {
    /// The seat must have a move to make at the end of the record.
    pub(crate) fn new(record: &'a Record, seat: Seat, seed: u64) -> Self {
        let lookup = record.lookup();
        let knowledge = SeatKnowledge::of(record, seat, &lookup);
        let example = knowledge.deal(&mut GameRng::of_game(seed, 0), &lookup);
        Self { lookup, scorer: Scorer::new(&record.board), knowledge, example, seed }
    }

    /// A partner that has agreed to a trade has shown that it holds its side of it.
    pub(crate) fn learn_from(&mut self, made: Move) {
        if let Move::Trade { take, with: Some(partner), .. } = made {
            self.knowledge.learn(partner, take);
            self.example = self.knowledge.deal(&mut GameRng::of_game(self.seed, 0), &self.lookup);
        }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.knowledge.seat()
    }

    fn bot(&self, seat: Seat) -> Bot<'_> {
        Bot::new(&self.scorer, &self.lookup, FITTED.tactics, &self.example.public.pieces.seats[seat])
    }

    /// What a bot that doesn't search would do, if no other seat will trade.
    pub(crate) fn usual_move(&self) -> Move {
        let view = PlayerView::of(&self.example, self.seat());
        self.bot(self.seat()).choose(view, &mut GameRng::of_game(self.seed, 0), |_| None).canonical(&self.lookup)
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        self.example.legal_moves(&self.lookup)
    }

    /// The legal moves that are worth playing games for, with the usual one first.
    pub(crate) fn likely_moves(&self) -> Vec<Move> {
        let usual = self.usual_move();
        let mut moves = self.legal_moves();
        moves.retain(|&chosen| chosen != usual);
        if matches!(self.example.public.phase, Phase::Robber | Phase::Discard) {
            sort_best_first(&mut moves, |&chosen| self.promise(chosen, usual));
            moves.truncate(MOST_ALIKE - 1);
        }
        moves.insert(0, usual);
        moves
    }

    /// Orders robberies by the rivals' production that they block, and discards by how like the usual one they are.
    fn promise(&self, chosen: Move, usual: Move) -> i32 {
        let public = &self.example.public;
        match (chosen, usual) {
            (Move::Rob { tile, victim }, _) => {
                let weight = |seat| if seat == self.seat() { -12 } else { public.points(seat) as i32 };
                let blocked = self.lookup.seats().map(|seat| i32::from(public.shares[tile][seat]) * weight(seat));
                self.lookup.tiles[tile].pips * blocked.sum::<i32>() + victim.map_or(0, |seat| 3 * weight(seat))
            }
            (Move::Discard(cards), Move::Discard(usual)) => cards.least(usual).total() as i32,
            _ => 0,
        }
    }

    /// A few trades that the seat would like, for a card that a rival must hold and would probably sell at that price.
    pub(crate) fn likely_trades(&self) -> Vec<Move> {
        if self.example.public.phase != Phase::Build || !self.lookup.settings.has_trading {
            return Vec::new();
        }
        let bargainer = |seat| self.bot(seat).bargainer(PlayerView::of(&self.example, seat));
        let own = bargainer(self.seat());
        let prices = one_or_two_cards(self.example.private[self.seat()].hand);
        let mut trades = Vec::new();
        for partner in self.lookup.seats().filter(|&seat| seat != self.seat()) {
            let theirs = bargainer(partner);
            for take in all_goods().map(Hand::one).filter(|&card| self.knowledge.certain_hand(partner).covers(card)) {
                let exchanges = prices.iter().map(|&give| Exchange { give, take });
                let agreed = exchanges.filter(|exchange| theirs.gain(exchange.reversed(), self.seat()).is_some());
                let gains = agreed.filter_map(|exchange| Some((own.gain(exchange, partner)?, exchange)));
                trades.extend(gains.max_by_key(|&(gain, _)| gain).map(|(gain, exchange)| (gain, exchange, partner)));
            }
        }
        sort_best_first(&mut trades, |&(gain, ..)| gain);
        trades.into_iter().take(MOST_TRADES).map(|(_, exchange, partner)| exchange.with(Some(partner))).collect()
    }

    /// Whether the move ends the game with a win, whatever the seat doesn't know.
    pub(crate) fn wins_at_once(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Road(_) | Move::Settle(_) | Move::City(_) | Move::Knight)
            && self.after(chosen).public.phase == Phase::Won
    }

    /// The example after a move, with any draw that it needs.
    pub(crate) fn after(&self, chosen: Move) -> GameState {
        let mut game = self.example;
        game.play_unchecked(game.with_draw(chosen, &mut GameRng::of_game(self.seed, 0)), &self.lookup);
        game
    }

    /// What the seat's bot would do in the game of this number, with that game's deal, temperament and trading partners.
    pub(crate) fn simulated_move(&self, number: u32) -> Move {
        let rng = &mut GameRng::of_game(self.seed, number);
        let game = self.knowledge.deal(&mut GameRng::of_game(!self.seed, number), &self.lookup);
        self.seat_bots(&game, rng).choose(&game, rng).canonical(&self.lookup)
    }

    /// Deals what the seat can't know, makes the move, and has bots play on. Games of one number have the same deal and
    /// dice after every move.
    pub(crate) fn play_out(&self, chosen: Move, number: u32) -> GameState {
        let rng = &mut GameRng::of_game(self.seed, number);
        let dealing_rng = &mut GameRng::of_game(!self.seed, number);
        let mut game = self.knowledge.deal(dealing_rng, &self.lookup);
        let mut bots = self.seat_bots(&game, rng);
        let played = game.with_draw(chosen, if chosen == Move::Roll { rng } else { dealing_rng });
        bots.impose(played, &mut game);
        bots.play_on(&mut game, rng, |_, _| {});
        game
    }

    fn seat_bots(&self, game: &GameState, rng: &mut GameRng) -> SeatedBots<'_> {
        SeatedBots::new(game, &self.scorer, &self.lookup, [&FITTED.tactics; MOST_SEATS], rng)
    }
}
