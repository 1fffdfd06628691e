//! What speaks for a move or against it, as its seat could see it.

use std::mem::discriminant;

use super::moves::leading_end;
use super::names::{Names, cards, listed};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::state::{GameState, SMALLEST_LARGEST_ARMY};
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::session::choices::Purchase;
use crate::engine::diagnostic::plural;

/// The purchases that are worth saving for, the most valuable first.
const GOALS: [Purchase; 4] = [Purchase::City, Purchase::Settlement, Purchase::Card, Purchase::Road];

struct Reasoner<'a> {
    board: &'a Board,
    decision: &'a Decision<'a>,
    names: Names,
    seat: Seat,
    before: &'a GameState,
    after: GameState,
}

pub(crate) fn why(chosen: Move, board: &Board, decision: &Decision, names: Names) -> String {
    if decision.wins_at_once(chosen) {
        return "It wins the game.".into();
    }
    let after = decision.after(chosen);
    Reasoner { board, decision, names, seat: decision.seat(), before: &decision.example, after }.why(chosen)
}

/// What the move that was made lacks beside a better one, where the board or the hand shows it.
pub(crate) fn why_not(made: Move, better: Move, board: &Board, decision: &Decision, names: Names) -> Option<String> {
    let hand = decision.after(made).private[decision.seat()].hand;
    if discriminant(&made) == discriminant(&better) {
        let [own, other] = [made, better].map(|chosen| why(chosen, board, decision, names));
        (own != other).then(|| format!("The chosen move: {own}"))
    } else if made == Move::End && hand.total() > decision.lookup.settings.safe_hand {
        Some(format!("The chosen move kept {} cards, and a 7 takes half.", hand.total()))
    } else {
        let forgone = Purchase::of(better).filter(|purchase| !hand.covers(purchase.cost()))?;
        Some(format!("The chosen move spent the cards for this {}.", forgone.name()))
    }
}

