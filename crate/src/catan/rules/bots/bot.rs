//! The bot that plays one seat after the draft.

use std::mem::take;

use super::expansion::{BuildOption, SpotRater, any_edge, extension};
use super::goals::{BotCache, Goal, Goals};
use super::income::Income;
use super::opening::BotConfig;
use super::robbing::rob;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{CARD, CITY, Card, Hand, ROAD};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::pieces::Edge;
use crate::catan::rules::game::state::{PlayerView, SMALLEST_LARGEST_ARMY};
use crate::catan::rules::ids::Good;
use crate::catan::rules::score::scorer::{Holdings, Scorer};
use crate::catan::rules::score::weights::Tactics;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plan {
    CitiesAndCards,
    RoadsAndSettlements,
    Harbour,
}

impl Plan {
    /// The plan that suits a seat's starting settlements.
    pub(crate) fn of(holdings: &Holdings) -> Self {
        let is_abundant = |good: Good| holdings.pips[good] >= if holdings.has_harbour_for(good) { 5 } else { 10 };
        if all_goods().any(is_abundant) {
            Plan::Harbour
        } else if holdings.city_pairs() > holdings.road_pairs() {
            Plan::CitiesAndCards
        } else {
            Plan::RoadsAndSettlements
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Bot<'a> {
    lookup: &'a BoardLookup,
    scorer: &'a Scorer<'a>,
    tactics: &'a Tactics,
    holdings: Holdings,
    cache: BotCache,
    /// The bot has built since it last updated `cache`. What others build only takes options away.
    has_built: bool,
    needs_settlement_spot: bool,
}

impl<'a> Bot<'a> {
    pub(crate) fn new(config: &'a BotConfig, holdings: Holdings, lookup: &'a BoardLookup) -> Self {
        let tactics = match Plan::of(&holdings) {
            Plan::CitiesAndCards => &config.weights.cities_and_cards,
            Plan::RoadsAndSettlements => &config.weights.roads_and_settlements,
            Plan::Harbour => &config.weights.harbour,
        };
        let cache = BotCache::default();
        Self { lookup, scorer: &config.scorer, tactics, holdings, cache, has_built: true, needs_settlement_spot: true }
    }

    /// Chooses a move, and updates the bot on the assumption that the move is played.
    pub(crate) fn choose(&mut self, view: PlayerView) -> Move {
        let chosen = match view.public().phase {
            Phase::Roll if view.playable().count(Card::Knight) > 0 && is_robbed(view) => Move::Knight,
            Phase::Roll => Move::Roll,
            Phase::Robber => rob(view, self.tactics, self.lookup),
            Phase::Discard => {
                let cost = self.goals(view).best().map_or(Hand::NONE, |goal| goal.total_cost);
                Move::Discard(self.cache.income.discard(view.own().hand, cost))
            }
            Phase::FreeRoads(_) => self.free_road(view).map_or(Move::Pass, Move::Road),
            Phase::Build => self.play_card(view).or_else(|| self.spend(view, true)).unwrap_or(Move::Pass),
            Phase::SpecialBuild => self.spend(view, false).unwrap_or(Move::Pass),
            Phase::Won => Move::Pass,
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

    fn goals(&mut self, view: PlayerView) -> Goals {
        let pieces = &view.public().pieces;
        let seat = view.public().to_move;
        let seat_pieces = &pieces.seats[seat];
        let rater = || SpotRater::new(self.scorer, self.tactics, self.holdings);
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
        self.cache.goals(view, self.tactics, self.lookup)
    }

    /// Chooses a purchase, or a trade that makes one possible.
    fn spend(&mut self, view: PlayerView, may_trade: bool) -> Option<Move> {
        let hand = view.own().hand;
        let can_trade = may_trade && hand.covers_any_of(view.public().rates[view.public().to_move]);
        if !(can_trade || hand.covers(ROAD) || hand.covers(CARD) || hand.covers(CITY)) {
            return None;
        }
        let goals = self.goals(view);
        let main_goal = goals.best()?;
        let income = self.cache.income;
        let risks_discard = hand.total() > self.lookup.settings.safe_hand;
        let is_urgent = |goal: &Goal| {
            risks_discard || goal.priority * 100.0 >= main_goal.priority * self.tactics.early_purchase as f32
        };
        let budget = |goal: &Goal| {
            if goal.step == main_goal.step || is_urgent(goal) { hand } else { hand.beyond(main_goal.total_cost) }
        };
        let spare = |goal: &Goal| budget(goal).beyond(if risks_discard { goal.step_cost } else { goal.total_cost });
        let is_affordable = |goal: &Goal| {
            budget(goal).covers(goal.step_cost)
                || can_trade && goal.step_cost.beyond(budget(goal)).total() <= spare(goal).trades(income.rates)
        };
        let (missing, spare) = match goals.best_where(is_affordable) {
            Some(goal) if budget(&goal).covers(goal.step_cost) => return Some(goal.step),
            Some(goal) => (goal.step_cost.beyond(budget(&goal)), spare(&goal)),
            None if risks_discard && can_trade => {
                (main_goal.total_cost.beyond(hand), hand.beyond(main_goal.total_cost))
            }
            None => return None,
        };
        let take = income.slowest(missing.least(view.public().bank))?;
        Some(Move::Trade { give: income.good_to_give(spare)?, take })
    }

    fn play_card(&mut self, view: PlayerView) -> Option<Move> {
        let cards = view.playable();
        if cards.total() > cards.count(Card::Point) { self.best_card(view) } else { None }
    }

    fn best_card(&mut self, view: PlayerView) -> Option<Move> {
        let public = view.public();
        let has = |card| view.playable().count(card) > 0;
        let army = public.largest_army.map_or(SMALLEST_LARGEST_ARMY, |holder| public.knights[holder] + 1);
        let knights = view.playable().count(Card::Knight);
        // The last knight is kept against the robber, unless it counts towards the army.
        let wins_army =
            public.largest_army != Some(public.to_move) && public.knights[public.to_move] + knights + 1 >= army;
        if knights > 1 || knights == 1 && (wins_army || is_robbed(view)) {
            return Some(Move::Knight);
        }
        if has(Card::Monopoly) {
            // The bank's stacks can be counted, and the rest is in the others' hands.
            let held = self.lookup.settings.bank - public.bank - view.own().hand;
            let good = all_goods().max_by_key(|&good| held.count(good))?;
            if 10 * held.count(good) as i32 >= self.tactics.monopoly_minimum {
                return Some(Move::Monopoly(good));
            }
        }
        if has(Card::Plenty)
            && let Some(cards) = self.plenty(view)
        {
            return Some(Move::Plenty(cards));
        }
        (has(Card::RoadBuilding) && self.free_road(view).is_some()).then_some(Move::RoadBuilding)
    }

    /// Chooses the two cards of a Year of Plenty: those that the goal lacks, or else those that are slowest to come.
    fn plenty(&mut self, view: PlayerView) -> Option<Hand> {
        let missing = self.goals(view).best()?.total_cost.beyond(view.own().hand);
        let mut cards = Hand::NONE;
        for _ in 0..2 {
            let bank = view.public().bank - cards;
            let income = self.cache.income;
            cards += Hand::one(income.slowest(missing.beyond(cards).least(bank)).or_else(|| income.slowest(bank))?);
        }
        Some(cards)
    }

    fn free_road(&mut self, view: PlayerView) -> Option<Edge> {
        let pieces = &view.public().pieces;
        let seat = view.public().to_move;
        if pieces.seats[seat].roads_left == 0 {
            return None;
        }
        if let Some(Goal { step: Move::Road(edge), .. }) = self.goals(view).best_where(|goal| goal.step_cost == ROAD) {
            return Some(edge);
        }
        extension(seat, pieces, self.lookup).or_else(|| any_edge(seat, pieces))
    }
}

fn is_robbed(view: PlayerView) -> bool {
    let public = view.public();
    public.robber.is_some_and(|tile| public.shares[tile][public.to_move] > 0)
}
