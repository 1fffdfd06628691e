//! A game under way, and what each move does to it.

use super::cards::{CARD, CITY, Card, Cards, Hand, ROAD, SETTLEMENT};
use super::edge::Edge;
use super::limits::{MOST_GAME_TILES, MOST_SEATS};
use super::lookup::{BANK_RATES, BoardLookup};
use super::moves::{Draw, Move, Phase, PlayedMove};
use super::pieces::Pieces;
use super::rng::GameRng;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::{Seat, Spot, Tile, indexed_by};

pub(crate) const SHORTEST_LONGEST_ROAD: u32 = 5;
pub(crate) const SMALLEST_LARGEST_ARMY: u32 = 3;
/// Some layouts have no room for a win, so after this many rounds the seat with the most points wins.
pub(crate) const MOST_ROUNDS: usize = 100;

/// A seat's cards, which only that seat may see.
#[derive(Clone, Copy, Default)]
pub(crate) struct PrivateState {
    pub hand: Hand,
    pub cards: Cards,
}

/// All that every seat can see.
#[derive(Clone, Copy)]
pub(crate) struct PublicState {
    pub pieces: Pieces,
    pub phase: Phase,
    /// The seat whose turn it is.
    pub on_turn: Seat,
    /// The seat that makes the next move or, once the game is over, the winner.
    pub to_move: Seat,
    pub turns: usize,
    /// The total of this turn's dice, once they are rolled.
    pub roll: Option<u8>,
    /// Which seats have yet to discard after a 7. They may do so in any order.
    pub must_discard: [bool; MOST_SEATS],
    pub robber: Option<Tile>,
    pub bank: Hand,
    /// For each tile and seat, the number of cards that the seat gets when the tile pays.
    pub shares: [[u8; MOST_SEATS]; MOST_GAME_TILES],
    pub rates: [Hand; MOST_SEATS],
    pub knights: [u32; MOST_SEATS],
    pub longest_road: Option<Seat>,
    pub largest_army: Option<Seat>,
}

indexed_by!(Tile => [u8; MOST_SEATS]);

impl PublicState {
    /// A seat's points, without those on its hidden cards.
    pub(crate) fn points(&self, seat: Seat) -> u32 {
        let awards = u32::from(self.longest_road == Some(seat)) + u32::from(self.largest_army == Some(seat));
        self.pieces.seats[seat].points() + 2 * awards
    }
}

#[derive(Clone, Copy)]
pub(crate) struct GameState {
    pub public: PublicState,
    pub private: [PrivateState; MOST_SEATS],
    pub deck: Cards,
    /// The development cards that the seat on turn had as its turn began. Playing one empties this.
    pub(super) playable: Cards,
    /// For each total of the dice and each seat, the cards that it is paid, less what the robber stops.
    pub(super) income: [[Hand; MOST_SEATS]; 13],
}

impl GameState {
    pub(crate) fn before_draft(lookup: &BoardLookup) -> Self {
        let public = PublicState {
            pieces: Pieces::empty(lookup),
            phase: Phase::Roll,
            on_turn: Seat(0),
            to_move: Seat(0),
            turns: 0,
            roll: None,
            must_discard: [false; MOST_SEATS],
            robber: lookup.robber,
            bank: lookup.settings.bank,
            shares: [[0; MOST_SEATS]; MOST_GAME_TILES],
            rates: [BANK_RATES; MOST_SEATS],
            knights: [0; MOST_SEATS],
            longest_road: None,
            largest_army: None,
        };
        let private = [PrivateState::default(); MOST_SEATS];
        let income = [[Hand::NONE; MOST_SEATS]; 13];
        Self { public, private, deck: lookup.settings.deck, playable: Cards::default(), income }
    }

