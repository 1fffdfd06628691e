//! Where a bot would build next.

use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::limits::MOST_SPOTS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::pieces::Pieces;
use crate::catan::rules::game::spot_set::SpotSet;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::score::scorer::{Holdings, Score, Scorer};
use crate::catan::rules::score::weights::Tactics;

/// The most roads that a bot plans ahead. It looks this far only if no spot is nearer.
const FURTHEST: u32 = 3;
/// What any settlement is worth for its victory point alone, in hundredths of a pip.
const POINT: f32 = 300.0;

#[derive(Clone, Copy)]
pub(crate) struct BuildOption {
    pub spot: Spot,
    /// What building there adds to the score, in pips.
    pub gain: f32,
    pub roads: u32,
    /// The first road on the way to the spot, if any is needed.
    pub edge: Option<Edge>,
}

impl BuildOption {
    /// Whether the spot or the first road has been taken, or a rival has settled where that road would start.
    pub(crate) fn is_lost(&self, seat: Seat, pieces: &Pieces) -> bool {
        let is_blocked = |Edge { from, direction }| {
            !pieces.free_edges[from].contains(direction) || pieces.barriers(seat).contains(from)
        };
        !pieces.free.contains(self.spot) || self.edge.is_some_and(is_blocked)
    }
}

/// What a rival's nearness does to the worth of a spot that is so many roads away: the bot hurries if it can get there
/// first, and otherwise looks elsewhere.
pub(crate) fn rivalry_factor(
    spot: Spot,
    roads: u32,
    rivals_reach: SpotSet,
    tactics: &Tactics,
    lookup: &BoardLookup,
) -> f32 {
    if (rivals_reach & lookup.spots[spot].around).is_empty() {
        return 1.0;
    }
    let rivals_roads = u32::from(!rivals_reach.contains(spot));
    (if rivals_roads < roads { tactics.behind_factor } else { tactics.race_factor }) as f32 / 100.0
}

/// Judges spots for one seat.
pub(crate) struct SpotRater<'a> {
    scorer: &'a Scorer<'a>,
    tactics: &'a Tactics,
    holdings: Holdings,
    current_worth: i32,
}

impl<'a> SpotRater<'a> {
    pub(crate) fn new(scorer: &'a Scorer, tactics: &'a Tactics, holdings: Holdings) -> Self {
        let mut rater = Self { scorer, tactics, holdings, current_worth: 0 };
        rater.current_worth = rater.worth(holdings);
        rater
    }

    /// The quick score, with variety and harbours weighted as the bot's tactics say.
    fn worth(&self, holdings: Holdings) -> i32 {
        let score = self.scorer.score(holdings);
        let variety = score.variety * self.tactics.variety / 100;
        let harbour = score.harbour * self.tactics.harbours / 100;
        Score { variety, harbour, ..score }.total()
    }

    fn gain(&self, spot: Spot) -> f32 {
        (self.worth(self.holdings + self.scorer.spot_holdings[spot]) - self.current_worth).max(0) as f32
    }

    pub(crate) fn best_city(&self, settlements: SpotSet) -> Option<BuildOption> {
        let spot =
            settlements.into_iter().max_by_key(|&spot| self.worth(self.holdings + self.scorer.spot_holdings[spot]))?;
        Some(BuildOption { spot, gain: self.gain(spot) / 100.0, roads: 0, edge: None })
    }

    pub(crate) fn best_settlement(&self, seat: Seat, pieces: &Pieces, lookup: &BoardLookup) -> Option<BuildOption> {
        let mut best = None;
        let mut best_value = 0.0;
        let mut distance_factor = 1.0;
        let mut front = pieces.road_starts(seat);
        let mut seen = pieces.seats[seat].reach | pieces.built;
        let mut first_edges = [None; MOST_SPOTS];
        let furthest = FURTHEST.min(pieces.seats[seat].roads_left);
        let rivals = pieces.rivals_reach(seat);
        for roads in 0..=furthest {
            for spot in front & pieces.free {
                let gain = self.gain(spot);
                let value =
                    (gain + POINT) * distance_factor * rivalry_factor(spot, roads, rivals, self.tactics, lookup);
                if value > best_value {
                    best_value = value;
                    let edge = first_edges[spot.0].map(|(from, direction): (u8, u8)| Edge {
                        from: Spot(from.into()),
                        direction: direction.into(),
                    });
                    best = Some(BuildOption { spot, gain: gain / 100.0, roads, edge });
                }
            }
            let has_near_option = best.is_some() && roads + 1 >= FURTHEST;
            if roads == furthest || has_near_option || (pieces.free - seen).is_empty() {
                break;
            }
            distance_factor *= self.tactics.distance_factor as f32 / 100.0;
            for from in std::mem::take(&mut front) {
                for direction in pieces.free_edges[from] {
                    let spot = lookup.spots[from].next[direction];
                    if !seen.contains(spot) {
                        seen.insert(spot);
                        front.insert(spot);
                        first_edges[spot.0] = first_edges[from.0].or(Some((from.0 as u8, direction as u8)));
                    }
                }
            }
        }
        best
    }
}

/// A road that lengthens the seat's longest road, towards the most room.
pub(crate) fn extension(seat: Seat, pieces: &Pieces, lookup: &BoardLookup) -> Option<Edge> {
    let seat_pieces = &pieces.seats[seat];
    let barriers = pieces.barriers(seat);
    let mut best = None;
    for from in seat_pieces.longest.ends.into_iter().filter(|&end| !barriers.contains(end)) {
        for direction in pieces.free_edges[from] {
            let to = lookup.spots[from].next[direction];
            // A road that meets the end of another of the seat's roads joins two trails.
            let room = if barriers.contains(to) {
                0
            } else {
                pieces.free_edges[to].len() + 3 * u32::from(seat_pieces.roads[to].len() == 1)
            };
            best = best.filter(|&(most, _)| most >= room).or(Some((room, Edge { from, direction })));
        }
    }
    best.map(|(_, edge)| edge)
}
