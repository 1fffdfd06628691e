//! When a bot plays a development card.

use super::bot::Bot;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::state::SMALLEST_LARGEST_ARMY;
use crate::catan::rules::game::view::PlayerView;

impl Bot<'_> {
    pub(super) fn play_card(&mut self, view: PlayerView) -> Option<Move> {
        let cards = view.playable();
        if cards.total() > cards.count(Card::Point) { self.best_card(view) } else { None }
    }

    fn best_card(&mut self, view: PlayerView) -> Option<Move> {
        let public = view.public();
        let has = |card| view.playable().count(card) > 0;
        let army = public.largest_army.map_or(SMALLEST_LARGEST_ARMY, |holder| public.knights[holder] + 1);
        let knights = view.playable().count(Card::Knight);
        // The last knight is kept against the robber, unless it counts towards the army.
        let wins_army = public.largest_army != Some(view.seat()) && public.knights[view.seat()] + knights + 1 >= army;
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
        (has(Card::RoadBuilding) && public.pieces.any_road(view.seat()).is_some()).then_some(Move::RoadBuilding)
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
}

pub(super) fn is_robbed(view: PlayerView) -> bool {
    let public = view.public();
    public.robber.is_some_and(|tile| public.shares[tile][view.seat()] > 0)
}
