//! What one seat can know of a game, by watching it and counting cards. A search gets nothing else.

use super::cards::{Card, Cards, Hand};
use super::limits::MOST_SEATS;
use super::lookup::BoardLookup;
use super::moves::{Move, Phase, PlayedMove};
use super::record::Record;
use super::rng::GameRng;
use super::state::{GameState, PrivateState};
use super::view::PlayerView;
use crate::catan::rules::ids::Seat;

/// How likely each of `Card::KINDS` is to stay unplayed through a turn, in tenths. A point always does.
const KEPT_TENTHS: [u32; 5] = [4, 10, 1, 1, 4];

/// What has been counted of a rival's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct CardCount {
    /// The resources that it must hold. The rest of its hand has been mixed up by robberies that the seat didn't see.
    certain: Hand,
    uncertain: u32,
    development_cards: u32,
    /// How many of those it has kept through a turn in which it could have played one.
    kept: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct SeatKnowledge {
    seat: Seat,
    /// The game without the rivals' cards and the deck.
    known: GameState,
    counts: [CardCount; MOST_SEATS],
    /// All the rivals' uncertain resources together, which follow from the bank's stacks.
    unplaced_goods: Hand,
    /// The development cards that are in the deck or with a rival.
    unseen_cards: Cards,
    /// How many development cards a rival on turn may choose from.
    rival_playable: u32,
}

impl SeatKnowledge {
    /// What the seat knows at the end of a record, whose moves must be legal.
    pub(crate) fn of(record: &Record, seat: Seat, lookup: &BoardLookup) -> Self {
        let start = GameState::after_draft(&record.board, &record.board.settled, lookup);
        let mut counts = start.private.map(|private| CardCount { certain: private.hand, ..CardCount::default() });
        let mut game =
            record.for_each_move(|played, before, after| count_move(&mut counts, seat, played, before, after));

        let mut knowledge = Self {
            seat,
            known: game,
            counts,
            unplaced_goods: Hand::NONE,
            unseen_cards: std::mem::take(&mut game.deck),
            rival_playable: 0,
        };
        for rival in lookup.seats().filter(|&rival| rival != seat) {
            let PrivateState { hand, cards } = std::mem::take(&mut game.private[rival]);
            let count = &mut knowledge.counts[rival];
            count.uncertain = hand.total() - count.certain.total();
            count.development_cards = cards.total();
            knowledge.unplaced_goods += hand - count.certain;
            knowledge.unseen_cards += cards;
        }
        if game.public.on_turn != seat {
            knowledge.rival_playable = std::mem::take(&mut game.playable).total();
        }
        // Discards may come in any order.
        if game.public.must_discard[seat] {
            game.public.to_move = seat;
        }
        Self { known: game, ..knowledge }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    /// The resources that a rival must hold.
    pub(crate) fn certain_hand(&self, rival: Seat) -> Hand {
        self.counts[rival].certain
    }

    /// Takes in that a rival has shown these cards, which it must hold.
    pub(crate) fn learn(&mut self, rival: Seat, shown: Hand) {
        let count = &mut self.counts[rival];
        let news = shown.beyond(count.certain);
        count.certain += news;
        count.uncertain -= news.total();
        self.unplaced_goods -= news;
    }

    /// A game that fits all that the seat knows, with what it doesn't know dealt at random.
    pub(crate) fn deal(&self, rng: &mut GameRng, lookup: &BoardLookup) -> GameState {
        let mut game = GameState { deck: self.unseen_cards, ..self.known };
        let mut goods = self.unplaced_goods;
        for rival in lookup.seats().filter(|&rival| rival != self.seat) {
            let count = self.counts[rival];
            game.private[rival].hand = count.certain;
            for _ in 0..count.uncertain {
                let card = Hand::one(goods.card_at(rng.draw(goods.total())));
                goods -= card;
                game.private[rival].hand += card;
            }
            for index in 0..count.development_cards {
                // With one more point, the rival would have won by now.
                let may_be_point = game.points(rival) + 1 < lookup.settings.points_to_win;
                let card = guess_card(game.deck, index < count.kept, may_be_point, rng);
                game.deck.remove(card);
                game.private[rival].cards.add(card);
                if rival == game.public.on_turn && index < self.rival_playable {
                    game.playable.add(card);
                }
            }
        }
        game
    }
}

fn guess_card(unseen: Cards, is_kept: bool, may_be_point: bool, rng: &mut GameRng) -> Card {
    let weight = |card: Card| match card {
        Card::Point if !may_be_point && unseen.total() > unseen.count(card) => 0,
        _ if is_kept => unseen.count(card) * KEPT_TENTHS[card as usize],
        _ => unseen.count(card),
    };
    let weighted = Cards::of(Card::KINDS.map(|card| weight(card).into()));
    weighted.card_at(rng.draw(weighted.total()))
}

/// Every card that changes hands is seen by all, except a stolen one, which only the thief and the victim see.
fn count_move(
    counts: &mut [CardCount; MOST_SEATS],
    watcher: Seat,
    PlayedMove { seat: mover, chosen, .. }: PlayedMove,
    before: &GameState,
    after: &GameState,
) {
    match chosen {
        Move::Rob { victim: Some(victim), .. } if watcher != mover && watcher != victim => {
            let certain = counts[victim].certain;
            // Any kind may now be one short.
            counts[victim].certain = certain.beyond(Hand::of([1; 5]));
            let lost = certain - counts[victim].certain;
            if lost.total() == 1 && certain.total() == before.private[victim].hand.total() {
                counts[mover].certain += lost;
            }
        }
        _ => {
            for (seat, count) in Seat::enumerate(counts.iter_mut()) {
                let [old, new] = [before, after].map(|game| game.private[seat].hand);
                count.certain = count.certain.beyond(old.beyond(new)) + new.beyond(old);
            }
        }
    }
    let count = &mut counts[mover];
    if let Move::Monopoly(good) = chosen {
        // All that the bank lacks of the good is now in one hand.
        let held = Hand::one(good) * after.private[mover].hand.count(good);
        count.certain += held.beyond(count.certain);
    }
    if chosen == Move::End && before.public.phase == Phase::Build {
        count.kept = count.kept.max(PlayerView::of(before, mover).playable().total());
    }
    count.kept = count.kept.min(after.private[mover].cards.total());
}
