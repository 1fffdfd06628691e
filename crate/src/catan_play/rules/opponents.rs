//! How the bots of each level pick, move and trade at a table.

use serde::{Deserialize, Serialize};

use super::search::RatedMove;
use super::table::Table;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::bots::bargaining::{Answer, Exchange};
use crate::catan::rules::bots::bot::Bot;
use crate::catan::rules::bots::trading::Offer;
use crate::catan::rules::draft::drafter::with_drafter;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::knowledge::SeatKnowledge;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::practice::BOT_NOISE;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;

/// The most games for a pick of the top level. They start from the draft, and so take longer than those for a move.
pub(crate) const GAMES_FOR_A_PICK: u32 = 4000;
/// An easy bot picks at random among the worse half of this many good spots.
const EASY_PICKS: usize = 14;
const MOST_TRADES_IN_A_TURN: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    /// Settles on middling spots, robs at random, and often overlooks a trade with the bank.
    #[default]
    Easy,
    /// The bot that plays the simulated games.
    Medium,
    /// Searches, by playing such games.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
}

/// The seat for which no bot answers.
#[derive(Clone, Copy)]
pub(crate) struct Person {
    pub seat: Seat,
    pub takes_offers: bool,
}

/// The bots at a table. Each is made afresh for each move, so that a game needs nothing but its record.
pub(crate) struct Opponents<'a> {
    table: &'a Table,
    scorer: Scorer<'a>,
    person: Option<Person>,
}

impl<'a> Opponents<'a> {
    pub(crate) fn at(table: &'a Table, person: Option<Person>) -> Self {
        Self { table, scorer: Scorer::new(table.board()), person }
    }

    fn rng(&self) -> GameRng {
        GameRng::of_game(self.table.choice_seed().into(), 0)
    }

    fn bot(&self, seat: Seat) -> Bot<'_> {
        Bot::new(&self.scorer, self.table.lookup(), FITTED.tactics, &self.table.state().public.pieces.seats[seat])
    }

    fn view(&self, seat: Seat) -> PlayerView<'a> {
        PlayerView::of(self.table.state(), seat)
    }

    fn certain_hand(&self, watcher: Seat, watched: Seat) -> Hand {
        SeatKnowledge::of(self.table.record(), watcher, self.table.lookup()).certain_hand(watched)
    }

    /// The next pick of the draft. Only the top level has one from a search.
    pub(crate) fn pick(&self, level: Level, searched: Option<Settlement>) -> Settlement {
        searched.unwrap_or_else(|| self.quick_pick(level))
    }

    /// The next move. Only the top level has a ranking from a search. A trade with the person is only an offer.
    pub(crate) fn next_move(&self, level: Level, ranking: &[RatedMove]) -> Move {
        self.searched_move(ranking).unwrap_or_else(|| self.quick_move(level))
    }

    fn quick_pick(&self, level: Level) -> Settlement {
        let board = self.table.board();
        with_drafter(board, |drafter| {
            if level == Level::Easy {
                let options = drafter.suggest(EASY_PICKS);
                options[options.len() - 1 - self.rng().draw(options.len().div_ceil(2) as u32) as usize][0]
            } else {
                drafter.complete(BOT_NOISE, &mut self.rng())[board.settled.len()]
            }
        })
    }

    fn quick_move(&self, level: Level) -> Move {
        let seat = self.table.to_move();
        let rng = &mut self.rng();
        let ask = |offer| if self.table.trades_this_turn() == 0 { self.find_seller(offer) } else { None };
        let chosen = self.bot(seat).choose(self.view(seat), rng, ask);
        match chosen {
            Move::Trade { with: None, .. } if level == Level::Easy && rng.draw(2) == 0 => Move::End,
            Move::Rob { .. } if level == Level::Easy => {
                let mut moves = self.table.state().legal_moves(self.table.lookup());
                let shares = &self.table.state().public.shares;
                moves.retain(|&other| matches!(other, Move::Rob { tile, victim: Some(_) } if shares[tile][seat] == 0));
                moves.push(chosen);
                moves[rng.draw(moves.len() as u32) as usize]
            }
            _ => chosen,
        }
    }

    /// Whether a search could find anything but the quick pick or move.
    pub(crate) fn has_choice(&self) -> bool {
        let can_trade =
            self.table.phase() == Some(Phase::Build) && self.view(self.table.to_move()).own().hand != Hand::NONE;
        self.table.phase().is_none() || can_trade || self.table.state().legal_moves(self.table.lookup()).len() > 1
    }

    /// The best move of a search that no other bot refuses.
    fn searched_move(&self, ranking: &[RatedMove]) -> Option<Move> {
        let is_possible = |chosen: &Move| match *chosen {
            Move::Trade { with: Some(_), .. } if self.table.trades_this_turn() >= MOST_TRADES_IN_A_TURN => false,
            Move::Trade { give, take, with: Some(partner) } => match self.person {
                Some(person) if person.seat == partner => person.takes_offers,
                _ => self.answer(partner, self.table.to_move(), Exchange { give, take }) == Answer::Accept,
            },
            _ => true,
        };
        ranking.iter().map(|rated| rated.chosen).find(is_possible)
    }

    /// A bot's answer to an offer, which is given as its maker sees it.
    pub(crate) fn answer(&self, seat: Seat, maker: Seat, offer: Exchange) -> Answer {
        self.bot(seat).bargainer(self.view(seat)).answer(offer, maker, self.certain_hand(seat, maker))
    }

    /// Asks round the table, from the buyer's left.
    fn find_seller(&self, offer: Offer) -> Option<Move> {
        let buyer = self.table.to_move();
        let seats = self.table.board().players;
        let take = Hand::one(offer.wanted);
        (1..seats).map(|offset| Seat((buyer.0 + offset) % seats)).find_map(|seller| {
            let give = match self.person {
                Some(person) if person.seat == seller => self.price_for(person, offer)?,
                _ => self.bot(seller).price(self.view(seller), offer)?,
            };
            Some(Exchange { give, take }.with(Some(seller)))
        })
    }

    /// What the buyer offers the person: its most plentiful spare card. It asks only for a card that it has counted.
    fn price_for(&self, person: Person, offer: Offer) -> Option<Hand> {
        let buyer = self.table.to_move();
        let give = Hand::one(all_goods().max_by_key(|&good| offer.spare.count(good))?);
        let exchange = Exchange { give, take: Hand::one(offer.wanted) };
        let is_worth_asking = person.takes_offers
            && self.certain_hand(buyer, person.seat).covers(exchange.take)
            && self.bot(buyer).bargainer(self.view(buyer)).gain(exchange, person.seat).is_some();
        is_worth_asking.then_some(give)
    }
}