impl Reasoner<'_> {
    fn why(&self, chosen: Move) -> String {
        let public = &self.before.public;
        match chosen {
            Move::Roll => "It keeps the development card for later.".into(),
            Move::Discard(_) => format!("It keeps {}.", cards(self.hand_after())),
            Move::Rob { tile, .. } => self.for_robbery(tile),
            Move::Road(edge) => self.for_road(edge),
            Move::Settle(spot) => self.for_settlement(spot),
            Move::City(spot) => format!("A point, and twice the cards from {}.", self.pips(spot)),
            Move::BuyCard => format!("Most cards are knights or points. {}", self.army_race()),
            Move::Knight if self.after.public.largest_army != public.largest_army => {
                "It takes the largest army, for 2 points.".into()
            }
            Move::Knight if public.robber.is_some_and(|tile| public.shares[tile][self.seat] > 0) => {
                "It frees the blocked tile, and steals a card.".into()
            }
            Move::Knight => format!("It blocks a rival, and steals a card. {}", self.army_race()),
            Move::RoadBuilding => "Two roads for nothing.".into(),
            Move::Monopoly(good) => {
                let taken = self.hand_after().count(good) - self.before.private[self.seat].hand.count(good);
                format!("The others hold {taken} {} between them.", good.name())
            }
            Move::Trade { take, with: Some(partner), .. } => {
                format!("{} The chance is for a yes from {}.", self.for_new_cards(take), self.names.object(partner))
            }
            Move::Plenty(take) | Move::Trade { take, with: None, .. } => self.for_new_cards(take),
            Move::End => match self.nearest_goal(self.hand_after()) {
                Some((goal, missing)) => {
                    format!("It saves for a {}, which needs {} more.", goal.name(), cards(missing))
                }
                None => "It keeps the cards.".into(),
            },
        }
    }

    fn hand_after(&self) -> Hand {
        self.after.private[self.seat].hand
    }

    fn pip_count(&self, spot: Spot) -> u32 {
        self.board.pips(spot).iter().sum()
    }

    fn pips(&self, spot: Spot) -> String {
        plural(self.pip_count(spot) as usize, "pip")
    }

    fn produces(&self, good: Good) -> bool {
        let pieces = &self.before.public.pieces.seats[self.seat];
        (pieces.settlements | pieces.cities).into_iter().any(|spot| self.board.pips(spot)[good] > 0)
    }

    fn for_settlement(&self, spot: Spot) -> String {
        let new_goods = all_goods().filter(|&good| self.board.pips(spot)[good] > 0 && !self.produces(good));
        let mut gains = vec!["A point".into(), format!("cards from {}", self.pips(spot))];
        gains.extend(new_goods.map(|good| format!("a first source of {}", good.name())));
        gains.extend(self.board.harbours_at(spot).map(|harbour| format!("the {}", harbour.name())));
        listed(&gains) + "."
    }

    fn for_road(&self, edge: Edge) -> String {
        let lookup = &self.decision.lookup;
        let pieces = &self.after.public.pieces;
        let end = leading_end(edge, self.seat, self.before, lookup);
        let beyond = pieces.free_edges[end].map(|direction| lookup.spots[end].next[direction]);
        let next = beyond.filter(|&spot| pieces.free.contains(spot)).max_by_key(|&spot| self.pip_count(spot));
        let length = |game: &GameState| game.public.pieces.seats[self.seat].longest.length;
        if self.after.public.longest_road != self.before.public.longest_road {
            "It takes the longest road, for 2 points.".into()
        } else if pieces.free.contains(end) {
            format!("It reaches a free spot with {}.", self.pips(end))
        } else if let Some(next) = next.filter(|_| !pieces.built.contains(end)) {
            format!("One more road reaches a free spot with {}.", self.pips(next))
        } else if length(&self.after) > length(self.before) {
            format!("It makes a line of {}, in the race for the longest road.", length(&self.after))
        } else {
            "It takes that edge before a rival can.".into()
        }
    }

    fn for_robbery(&self, tile: Tile) -> String {
        let public = &self.before.public;
        let lookup = &self.decision.lookup;
        let blocked = lookup.seats().filter(|&seat| seat != self.seat && public.shares[tile][seat] > 0);
        let with_points =
            |seat| format!("{} ({})", self.names.object(seat), plural(public.points(seat) as usize, "point"));
        let blocked: Vec<_> = blocked.map(with_points).collect();
        match lookup.tiles[tile].pips {
            pips if pips > 0 && !blocked.is_empty() => {
                format!("It stops {} for {}.", plural(pips as usize, "pip"), listed(&blocked))
            }
            _ => "It stops nobody's cards.".into(),
        }
    }

    fn army_race(&self) -> String {
        let public = &self.before.public;
        let needed = public.largest_army.map_or(SMALLEST_LARGEST_ARMY, |holder| public.knights[holder] + 1);
        match public.largest_army {
            Some(holder) if holder == self.seat => "More knights keep the largest army.".into(),
            _ => format!(
                "The largest army needs {} more.",
                plural((needed - public.knights[self.seat]) as usize, "knight")
            ),
        }
    }

    /// The purchase that a hand lacks the fewest cards for, among those that it can't pay for and has a use for.
    fn nearest_goal(&self, hand: Hand) -> Option<(Purchase, Hand)> {
        let goals = self.goals().filter(|&goal| goal != Purchase::Road);
        let lacking = goals.map(|goal| (goal, goal.cost().beyond(hand))).filter(|&(_, missing)| missing != Hand::NONE);
        lacking.min_by_key(|(_, missing)| missing.total())
    }

    fn goals(&self) -> impl Iterator<Item = Purchase> {
        let pieces = &self.before.public.pieces;
        let own = &pieces.seats[self.seat];
        GOALS.into_iter().filter(|goal| match goal {
            Purchase::City => own.cities_left > 0 && !own.settlements.is_empty(),
            Purchase::Settlement => own.settlements_left > 0 && !(own.reach & pieces.free).is_empty(),
            Purchase::Card => self.before.deck.total() > 0,
            Purchase::Road => pieces.any_road(self.seat).is_some(),
        })
    }

    fn for_new_cards(&self, take: Hand) -> String {
        let [old, new] = [self.before.private[self.seat].hand, self.hand_after()];
        let safe_hand = self.decision.lookup.settings.safe_hand;
        let missing = |goal: Purchase, hand: Hand| goal.cost().beyond(hand).total();
        let helped = self.goals().filter(|&goal| missing(goal, new) < missing(goal, old));
        match helped.min_by_key(|&goal| missing(goal, new)) {
            Some(goal) if new.covers(goal.cost()) => format!("It completes the cards for a {}.", goal.name()),
            _ if old.total() > safe_hand && new.total() <= safe_hand => "It leaves a hand that a 7 won't halve.".into(),
            Some(goal) => format!("A {} then needs only {} more.", goal.name(), cards(goal.cost().beyond(new))),
            None => format!("It puts {} by for later.", cards(take)),
        }
    }
}
