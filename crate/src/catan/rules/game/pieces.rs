//! The pieces on the board, which every seat can see.

use super::edge::{Directions, Edge};
use super::limits::{MOST_SEATS, MOST_SPOTS};
use super::lookup::BoardLookup;
use super::spot_set::SpotSet;
use crate::catan::rules::ids::{Seat, Spot};

pub(crate) const ROADS: u32 = 15;
const SETTLEMENTS: u32 = 5;
const CITIES: u32 = 4;

/// A run of roads, none of them used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trail {
    pub length: u32,
    pub ends: [Spot; 2],
}

/// The pieces of one seat.
#[derive(Clone, Copy)]
pub(crate) struct SeatPieces {
    pub settlements: SpotSet,
    pub cities: SpotSet,
    /// The spots that the seat's roads touch.
    pub reach: SpotSet,
    pub roads: [Directions; MOST_SPOTS],
    pub longest: Trail,
    pub roads_left: u32,
    pub settlements_left: u32,
    pub cities_left: u32,
}

impl SeatPieces {
    pub(crate) fn points(&self) -> u32 {
        SETTLEMENTS - self.settlements_left + 2 * (CITIES - self.cities_left)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pieces {
    pub seats: [SeatPieces; MOST_SEATS],
    /// The spots on which the distance rule still allows a settlement.
    pub free: SpotSet,
    pub built: SpotSet,
    /// For each spot, the directions that have no road yet.
    pub free_edges: [Directions; MOST_SPOTS],
}

impl Pieces {
    pub(crate) fn empty(lookup: &BoardLookup) -> Self {
        let seat_pieces = SeatPieces {
            settlements: SpotSet::default(),
            cities: SpotSet::default(),
            reach: SpotSet::default(),
            roads: [Directions::default(); MOST_SPOTS],
            longest: Trail::default(),
            roads_left: ROADS,
            settlements_left: SETTLEMENTS,
            cities_left: CITIES,
        };
        let mut free_edges = [Directions::default(); MOST_SPOTS];
        free_edges.iter_mut().zip(&lookup.spots).for_each(|(free_edges, spot)| *free_edges = spot.directions);
        Self { seats: [seat_pieces; MOST_SEATS], free: lookup.all_spots, built: SpotSet::default(), free_edges }
    }

    /// Others' buildings, which a seat's roads can't pass.
    pub(crate) fn barriers(&self, seat: Seat) -> SpotSet {
        self.built - self.seats[seat].settlements - self.seats[seat].cities
    }

    /// The spots from which a seat may lay a road.
    pub(crate) fn road_starts(&self, seat: Seat) -> SpotSet {
        self.seats[seat].reach - self.barriers(seat)
    }

    /// A road that the seat has room and a piece for, if there is any.
    pub(crate) fn any_road(&self, seat: Seat) -> Option<Edge> {
        let edge_from = |from| Some(Edge { from, direction: self.free_edges[from].into_iter().next()? });
        self.road_starts(seat).into_iter().find_map(edge_from).filter(|_| self.seats[seat].roads_left > 0)
    }

    /// The spots that the other seats' roads touch.
    pub(crate) fn rivals_reach(&self, seat: Seat) -> SpotSet {
        let rivals = Seat::all(MOST_SEATS).filter(|&other| other != seat);
        rivals.fold(SpotSet::default(), |reach, rival| reach | self.seats[rival].reach)
    }

    pub(super) fn settle(&mut self, seat: Seat, spot: Spot, lookup: &BoardLookup) {
        let seat_pieces = &mut self.seats[seat];
        seat_pieces.settlements.insert(spot);
        seat_pieces.reach.insert(spot);
        seat_pieces.settlements_left -= 1;
        self.built.insert(spot);
        self.free = self.free - lookup.spots[spot].around;
        for other in lookup.seats() {
            if other != seat && self.seats[other].roads[spot].len() > 1 {
                self.update_longest_trail(other, lookup);
            }
        }
    }

    pub(super) fn upgrade(&mut self, seat: Seat, spot: Spot) {
        let seat_pieces = &mut self.seats[seat];
        seat_pieces.settlements = seat_pieces.settlements - SpotSet::one(spot);
        seat_pieces.cities.insert(spot);
        seat_pieces.settlements_left += 1;
        seat_pieces.cities_left -= 1;
    }

    pub(super) fn build_road(&mut self, seat: Seat, Edge { from, direction }: Edge, lookup: &BoardLookup) {
        let seat_pieces = &mut self.seats[seat];
        for end in [from, lookup.spots[from].next[direction]] {
            seat_pieces.roads[end].toggle(direction);
            seat_pieces.reach.insert(end);
            self.free_edges[end].toggle(direction);
        }
        seat_pieces.roads_left -= 1;
        self.update_longest_trail(seat, lookup);
    }

    fn update_longest_trail(&mut self, seat: Seat, lookup: &BoardLookup) {
        let barriers = self.barriers(seat);
        let seat_pieces = &mut self.seats[seat];
        let mut search = TrailSearch {
            lookup,
            barriers,
            unused: &mut seat_pieces.roads,
            seen: SpotSet::default(),
            best: Trail::default(),
        };
        // A longest trail starts at an end, a fork or a barrier, unless it is a plain ring, which those don't reach.
        for start in seat_pieces.reach {
            if search.unused[start].len() != 2 || barriers.contains(start) {
                search.extend_from(start, start, 0);
            }
        }
        for start in seat_pieces.reach - search.seen {
            search.extend_from(start, start, 0);
        }
        seat_pieces.longest = search.best;
    }
}

struct TrailSearch<'a> {
    lookup: &'a BoardLookup,
    barriers: SpotSet,
    unused: &'a mut [Directions; MOST_SPOTS],
    seen: SpotSet,
    best: Trail,
}

impl TrailSearch<'_> {
    fn extend_from(&mut self, start: Spot, at: Spot, length: u32) {
        self.seen.insert(at);
        if length > self.best.length {
            self.best = Trail { length, ends: [start, at] };
        }
        if length > 0 && self.barriers.contains(at) {
            return;
        }
        for direction in self.unused[at] {
            let next = self.lookup.spots[at].next[direction];
            self.unused[at].toggle(direction);
            self.unused[next].toggle(direction);
            self.extend_from(start, next, length + 1);
            self.unused[at].toggle(direction);
            self.unused[next].toggle(direction);
        }
    }
}