    /// Every pick must have its road.
    pub(crate) fn after_draft(board: &Board, picks: &[Settlement], lookup: &BoardLookup) -> Self {
        let mut game = Self::before_draft(lookup);
        for (seat, pick) in (0..).map_while(|turn| board.seat(turn)).zip(picks) {
            game.draft(seat, pick.spot, pick.road.expect("a game starts with every road"), lookup);
        }
        game
    }

    /// Places a settlement of the draft, with its road. A seat's second brings a card from each of its tiles.
    pub(crate) fn draft(&mut self, seat: Seat, spot: Spot, towards: Spot, lookup: &BoardLookup) {
        if self.public.points(seat) == 1 {
            for &tile in &lookup.spots[spot].tiles {
                self.receive(seat, lookup.tiles[tile].card.least(self.public.bank));
            }
        }
        self.settle(seat, spot, lookup);
        self.public.pieces.build_road(seat, lookup.edge(spot, towards).expect("a road joins neighbours"), lookup);
    }

    pub(crate) fn points(&self, seat: Seat) -> u32 {
        self.public.points(seat) + self.private[seat].cards.count(Card::Point)
    }

    /// The round that is being played, from 1.
    pub(crate) fn round(&self, lookup: &BoardLookup) -> usize {
        self.public.turns / lookup.settings.seats + 1
    }

    /// Adds what chance gives to a legal move of the seat to move.
    pub(crate) fn with_draw(&self, chosen: Move, rng: &mut GameRng) -> PlayedMove {
        let draw = match chosen {
            Move::Roll => Draw::Total(rng.roll()),
            Move::BuyCard => Draw::Bought(self.deck.card_at(rng.draw(self.deck.total()))),
            Move::Rob { victim: Some(victim), .. } => {
                let hand = self.private[victim].hand;
                Draw::Stolen(hand.card_at(rng.draw(hand.total())))
            }
            _ => Draw::Nothing,
        };
        PlayedMove { seat: self.public.to_move, chosen, draw }
    }

    /// Like `play`, but trusts that the move is legal, which saves the time of the check in a search. An illegal move
    /// corrupts the state or panics.
    pub(crate) fn play_unchecked(&mut self, PlayedMove { seat, chosen, draw }: PlayedMove, lookup: &BoardLookup) {
        match (chosen, draw) {
            (Move::Roll, Draw::Total(total)) => return self.roll(total, lookup),
            (Move::End, _) => return self.end(lookup),
            (Move::Discard(cards), _) => {
                self.pay(seat, cards);
                self.public.must_discard[seat] = false;
                return self.ask_for_discards(lookup);
            }
            (Move::Rob { tile, victim }, _) => {
                self.move_robber(tile, lookup);
                if let (Some(victim), Draw::Stolen(good)) = (victim, draw) {
                    self.hand_over(victim, seat, Hand::one(good));
                }
            }
            (Move::Road(edge), _) => self.build_road(edge, lookup),
            (Move::Settle(spot), _) => {
                self.pay(seat, SETTLEMENT);
                self.settle(seat, spot, lookup);
                self.award_longest_road(lookup);
            }
            (Move::City(spot), _) => {
                self.pay(seat, CITY);
                self.public.pieces.upgrade(seat, spot);
                self.add_shares(seat, spot, lookup);
            }
            (Move::BuyCard, Draw::Bought(card)) => {
                self.pay(seat, CARD);
                self.deck.remove(card);
                self.private[seat].cards.add(card);
            }
            (Move::Knight, _) => self.play_knight(),
            (Move::RoadBuilding, _) => {
                self.use_card(Card::RoadBuilding);
                self.public.phase = Phase::FreeRoads(2);
            }
            (Move::Plenty(cards), _) => {
                self.use_card(Card::Plenty);
                self.receive(seat, cards);
            }
            (Move::Monopoly(good), _) => {
                self.use_card(Card::Monopoly);
                for other in lookup.seats() {
                    self.hand_over(other, seat, Hand::one(good) * self.private[other].hand.count(good));
                }
            }
            (Move::Trade { give, take, with: Some(partner) }, _) => {
                self.hand_over(seat, partner, give);
                self.hand_over(partner, seat, take);
            }
            (Move::Trade { give, take, with: None }, _) => {
                self.pay(seat, give);
                self.receive(seat, take);
            }
            (Move::Roll | Move::BuyCard, _) => unreachable!("the move lacks its draw"),
        }
        self.look_for_win(lookup);
    }

