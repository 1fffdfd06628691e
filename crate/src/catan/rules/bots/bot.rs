//! The bot that plays one seat after the draft.

use std::mem::take;

use super::card_play::is_robbed;
use super::expansion::{BuildOption, SpotRater, extension};
use super::goals::{BotCache, Goal, Goals};
use super::income::Income;
use super::robbing::rob;
use super::trading::Offer;
use crate::catan::rules::game::cards::{Card, Hand, ROAD};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::pieces::{Edge, SeatPieces};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::score::scorer::{Holdings, Scorer};
use crate::catan::rules::score::weights::Tactics;

#[derive(Clone, Copy)]
pub(crate) struct Bot<'a> {
    pub(super) lookup: &'a BoardLookup,
    scorer: &'a Scorer<'a>,
    pub(super) tactics: Tactics,
    holdings: Holdings,
    pub(super) cache: BotCache,
    /// The bot has built since it last updated `cache`. What others build only takes options away.
    has_built: bool,
    needs_settlement_spot: bool,
    /// The turn in which the bot last made an offer. It makes one a turn at most.
    pub(super) last_offer: Option<usize>,
}

impl<'a> Bot<'a> {
    pub(crate) fn new(scorer: &'a Scorer, lookup: &'a BoardLookup, tactics: Tactics, pieces: &SeatPieces) -> Self {
        // A city collects as two settlements do.
        let shares = (pieces.settlements | pieces.cities).into_iter().chain(pieces.cities);
        Self {
            lookup,
            scorer,
            tactics,
            holdings: shares.fold(Holdings::default(), |holdings, spot| holdings + scorer.spot_holdings[spot]),
            cache: BotCache::default(),
            has_built: true,
            needs_settlement_spot: true,
            last_offer: None,
        }
    }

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
            Phase::Robber => rob(view, &self.tactics, self.lookup, rng),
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
        if let Move::Settle(spot) | Move::City(spot) = chosen {
            self.holdings = self.holdings + self.scorer.spot_holdings[spot];
            self.has_built = true;
            self.needs_settlement_spot |= self.cache.next_settlement.is_none();
        }
        if let Move::Road(edge) = chosen {
            match &mut self.cache.next_settlement {
                Some(option) if option.edge == Some(edge) && option.roads == 1 => {
                    *option = BuildOption { roads: 0, edge: None, ..*option }
                }
                Some(_) | None => self.needs_settlement_spot = true,
            }
        }
        chosen
    }

    pub(super) fn goals(&mut self, view: PlayerView) -> Goals {
        let pieces = &view.public().pieces;
        let seat = view.seat();
        let seat_pieces = &pieces.seats[seat];
        let rater = || SpotRater::new(self.scorer, &self.tactics, self.holdings);
        if take(&mut self.has_built) {
            self.cache.income = Income::of(&self.holdings, view.public().rates[seat]);
            self.cache.city = rater().best_city(seat_pieces.settlements).filter(|_| seat_pieces.cities_left > 0);
        }
        if take(&mut self.needs_settlement_spot)
            || self.cache.next_settlement.is_some_and(|option| option.is_lost(seat, pieces))
        {
            self.cache.next_settlement = if seat_pieces.settlements_left > 0 {
                rater().best_settlement(seat, pieces, self.lookup)
            } else {
                None
            };
        }
        self.cache.goals(view, &self.tactics, self.lookup)
    }

    /// The whole cost of the bot's best goal.
    pub(super) fn saving_for(&mut self, view: PlayerView) -> Hand {
        self.goals(view).best().map_or(Hand::NONE, |goal| goal.total_cost)
    }

    pub(super) fn free_road(&mut self, view: PlayerView) -> Option<Edge> {
        let pieces = &view.public().pieces;
        let any = pieces.any_road(view.seat())?;
        if let Some(Goal { step: Move::Road(edge), .. }) = self.goals(view).best_where(|goal| goal.step_cost == ROAD) {
            return Some(edge);
        }
        extension(view.seat(), pieces, self.lookup).or(Some(any))
    }
}
