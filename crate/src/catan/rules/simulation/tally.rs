//! What is counted over the games after a pick: who wins, and how the seat that made the pick fares.

use serde::{Deserialize, Serialize};

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::moves::{Move, PlayedMove};
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::{Seat, Spot};

/// The number of games that each seat has won.
pub(crate) type Wins = [u32; MOST_SEATS];

/// For each whole number from 0, the games in which it came up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Histogram(Vec<u32>);

impl Histogram {
    fn add(&mut self, value: usize, games: u32) {
        self.0.resize(self.0.len().max(value + 1), 0);
        self.0[value] += games;
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().enumerate().for_each(|(value, &games)| self.add(value, games));
    }

    /// The median over all the games, in which one without a value counts as highest. None if that is most of them.
    pub(crate) fn median(&self, all_games: u32) -> Option<usize> {
        let mut so_far = 0;
        self.0.iter().position(|games| {
            so_far += games;
            2 * so_far >= all_games
        })
    }
}

/// The sums of what the seat has at the end of the games that it wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InWins {
    pub settlements: u32,
    pub cities: u32,
    pub largest_armies: u32,
    pub longest_roads: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tally {
    pub wins: Wins,
    pub in_wins: InWins,
    /// These two count the seat's own turns, from 1.
    pub third_settlement: Histogram,
    pub first_city: Histogram,
    /// The cards of each good that the seat has traded for, in its own turns.
    pub traded_for: [u32; 5],
    pub second_spots: Histogram,
}

impl Tally {
    pub(crate) fn games(&self) -> u32 {
        self.wins.iter().sum()
    }

    /// The spot that was most often the seat's second, and in how many games.
    pub(crate) fn likeliest_second_spot(&self) -> Option<(Spot, u32)> {
        Spot::enumerate(self.second_spots.0.iter().copied()).max_by_key(|&(_, games)| games)
    }

    pub(super) fn count_second_spot(&mut self, spot: Spot) {
        self.second_spots.add(spot.0, 1);
    }

    /// Counts one of the seat's moves. `game` is the state after it.
    pub(super) fn count_move(&mut self, PlayedMove { seat, chosen, .. }: PlayedMove, game: &GameState, seats: usize) {
        let pieces = &game.public.pieces.seats[seat];
        let own_turn = || (game.public.turns + seats - seat.0) / seats;
        match chosen {
            Move::Settle(_) if (pieces.settlements | pieces.cities).len() == 3 => {
                self.third_settlement.add(own_turn(), 1)
            }
            Move::City(_) if pieces.cities.len() == 1 => self.first_city.add(own_turn(), 1),
            Move::Trade { take, .. } => all_goods().for_each(|good| self.traded_for[good] += take.count(good)),
            _ => {}
        }
    }

    pub(super) fn count_end(&mut self, seat: Seat, game: &GameState) {
        let public = &game.public;
        self.wins[public.to_move] += 1;
        if public.to_move == seat {
            self.in_wins.settlements += public.pieces.seats[seat].settlements.len();
            self.in_wins.cities += public.pieces.seats[seat].cities.len();
            self.in_wins.largest_armies += u32::from(public.largest_army == Some(seat));
            self.in_wins.longest_roads += u32::from(public.longest_road == Some(seat));
        }
    }

    pub(crate) fn merge(&mut self, other: &Tally) {
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self.traded_for.iter_mut().zip(other.traded_for).for_each(|(sum, cards)| *sum += cards);
        self.in_wins.settlements += other.in_wins.settlements;
        self.in_wins.cities += other.in_wins.cities;
        self.in_wins.largest_armies += other.in_wins.largest_armies;
        self.in_wins.longest_roads += other.in_wins.longest_roads;
        self.third_settlement.merge(&other.third_settlement);
        self.first_city.merge(&other.first_city);
        self.second_spots.merge(&other.second_spots);
    }
}
