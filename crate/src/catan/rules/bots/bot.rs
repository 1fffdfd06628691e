//! The bot that plays one seat after the draft, and the goals that it keeps from move to move.

use std::mem::take;

use super::expansion::{BuildOption, SpotRater, extension};
use super::goals::{BotCache, Goal, Goals};
use super::income::Income;
use crate::catan::rules::game::cards::{Hand, ROAD};
use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::pieces::SeatPieces;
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

    /// Takes a move that was chosen for the bot as its own. A road on the way to the spot that it had planned for then
    /// keeps that plan, as it does if the bot chooses the road itself.
    pub(super) fn adopt(&mut self, view: PlayerView, chosen: Move) {
        self.goals(view);
        let planned = self.cache.next_settlement.and_then(|option| option.edge).map(Move::Road);
        self.remember(planned.filter(|road| road.canonical(self.lookup) == chosen).unwrap_or(chosen));
        match chosen {
            // That may have been the last piece.
            Move::Settle(_) => self.needs_settlement_spot = true,
            Move::Trade { with: Some(_), .. } => self.last_offer = Some(view.public().turns),
            _ => {}
        }
    }

    /// Updates what the bot has worked out, for a move of its own.
    pub(super) fn remember(&mut self, chosen: Move) {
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
