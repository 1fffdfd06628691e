//! What a bot might save for, and which of those comes first.

use super::expansion::{BuildOption, extension, rivalry_factor};
use super::income::Income;
use crate::catan::rules::game::cards::{CARD, CITY, Card, Hand, ROAD, SETTLEMENT};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::state::{SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY};
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::score::weights::Tactics;

/// No bot sets out for the longest road from further behind.
const MOST_ROADS_TO_GAIN: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The next purchase on the way to the goal.
    pub step: Move,
    pub step_cost: Hand,
    /// The cost of all the goal's steps together.
    pub total_cost: Hand,
    /// The goal's worth, divided by the rolls that it is expected to take.
    pub priority: f32,
}

/// The goals of a city, a settlement, a development card and the longest road, where each is possible.
pub(crate) struct Goals(pub [Option<Goal>; 4]);

impl Goals {
    pub(crate) fn best(&self) -> Option<Goal> {
        self.best_where(|_| true)
    }

    pub(crate) fn best_where(&self, is_eligible: impl Fn(&Goal) -> bool) -> Option<Goal> {
        let mut best: Option<&Goal> = None;
        for goal in self.0.iter().flatten() {
            if best.is_none_or(|best| goal.priority > best.priority) && is_eligible(goal) {
                best = Some(goal);
            }
        }
        best.copied()
    }
}

/// What a bot has worked out about its own position.
#[derive(Clone, Copy, Default)]
pub(crate) struct BotCache {
    pub income: Income,
    pub city: Option<BuildOption>,
    pub next_settlement: Option<BuildOption>,
}

impl BotCache {
    pub(crate) fn goals(&self, view: PlayerView, tactics: &Tactics, lookup: &BoardLookup) -> Goals {
        let public = view.public();
        let own = view.own();
        let points = public.points(view.seat()) + own.cards.count(Card::Point);
        // These are the points that would still be missing after one more.
        let points_to_go = lookup.settings.points_to_win.saturating_sub(points + 1) as f32;
        let per_pip_gained = tactics.per_pip_gained as f32 * points_to_go / 7.0;
        let goal = |step: Move, step_cost: Hand, total_cost: Hand, worth: f32| {
            let missing = total_cost.beyond(own.hand);
            let unmet = missing.total().saturating_sub(own.hand.beyond(total_cost).trades(self.income.rates));
            let rolls = (missing.weighted_sum(self.income.waits) * unmet) as f32 / missing.total().max(1) as f32;
            Goal {
                step,
                step_cost,
                total_cost,
                priority: worth / (rolls + (tactics.card_delay * total_cost.total() as i32) as f32 / 100.0),
            }
        };
        let city = |city: BuildOption| {
            goal(Move::City(city.spot), CITY, CITY, tactics.city as f32 + per_pip_gained * city.gain)
        };
        let settlement = |option: BuildOption| {
            let (step, step_cost) =
                option.edge.map_or((Move::Settle(option.spot), SETTLEMENT), |edge| (Move::Road(edge), ROAD));
            let rivals = public.pieces.rivals_reach(view.seat());
            let worth = (tactics.settlement as f32 + per_pip_gained * option.gain)
                * rivalry_factor(option.spot, option.roads, rivals, tactics, lookup);
            goal(step, step_cost, SETTLEMENT + ROAD * option.roads, worth)
        };
        let card = || goal(Move::BuyCard, CARD, CARD, card_worth(view, tactics, lookup) as f32);
        let longest_road = |(roads, worth): (u32, i32)| {
            let edge = extension(view.seat(), &public.pieces, lookup)?;
            // The longest road produces no cards, so it counts for more as the end comes nearer.
            Some(goal(Move::Road(edge), ROAD, ROAD * roads, worth as f32 * 4.0 / (points_to_go + 2.0)))
        };
        Goals([
            self.city.map(city),
            self.next_settlement.map(settlement),
            (view.deck_size() > 0).then(card),
            road_race(view, tactics, lookup).and_then(longest_road),
        ])
    }
}

fn card_worth(view: PlayerView, tactics: &Tactics, lookup: &BoardLookup) -> i32 {
    let public = view.public();
    let rivals = lookup.seats().filter(|&seat| seat != view.seat());
    let needed = rivals.map(|seat| public.knights[seat] + 1).fold(SMALLEST_LARGEST_ARMY, u32::max);
    let knights = public.knights[view.seat()] + view.own().cards.count(Card::Knight);
    let is_in_the_race = knights + 2 >= needed && knights <= needed;
    tactics.card + if is_in_the_race { tactics.army } else { 0 }
}

/// How many roads would win or keep the longest road, and what that is worth.
fn road_race(view: PlayerView, tactics: &Tactics, lookup: &BoardLookup) -> Option<(u32, i32)> {
    let public = view.public();
    let seat_pieces = &public.pieces.seats[view.seat()];
    let rivals = lookup.seats().filter(|&seat| seat != view.seat());
    let rival = rivals.map(|seat| public.pieces.seats[seat].longest.length).fold(0, u32::max);
    let race = if public.longest_road == Some(view.seat()) {
        (seat_pieces.longest.length <= rival + 1).then_some((1, tactics.road_defence))?
    } else {
        (SHORTEST_LONGEST_ROAD.max(rival + 1) - seat_pieces.longest.length, tactics.longest_road)
    };
    (race.0 <= MOST_ROADS_TO_GAIN.min(seat_pieces.roads_left)).then_some(race)
}
