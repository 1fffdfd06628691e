//! The published rules, written plainly and apart from the engine, to check its games move by move.

use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::game::state::{GameState, MOST_ROUNDS};
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};

type Goods = [i32; 5];

fn goods(hand: Hand) -> Goods {
    std::array::from_fn(|good| hand.count(Good(good)) as i32)
}

pub(super) struct ReferenceRules<'a> {
    board: &'a Board,
    lookup: BoardLookup,
    /// For each spot, the owner, and 1 for a settlement or 2 for a city.
    buildings: Vec<Option<(usize, i32)>>,
    roads: Vec<(usize, [Spot; 2])>,
    hands: Vec<Goods>,
    /// For each seat, its cards, each with the turn in which it was bought.
    cards: Vec<Vec<(Card, usize)>>,
    played: Vec<(usize, Card)>,
    robber: Option<Tile>,
    longest_road: Option<usize>,
    largest_army: Option<usize>,
    turn: usize,
    has_rolled: bool,
    has_played_card: bool,
    must_discard: Vec<usize>,
    must_rob: bool,
    free_roads: u32,
    /// The last seat to have finished building in this turn.
    finished: Option<usize>,
    /// The seat that made the move that is being checked.
    to_move: usize,
}

impl<'a> ReferenceRules<'a> {
    /// The board must have its whole draft, with every road.
    pub(super) fn new(board: &'a Board) -> Self {
        let lookup = BoardLookup::of(board);
        let mut reference = Self {
            board,
            buildings: vec![None; board.layout.spots.len()],
            roads: Vec::new(),
            hands: vec![[0; 5]; board.players],
            cards: vec![Vec::new(); board.players],
            played: Vec::new(),
            robber: board.faces.iter().position(|face| face.good().is_none()).map(Tile),
            longest_road: None,
            largest_army: None,
            turn: 0,
            has_rolled: false,
            has_played_card: false,
            must_discard: Vec::new(),
            must_rob: false,
            free_roads: 0,
            finished: None,
            to_move: 0,
            lookup,
        };
        for (turn, pick) in board.settled.iter().enumerate() {
            let seat = board.seat(turn).unwrap().0;
            reference.buildings[pick.spot.0] = Some((seat, 1));
            reference.roads.push((seat, [pick.spot, pick.road.unwrap()]));
            let paid = board.layout.spots[pick.spot].tiles.iter().filter_map(|&tile| board.faces[tile].good());
            paid.filter(|_| turn >= board.players).for_each(|good| reference.hands[seat][good] += 1);
        }
        reference
    }

    fn on_turn(&self) -> usize {
        self.turn % self.board.players
    }

    fn bank(&self, good: usize) -> i32 {
        (if self.board.players > 4 { 24 } else { 19 }) - self.hands.iter().map(|hand| hand[good]).sum::<i32>()
    }

    fn pay(&mut self, cost: Goods) {
        (0..5).for_each(|good| self.hands[self.to_move][good] -= cost[good]);
        assert!(self.hands[self.to_move].iter().all(|&count| count >= 0), "it can't pay {cost:?}");
    }

    fn count(&self, seat: usize, size: i32) -> i32 {
        self.buildings.iter().filter(|&&building| building == Some((seat, size))).count() as i32
    }

    fn is_barred(&self, seat: usize, spot: Spot) -> bool {
        self.buildings[spot.0].is_some_and(|(owner, _)| owner != seat)
    }

    fn has_road_at(&self, spot: Spot) -> bool {
        self.roads.iter().any(|(owner, ends)| *owner == self.to_move && ends.contains(&spot))
    }

    fn may_lay_road(&self, from: Spot, to: Spot) -> bool {
        self.board.layout.spots[from].neighbours.contains(&to)
            && self.has_road_at(from)
            && !self.is_barred(self.to_move, from)
            && !self.roads.iter().any(|(_, ends)| ends.contains(&from) && ends.contains(&to))
            && self.roads.iter().filter(|(owner, _)| *owner == self.to_move).count() < 15
    }

    fn has_room_for_road(&self) -> bool {
        let layout = &self.board.layout;
        layout.all_spots().any(|from| layout.spots[from].neighbours.iter().any(|&to| self.may_lay_road(from, to)))
    }

    /// Finds a seat's longest road by brute force, from every spot.
    fn longest(&self, seat: usize) -> u32 {
        fn onward(reference: &ReferenceRules, seat: usize, at: Spot, used: &mut Vec<usize>) -> u32 {
            let mut longest = used.len() as u32;
            for (index, (owner, ends)) in reference.roads.iter().enumerate() {
                let may_pass = used.is_empty() || !reference.is_barred(seat, at);
                if *owner == seat && ends.contains(&at) && may_pass && !used.contains(&index) {
                    used.push(index);
                    longest = longest.max(onward(reference, seat, if ends[0] == at { ends[1] } else { ends[0] }, used));
                    used.pop();
                }
            }
            longest
        }
        self.board.layout.all_spots().map(|spot| onward(self, seat, spot, &mut Vec::new())).max().unwrap()
    }

