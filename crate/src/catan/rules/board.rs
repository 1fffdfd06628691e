//! Everything that lies on the table: what undo takes back and a link carries.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::dealer::{self, Style};
use super::face::{Face, GOODS, Resource, ways};
use super::illegal::Illegal;
use super::layout::{Layout, order_by};
use crate::engine::random::Random;

/// Trades two of its resource for one card or, with none, three of any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Harbour(pub Option<Resource>);

impl Harbour {
    /// Its place in a table by good, which has one more for any good.
    pub(crate) fn kind(self) -> usize {
        self.0.map_or(GOODS.len(), |good| good as usize)
    }
}

pub(crate) const ANY: Harbour = Harbour(None);
const HARBOUR_CYCLE: [Harbour; 11] = [
    ANY,
    Harbour(Some(Resource::Brick)),
    ANY,
    Harbour(Some(Resource::Forest)),
    Harbour(Some(Resource::Ore)),
    ANY,
    Harbour(Some(Resource::Sheep)),
    Harbour(Some(Resource::Wheat)),
    ANY,
    ANY,
    Harbour(Some(Resource::Sheep)),
];
pub(crate) const PLAYERS: RangeInclusive<usize> = 3..=6;
/// Shores from one harbour to the next.
pub(crate) const HARBOUR_GAPS: [usize; 3] = [3, 3, 4];

/// The shores that get a harbour in a standard set-up, and the harbours.
pub(crate) fn standard_harbours(layout: &Layout) -> (Vec<usize>, Vec<Harbour>) {
    let starts = HARBOUR_GAPS.iter().cycle().scan(0, |next, gap| Some(std::mem::replace(next, *next + gap)));
    starts.take_while(|shore| shore + 3 <= layout.coast.len()).zip(HARBOUR_CYCLE.into_iter().cycle()).unzip()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub layout: Rc<Layout>,
    pub faces: Vec<Face>,
    /// For each shore of the coast.
    pub harbours: Vec<Option<Harbour>>,
    pub robber: Option<usize>,
    pub players: usize,
    /// The spots settled so far, in order.
    pub settled: Vec<usize>,
    /// As dealt at random, with nothing entered over it.
    pub is_shuffle: bool,
}

impl Board {
    pub(crate) fn blank(layout: Rc<Layout>) -> Self {
        Self {
            faces: vec![Face::default(); layout.tiles.len()],
            harbours: vec![None; layout.coast.len()],
            robber: None,
            players: if layout.tiles.len() >= 30 { 6 } else { 4 },
            settled: Vec::new(),
            is_shuffle: false,
            layout,
        }
    }

    /// The same layout and seats, with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        Self { players: self.players, ..Self::blank(self.layout.clone()) }
    }

    pub(crate) fn dealt(layout: Rc<Layout>, style: Style, seed: u64) -> Result<Self, Illegal> {
        let mut board = Self { faces: dealer::deal(&layout, style, seed)?, is_shuffle: true, ..Self::blank(layout) };
        let (shores, mut harbours) = standard_harbours(&board.layout);
        Random::new(seed, "harbours", 0).shuffle(&mut harbours);
        shores.into_iter().zip(harbours).for_each(|(shore, harbour)| board.harbours[shore] = Some(harbour));
        Ok(board)
    }

    /// The good and number of each tile that pays a spot. The robber silences one tile, not the spot.
    pub(crate) fn yields(&self, spot: usize) -> impl Iterator<Item = (Resource, u8)> {
        let tiles = self.layout.spots[spot].tiles.iter().filter(|&&tile| Some(tile) != self.robber);
        tiles.filter_map(|&tile| Some((self.faces[tile].good()?, self.faces[tile].number)))
    }

    /// By good: in how many of 36 ways a roll pays the spot a card.
    pub(crate) fn pips(&self, spot: usize) -> [u32; 5] {
        let mut pips = [0; 5];
        self.yields(spot).for_each(|(good, number)| pips[good as usize] += ways(number));
        pips
    }

    /// The likeliest first.
    pub(crate) fn faces_at(&self, spot: usize) -> Vec<Face> {
        let faces: Vec<_> = self.layout.spots[spot].tiles.iter().map(|&tile| self.faces[tile]).collect();
        let rank = |index: usize| faces[index].good().map_or(0, |_| -i64::from(ways(faces[index].number)));
        order_by(faces.len(), &rank).into_iter().map(|index| faces[index]).collect()
    }

    /// The distance rule.
    pub(crate) fn is_free(&self, spot: usize, settled: &[usize]) -> bool {
        !settled.iter().any(|taken| *taken == spot || self.layout.spots[spot].neighbours.contains(taken))
    }

    /// Who makes the placement of that number: the seats in order, then in reverse. Both count from 0.
    pub(crate) fn seat(&self, turn: usize) -> Option<usize> {
        (2 * self.players).checked_sub(turn + 1).map(|from_end| from_end.min(turn))
    }

    pub(crate) fn settle(&mut self, spot: usize) -> Result<(), Illegal> {
        if self.seat(self.settled.len()).is_none() {
            return Err(Illegal::DraftIsOver);
        }
        if spot >= self.layout.spots.len() {
            return Err(Illegal::NoSuchSpot);
        }
        if !self.is_free(spot, &self.settled) {
            return Err(Illegal::TooNearASettlement);
        }
        self.settled.push(spot);
        Ok(())
    }
}