    /// A seat wins only on its own turn.
    fn look_for_win(&mut self, lookup: &BoardLookup) {
        if self.public.to_move == self.public.on_turn
            && self.points(self.public.on_turn) >= lookup.settings.points_to_win
        {
            self.public.phase = Phase::Won;
        }
    }

    fn pay(&mut self, seat: Seat, cards: Hand) {
        self.private[seat].hand -= cards;
        self.public.bank += cards;
    }

    fn receive(&mut self, seat: Seat, cards: Hand) {
        self.public.bank -= cards;
        self.private[seat].hand += cards;
    }

    fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.private[from].hand -= cards;
        self.private[to].hand += cards;
    }

    /// How many seats after the seat on turn this one is.
    fn offset_from_turn(&self, seat: Seat, lookup: &BoardLookup) -> usize {
        let on_turn = self.public.on_turn;
        if seat < on_turn { seat.0 + lookup.settings.seats - on_turn.0 } else { seat.0 - on_turn.0 }
    }

    fn seat_at(&self, offset: usize, lookup: &BoardLookup) -> Seat {
        let index = self.public.on_turn.0 + offset;
        Seat(if index < lookup.settings.seats { index } else { index - lookup.settings.seats })
    }

    fn roll(&mut self, total: u8, lookup: &BoardLookup) {
        self.public.roll = Some(total);
        if total == 7 {
            self.public.must_discard = self.private.map(|private| private.hand.total() > lookup.settings.safe_hand);
            return self.ask_for_discards(lookup);
        }
        self.public.phase = Phase::Build;
        let income = &self.income[usize::from(total)][..lookup.settings.seats];
        let owed = income.iter().fold(Hand::NONE, |owed, &cards| owed + cards);
        if !self.public.bank.covers(owed) {
            return self.pay_out_of_short_bank(total, owed);
        }
        self.public.bank -= owed;
        self.private.iter_mut().zip(income).for_each(|(private, &cards)| private.hand += cards);
    }

    /// Nobody gets a good that the bank can't pay in full, unless only one seat is owed it.
    fn pay_out_of_short_bank(&mut self, total: u8, owed: Hand) {
        let bank = self.public.bank;
        for (seat, cards) in Seat::enumerate(self.income[usize::from(total)]) {
            for good in all_goods() {
                if owed.count(good) <= bank.count(good) || owed.count(good) == cards.count(good) {
                    self.receive(seat, Hand::one(good) * cards.count(good).min(bank.count(good)));
                }
            }
        }
    }

    fn ask_for_discards(&mut self, lookup: &BoardLookup) {
        let over_limit = lookup.seats().find(|&seat| self.public.must_discard[seat]);
        self.public.to_move = over_limit.unwrap_or(self.public.on_turn);
        self.public.phase = if over_limit.is_some() { Phase::Discard } else { Phase::Robber };
    }

    /// Goes back to the turn after the robber has moved or the free roads are laid.
    fn resume(&mut self) {
        self.public.phase = if self.public.roll.is_some() { Phase::Build } else { Phase::Roll };
    }

    fn move_robber(&mut self, to: Tile, lookup: &BoardLookup) {
        let from = self.public.robber.replace(to);
        for seat in lookup.seats() {
            let paid = |tile: Tile| lookup.tiles[tile].card * self.public.shares[tile][seat].into();
            if let Some(from) = from {
                self.income[lookup.tiles[from].number][seat] += paid(from);
            }
            self.income[lookup.tiles[to].number][seat] -= paid(to);
        }
        self.resume();
    }

    fn end(&mut self, lookup: &BoardLookup) {
        if lookup.settings.has_special_building {
            let offsets = self.offset_from_turn(self.public.to_move, lookup) + 1..lookup.settings.seats;
            let can_buy = |&seat: &Seat| [ROAD, CARD, CITY].iter().any(|&cost| self.private[seat].hand.covers(cost));
            if let Some(builder) = offsets.map(|offset| self.seat_at(offset, lookup)).find(can_buy) {
                self.public.to_move = builder;
                self.public.phase = Phase::SpecialBuild;
                return;
            }
        }
        self.public.turns += 1;
        self.public.on_turn = self.seat_at(1, lookup);
        self.public.to_move = self.public.on_turn;
        let last_roll = self.public.roll.take().unwrap_or_default();
        self.public.phase = Phase::Roll;
        self.playable = self.private[self.public.on_turn].cards;
        self.look_for_win(lookup);
        if self.public.turns == MOST_ROUNDS * lookup.settings.seats {
            // The last roll says from which seat a tie is broken, so that a record needs no further draw.
            let with_tie_break =
                |&seat: &Seat| (self.points(seat), (seat.0 + usize::from(last_roll)) % lookup.settings.seats);
            self.public.to_move = lookup.seats().max_by_key(with_tie_break).unwrap_or_default();
            self.public.phase = Phase::Won;
        }
    }

    fn build_road(&mut self, edge: Edge, lookup: &BoardLookup) {
        let seat = self.public.to_move;
        self.public.pieces.build_road(seat, edge, lookup);
        self.award_longest_road(lookup);
        match self.public.phase {
            Phase::FreeRoads(2) if self.public.pieces.any_road(seat).is_some() => {
                self.public.phase = Phase::FreeRoads(1);
            }
            Phase::FreeRoads(_) => self.resume(),
            Phase::Build | Phase::SpecialBuild => self.pay(seat, ROAD),
            Phase::Roll | Phase::Discard | Phase::Robber | Phase::Won => unreachable!("no road can be laid now"),
        }
    }

    fn settle(&mut self, seat: Seat, spot: Spot, lookup: &BoardLookup) {
        self.public.pieces.settle(seat, spot, lookup);
        self.public.rates[seat] = self.public.rates[seat].least(lookup.spots[spot].rates);
        self.add_shares(seat, spot, lookup);
    }

    fn add_shares(&mut self, seat: Seat, spot: Spot, lookup: &BoardLookup) {
        for &tile in &lookup.spots[spot].tiles {
            self.public.shares[tile][seat] += 1;
            if self.public.robber != Some(tile) {
                self.income[lookup.tiles[tile].number][seat] += lookup.tiles[tile].card;
            }
        }
    }

    /// The holder keeps the longest road in a tie. If a cut road leaves others tied, nobody holds it.
    fn award_longest_road(&mut self, lookup: &BoardLookup) {
        let length = |seat: Seat| self.public.pieces.seats[seat].longest.length;
        let longest = lookup.seats().map(length).fold(SHORTEST_LONGEST_ROAD, u32::max);
        if self.public.longest_road.is_none_or(|holder| length(holder) < longest) {
            let mut leaders = lookup.seats().filter(|&seat| length(seat) == longest);
            self.public.longest_road = leaders.next().filter(|_| leaders.next().is_none());
        }
    }

    fn use_card(&mut self, card: Card) {
        self.private[self.public.to_move].cards.remove(card);
        self.playable = Cards::default();
    }

    fn play_knight(&mut self) {
        self.use_card(Card::Knight);
        let PublicState { knights, largest_army, to_move, phase, .. } = &mut self.public;
        knights[*to_move] += 1;
        if knights[*to_move] >= largest_army.map_or(SMALLEST_LARGEST_ARMY, |holder| knights[holder] + 1) {
            *largest_army = Some(*to_move);
        }
        *phase = Phase::Robber;
    }
}