    fn points(&self, seat: usize) -> i32 {
        let hidden = self.cards[seat].iter().filter(|(card, _)| *card == Card::Point).count() as i32;
        let awards = [self.longest_road, self.largest_army].iter().filter(|&&holder| holder == Some(seat)).count();
        self.count(seat, 1) + 2 * self.count(seat, 2) + hidden + 2 * awards as i32
    }

    fn produce(&mut self, total: u8) {
        let mut owed = vec![[0; 5]; self.board.players];
        for (tile, face) in Tile::enumerate(&self.board.faces) {
            let Some(good) = face.good().filter(|_| face.number == total && self.robber != Some(tile)) else {
                continue;
            };
            let buildings = self.board.layout.tiles[tile].corners.iter().filter_map(|&spot| self.buildings[spot.0]);
            buildings.for_each(|(seat, size)| owed[seat][good] += size);
        }
        for good in 0..5 {
            let bank = self.bank(good);
            let due: Vec<_> = owed.iter().map(|owed| owed[good]).collect();
            if due.iter().sum::<i32>() <= bank || due.iter().filter(|&&due| due > 0).count() == 1 {
                self.hands.iter_mut().zip(due).for_each(|(hand, due)| hand[good] += due.min(bank));
            }
        }
    }

    fn play_card(&mut self, card: Card) {
        assert!(self.to_move == self.on_turn() && self.finished.is_none() && !self.has_played_card);
        let held = self.cards[self.to_move].iter().position(|&(held, bought)| held == card && bought < self.turn);
        self.cards[self.to_move].remove(held.expect("it has had that card since an earlier turn"));
        self.played.push((self.to_move, card));
        self.has_played_card = true;
    }

    fn award(holder: &mut Option<usize>, sizes: &[u32], least: u32) {
        let most = *sizes.iter().max().unwrap();
        let leaders: Vec<_> = (0..sizes.len()).filter(|&seat| sizes[seat] == most && most >= least).collect();
        *holder = holder.filter(|holder| leaders.contains(holder)).or((leaders.len() == 1).then(|| leaders[0]));
    }

