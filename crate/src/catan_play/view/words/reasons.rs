//! What speaks for a move or against it, as its seat could see it.

use std::mem::discriminant;

use super::moves::leading_end;
use super::names::{Names, cards};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::state::{GameState, SMALLEST_LARGEST_ARMY};
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::session::choices::Purchase;
use crate::engine::diagnostic::{listed, plural};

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
    Reasoner::of(chosen, board, decision, names).why(chosen)
}

/// What speaks for a better move, and what the one that was made lacks beside it, where the board or the hand shows that.
pub(crate) fn why_better(better: Move, made: Move, board: &Board, decision: &Decision, names: Names) -> String {
    let after_made = Reasoner::of(made, board, decision, names);
    let hand = after_made.hand_after();
    let spent = after_made.hand_before().beyond(hand);
    if better == Move::End && spent != Hand::NONE {
        return after_made.against_spending(spent);
    }
    let reason = why(better, board, decision, names);
    let drawback = if discriminant(&made) == discriminant(&better) {
        Some(after_made.why(made)).filter(|own| *own != reason).map(|own| format!("The chosen move: {own}"))
    } else if made == Move::End && hand.total() > decision.lookup.settings.safe_hand {
        Some(format!("The chosen move kept {} cards, and a 7 takes half.", hand.total()))
    } else {
        let forgone = Purchase::of(better).filter(|purchase| spent != Hand::NONE && !hand.covers(purchase.cost()));
        forgone.map(|purchase| format!("The chosen move left too few cards for this {}.", purchase.name()))
    };
    drawback.map_or(reason.clone(), |drawback| format!("{reason} {drawback}"))
}

impl<'a> Reasoner<'a> {
    fn of(chosen: Move, board: &'a Board, decision: &'a Decision<'a>, names: Names) -> Self {
        Self { board, decision, names, seat: decision.seat(), before: &decision.example, after: decision.after(chosen) }
    }

    /// Why keeping the cards is better than the move that has spent them.
    fn against_spending(&self, spent: Hand) -> String {
        let missing = |goal: Purchase, hand: Hand| goal.cost().beyond(hand);
        let is_set_back =
            |&goal: &Purchase| missing(goal, self.hand_before()).total() < missing(goal, self.hand_after()).total();
        match self.goals().find(is_set_back).map(|goal| (goal, missing(goal, self.hand_before()))) {
            Some((goal, missing)) if missing != Hand::NONE => {
                format!(
                    "It keeps {}, on the way to a {}, which needs {} more.",
                    cards(spent),
                    goal.name(),
                    cards(missing)
                )
            }
            _ => format!("It keeps {} for later.", cards(spent)),
        }
    }

    fn why(&self, chosen: Move) -> String {
        let public = &self.before.public;
        match chosen {
            Move::Roll => "It keeps the development card for later.".into(),
            Move::Discard(_) => format!("It keeps {}.", cards(self.hand_after())),
            Move::Rob { tile, .. } => self.for_robbery(tile),
            Move::Road(edge) => self.for_road(edge),
            Move::Settle(spot) => self.for_settlement(spot),
            Move::City(spot) => format!("A point, and twice the cards from {}.", self.pips_in_words(spot)),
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
                let taken = self.hand_after().count(good) - self.hand_before().count(good);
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

    fn hand_before(&self) -> Hand {
        self.before.private[self.seat].hand
    }

    fn hand_after(&self) -> Hand {
        self.after.private[self.seat].hand
    }

    fn pips_in_words(&self, spot: Spot) -> String {
        plural(self.board.total_pips(spot) as usize, "pip")
    }

    fn produces(&self, good: Good) -> bool {
        let pieces = &self.before.public.pieces.seats[self.seat];
        (pieces.settlements | pieces.cities).into_iter().any(|spot| self.board.pips(spot)[good] > 0)
    }

    fn for_settlement(&self, spot: Spot) -> String {
        let new_goods = all_goods().filter(|&good| self.board.pips(spot)[good] > 0 && !self.produces(good));
        let mut gains = vec!["A point".into(), format!("cards from {}", self.pips_in_words(spot))];
        gains.extend(new_goods.map(|good| format!("a first source of {}", good.name())));
        gains.extend(self.board.harbours_at(spot).map(|harbour| format!("the {}", harbour.name())));
        listed(&gains) + "."
    }

    fn for_road(&self, edge: Edge) -> String {
        let lookup = &self.decision.lookup;
        let pieces = &self.after.public.pieces;
        let end = leading_end(edge, self.seat, self.before, lookup);
        let beyond = pieces.free_edges[end].map(|direction| lookup.spots[end].next[direction]);
        let is_worth_settling = |spot| pieces.free.contains(spot) && self.board.total_pips(spot) > 0;
        let next = beyond.filter(|&spot| is_worth_settling(spot)).max_by_key(|&spot| self.board.total_pips(spot));
        let length = |game: &GameState| game.public.pieces.seats[self.seat].longest.length;
        if self.after.public.longest_road != self.before.public.longest_road {
            "It takes the longest road, for 2 points.".into()
        } else if self.before.public.longest_road == Some(self.seat) && length(&self.after) > length(self.before) {
            format!("It makes the longest road {} long, and harder to take.", length(&self.after))
        } else if is_worth_settling(end) {
            format!("It reaches a free spot with {}.", self.pips_in_words(end))
        } else if let Some(next) = next.filter(|_| !pieces.built.contains(end)) {
            format!("One more road reaches a free spot with {}.", self.pips_in_words(next))
        } else if length(&self.after) > length(self.before) {
            format!("It makes a line of {}, in the race for the longest road.", length(&self.after))
        } else {
            "It takes that edge before a rival can.".into()
        }
    }

    fn for_robbery(&self, tile: Tile) -> String {
        let public = &self.before.public;
        let lookup = &self.decision.lookup;
        let blocked = lookup.seats().filter(|&seat| public.shares[tile][seat] > 0 && lookup.tiles[tile].pips > 0);
        let loss = |seat| {
            let pips = plural(lookup.tiles[tile].pips as usize * usize::from(public.shares[tile][seat]), "pip");
            format!("{pips} for {} ({})", self.names.object(seat), plural(public.points(seat) as usize, "point"))
        };
        let losses: Vec<_> = blocked.map(loss).collect();
        if losses.is_empty() { "It stops nobody's cards.".into() } else { format!("It stops {}.", listed(&losses)) }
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
        let [old, new] = [self.hand_before(), self.hand_after()];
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
