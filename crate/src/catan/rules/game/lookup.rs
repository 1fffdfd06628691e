//! What never changes in a game, laid out to be looked up quickly.

use super::cards::{Cards, Hand};
use super::edge::{Directions, Edge};
use super::limits::{LARGE_BANK, MOST_SPOTS};
use super::spot_set::SpotSet;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::{Resource, pips_of};
use crate::catan::rules::ids::{Seat, Spot, Tile, indexed_by};

pub(crate) const BANK_RATES: Hand = Hand::of([4; 5]);

/// Why no games can be played on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unplayable {
    TooLarge,
    /// The robber would have nowhere to go.
    OneTile,
    Unfinished,
}

impl Unplayable {
    pub(crate) fn of(board: &Board) -> Option<Self> {
        if board.layout.spots.len() > MOST_SPOTS {
            return Some(Unplayable::TooLarge);
        }
        if board.faces.len() == 1 {
            return Some(Unplayable::OneTile);
        }
        board.faces.iter().any(|face| face.resource.is_none() || face.number == 0).then_some(Unplayable::Unfinished)
    }
}

#[derive(Clone, Default)]
pub(crate) struct SpotLookup {
    pub directions: Directions,
    /// The neighbour in each direction.
    pub next: [Spot; 3],
    /// The spot itself and its neighbours.
    pub around: SpotSet,
    /// The spots that are two roads away, where a settlement here can expand to.
    pub two_away: SpotSet,
    pub tiles: Vec<Tile>,
    /// How many cards of each good buy one of another.
    pub rates: Hand,
}

#[derive(Clone, Copy)]
pub(crate) struct TileLookup {
    /// What the tile pays a settlement: one card, or none.
    pub card: Hand,
    pub number: usize,
    pub pips: i32,
    pub corners: SpotSet,
}

indexed_by!(Spot => Directions);
indexed_by!(Spot => SpotLookup);
indexed_by!(Tile => TileLookup);

/// The rules that differ from game to game, most of them by the number of seats.
#[derive(Clone, Copy)]
pub(crate) struct GameSettings {
    pub seats: usize,
    pub points_to_win: u32,
    /// A 7 halves any larger hand.
    pub safe_hand: u32,
    pub bank: Hand,
    pub deck: Cards,
    /// Whether the other seats may build after each turn.
    pub has_special_building: bool,
    /// Whether the seats may trade with each other.
    pub has_trading: bool,
}

impl GameSettings {
    pub(crate) fn of(seats: usize) -> Self {
        let is_duel = seats == 2;
        let is_large = seats > 4;
        Self {
            seats,
            points_to_win: if is_duel { 15 } else { 10 },
            safe_hand: if is_duel { 9 } else { 7 },
            bank: Hand::of([if is_large { LARGE_BANK.into() } else { 19 }; 5]),
            deck: if is_large { Cards::LARGE_DECK } else { Cards::BASE_DECK },
            has_special_building: is_large,
            has_trading: true,
        }
    }
}

pub(crate) struct BoardLookup {
    pub spots: Vec<SpotLookup>,
    pub tiles: Vec<TileLookup>,
    pub all_spots: SpotSet,
    /// The tile on which the robber starts. On a board with no desert, it waits off the board.
    pub robber: Option<Tile>,
    pub settings: GameSettings,
}

impl BoardLookup {
    /// The board must not be `Unplayable`.
    pub(crate) fn of(board: &Board) -> Self {
        let all_spots = board.layout.all_spots().collect();
        let spots = board.layout.all_spots().map(|spot| spot_lookup(board, spot)).collect();
        let tiles = board.faces.iter().zip(&board.layout.tiles).map(|(face, tile)| TileLookup {
            card: face.good().map_or(Hand::NONE, Hand::one),
            number: face.number.into(),
            pips: face.good().map_or(0, |_| pips_of(face.number) as i32),
            corners: tile.corners.into_iter().collect(),
        });
        let desert = board.faces.iter().position(|face| face.resource == Some(Resource::Desert)).map(Tile);
        Self { spots, tiles: tiles.collect(), all_spots, robber: desert, settings: GameSettings::of(board.players) }
    }

    pub(crate) fn with_trading(self, has_trading: bool) -> Self {
        Self { settings: GameSettings { has_trading, ..self.settings }, ..self }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.settings.seats)
    }

    /// None unless the spots are neighbours.
    pub(crate) fn edge(&self, from: Spot, to: Spot) -> Option<Edge> {
        let mut edges = self.spots[from].directions.map(|direction| Edge { from, direction });
        edges.find(|&edge| self.far_end(edge) == to)
    }

    pub(crate) fn far_end(&self, edge: Edge) -> Spot {
        self.spots[edge.from].next[edge.direction]
    }
}

fn spot_lookup(board: &Board, spot: Spot) -> SpotLookup {
    let spots = &board.layout.spots;
    let mut entry = SpotLookup {
        around: SpotSet::one(spot),
        tiles: spots[spot].tiles.clone(),
        rates: BANK_RATES,
        ..SpotLookup::default()
    };
    for &next in &spots[spot].neighbours {
        let step = spots[next].point - spots[spot].point;
        let direction = if step.x.abs() < 0.1 { 0 } else { 1 + usize::from(step.x * step.y < 0.0) };
        entry.directions.toggle(direction);
        entry.next[direction] = next;
        entry.around.insert(next);
        for &beyond in spots[next].neighbours.iter().filter(|&&beyond| beyond != spot) {
            entry.two_away.insert(beyond);
        }
    }
    for harbour in board.harbours_at(spot) {
        let rates = harbour.good().map_or(Hand::of([3; 5]), |good| BANK_RATES - Hand::one(good) * 2);
        entry.rates = entry.rates.least(rates);
    }
    entry
}