    /// Panics unless the move was legal, and `game` is what it leads to.
    pub(super) fn check(&mut self, PlayedMove { seat, chosen, draw }: PlayedMove, game: &GameState) {
        assert_eq!(seat.0, self.to_move);
        let expected = match chosen {
            Move::Discard(_) => self.must_discard.first() == Some(&self.to_move),
            Move::Rob { .. } => self.must_discard.is_empty() && self.must_rob,
            _ if self.must_rob => false,
            Move::Road(_) if self.free_roads > 0 => true,
            _ if self.free_roads > 0 => false,
            Move::Roll => !self.has_rolled,
            Move::Knight | Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_) => true,
            _ => self.has_rolled,
        };
        assert!(expected, "{chosen:?} is out of order");
        self.carry_out(chosen, draw, game);
        let seats = 0..self.board.players;
        if matches!(chosen, Move::Road(_) | Move::Settle(_)) {
            let lengths: Vec<_> = seats.clone().map(|seat| self.longest(seat)).collect();
            assert!(
                seats.clone().all(|seat| game.public.pieces.seats[seat].longest.length == lengths[seat]),
                "{lengths:?}"
            );
            Self::award(&mut self.longest_road, &lengths, 5);
        }
        let army = |seat| self.played.iter().filter(|&&played| played == (seat, Card::Knight)).count() as u32;
        let armies: Vec<_> = seats.map(army).collect();
        Self::award(&mut self.largest_army, &armies, 3);
        self.compare(game);
        self.to_move = game.public.to_move.0;
    }

    fn carry_out(&mut self, chosen: Move, draw: Draw, game: &GameState) {
        let seat = self.to_move;
        let players = self.board.players;
        let layout = &self.board.layout;
        match chosen {
            Move::Roll => {
                self.has_rolled = true;
                let Draw::Total(total) = draw else { panic!("{draw:?}") };
                self.must_rob = total == 7;
                let limit = if players == 2 { 9 } else { 7 };
                let over_limit = |&seat: &usize| self.must_rob && self.hands[seat].iter().sum::<i32>() > limit;
                self.must_discard = (0..players).filter(over_limit).collect();
                self.produce(total);
            }
            Move::Discard(cards) => {
                assert_eq!(cards.total() as i32, self.hands[self.must_discard.remove(0)].iter().sum::<i32>() / 2);
                self.pay(goods(cards));
            }
            Move::Rob { tile, victim } => {
                let victim = victim.map(|victim| victim.0);
                assert!(seat == self.on_turn() && self.robber.replace(tile) != Some(tile));
                let owners = layout.tiles[tile].corners.iter().filter_map(|&spot| Some(self.buildings[spot.0]?.0));
                let victims: Vec<_> = owners.filter(|&owner| owner != seat && self.hands[owner] != [0; 5]).collect();
                assert!(victim.map_or(victims.is_empty(), |victim| victims.contains(&victim)));
                if let Some(victim) = victim {
                    let Draw::Stolen(good) = draw else { panic!("{draw:?}") };
                    self.hands[victim][good] -= 1;
                    self.hands[seat][good] += 1;
                }
                self.must_rob = false;
            }
            Move::Road(edge) => {
                let from = edge.from;
                let to = self.lookup.spots[edge.from].next[edge.direction];
                assert!(self.may_lay_road(from, to) || self.may_lay_road(to, from));
                self.roads.push((seat, [from, to]));
                self.pay(if self.free_roads > 0 { [0; 5] } else { [1, 1, 0, 0, 0] });
                self.free_roads = if self.has_room_for_road() { self.free_roads.saturating_sub(1) } else { 0 };
            }
            Move::Settle(spot) => {
                assert!(layout.spots[spot].neighbours.iter().all(|&next| self.buildings[next.0].is_none()));
                assert!(self.has_road_at(spot) && self.buildings[spot.0].replace((seat, 1)).is_none());
                assert!(self.count(seat, 1) <= 5);
                self.pay([1, 1, 0, 1, 1]);
            }
            Move::City(spot) => {
                assert!(self.buildings[spot.0].replace((seat, 2)) == Some((seat, 1)) && self.count(seat, 2) <= 4);
                self.pay([0, 0, 3, 0, 2]);
            }
            Move::BuyCard => {
                let Draw::Bought(drawn) = draw else { panic!("{draw:?}") };
                self.cards[seat].push((drawn, self.turn));
                self.pay([0, 0, 1, 1, 1]);
            }
            Move::Knight => {
                self.play_card(Card::Knight);
                self.must_rob = true;
            }
            Move::RoadBuilding => {
                self.play_card(Card::RoadBuilding);
                self.free_roads = 2;
            }
            Move::Plenty(cards) => {
                assert_eq!(cards.total(), 2);
                self.play_card(Card::Plenty);
                self.pay(goods(cards).map(|count| -count));
            }
            Move::Monopoly(good) => {
                self.play_card(Card::Monopoly);
                self.hands[seat][good] = self.hands.iter_mut().map(|hand| std::mem::take(&mut hand[good])).sum();
            }
            Move::Trade { give, take, with: Some(Seat(partner)) } => {
                assert!(partner != seat && seat == self.on_turn() && self.finished.is_none());
                let balance: Goods = std::array::from_fn(|good| goods(give)[good] - goods(take)[good]);
                assert!(balance.iter().any(|&count| count > 0) && balance.iter().any(|&count| count < 0));
                self.pay(balance);
                (0..5).for_each(|good| self.hands[partner][good] += balance[good]);
            }
            Move::Trade { give, take, with: None } => {
                let [give, take] = [give, take].map(|cards| cards.card_at(0).0);
                assert!(give != take && self.finished.is_none());
                let own = self
                    .board
                    .layout
                    .all_spots()
                    .filter(|&spot| self.buildings[spot.0].is_some_and(|built| built.0 == seat));
                let rate = |Harbour(traded)| traded.map_or(3, |resource| if resource as usize == give { 2 } else { 4 });
                let rate = own.flat_map(|spot| self.board.harbours_at(spot)).map(rate).min().unwrap_or(4);
                self.pay(std::array::from_fn(|good| rate * i32::from(good == give) - i32::from(good == take)));
            }
            Move::End if game.public.phase == Phase::SpecialBuild => {
                let offset = |seat| (seat + players - self.on_turn()) % players;
                assert!(players > 4 && offset(game.public.to_move.0) > offset(seat));
                self.finished = Some(seat);
            }
            Move::End => {
                self.turn += 1;
                self.has_rolled = false;
                self.has_played_card = false;
                self.finished = None;
            }
        }
    }

    fn compare(&self, game: &GameState) {
        for seat in 0..self.board.players {
            assert_eq!(goods(game.private[seat].hand), self.hands[seat]);
            assert_eq!(game.points(Seat(seat)) as i32, self.points(seat));
        }
        assert_eq!(goods(game.public.bank), std::array::from_fn(|good| self.bank(good)), "cards are conserved");
        let deck = if self.board.players > 4 { [20, 5, 3, 3, 3] } else { [14, 5, 2, 2, 2] };
        for (card, made) in Card::KINDS.into_iter().zip(deck) {
            let out = self.cards.iter().flatten().map(|held| held.0).chain(self.played.iter().map(|played| played.1));
            assert_eq!(game.deck.count(card) as usize + out.filter(|&out| out == card).count(), made);
        }
        let target = if self.board.players == 2 { 15 } else { 10 };
        if self.turn == MOST_ROUNDS * self.board.players {
            assert!((0..self.board.players).all(|seat| self.points(seat) <= self.points(game.public.to_move.0)));
            assert_eq!(game.public.phase, Phase::Won);
        } else {
            assert_eq!(
                game.public.phase == Phase::Won,
                self.finished.is_none() && self.points(self.on_turn()) >= target
            );
            let asked = self.must_discard.first().copied().unwrap_or(self.on_turn());
            assert!(game.public.to_move.0 == asked || self.finished.is_some());
        }
    }
}
