//! A board with all that lies on it. This is what undo takes back and what a link carries.

pub(crate) mod dealer;
pub(crate) mod entry;
pub(crate) mod face;
mod frame;
pub(crate) mod hex;
pub(crate) mod islands;
pub(crate) mod layout;
pub(crate) mod origin;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::dealer::Style;
use self::face::{Face, GOODS, Resource, is_red, pips_of};
use self::frame::standard_harbours;
use self::layout::{BuiltIn, Layout};
use self::origin::{Dealt, Uploads};
use super::ids::{Good, Seat, Shore, Spot, Tile, indexed_by};
use super::illegal::IllegalAction;
use crate::catan::rules::ranking::sort_best_first;
use crate::engine::random::Random;

/// A harbour trades two cards of its resource for one card. One without a resource trades three of any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Harbour(pub Option<Resource>);

indexed_by!(Shore => Option<Harbour>);

impl Harbour {
    /// The 2:1 harbour of a good or, given None, a 3:1 harbour.
    pub(crate) fn trading(good: Option<Good>) -> Self {
        Self(good.map(Good::resource))
    }

    pub(crate) fn good(self) -> Option<Good> {
        self.0?.good()
    }

    /// The harbour's index in an array of six: its good's index, or 5 for a 3:1 harbour.
    pub(crate) fn kind(self) -> usize {
        self.good().map_or(GOODS.len(), |good| good.0)
    }
}

pub(crate) const ANY: Harbour = Harbour(None);
pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=6;

/// A settlement of the draft, with its road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settlement {
    pub spot: Spot,
    /// The spot that the road points to. Users who follow a real game need not enter its roads.
    pub road: Option<Spot>,
}

impl Settlement {
    pub(crate) fn roadless(spot: Spot) -> Self {
        Self { spot, road: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub layout: Rc<Layout>,
    pub faces: Vec<Face>,
    /// One entry for each shore of the layout's coast.
    pub harbours: Vec<Option<Harbour>>,
    pub robber: Option<Tile>,
    pub players: usize,
    /// The draft so far, in order.
    pub settled: Vec<Settlement>,
    pub dealt: Dealt,
    pub uploads: Rc<Uploads>,
}

impl Board {
    pub(crate) fn blank(layout: Rc<Layout>) -> Self {
        Self {
            faces: vec![Face::default(); layout.tiles.len()],
            harbours: vec![None; layout.coast.len()],
            robber: None,
            players: layout.usual_players(),
            settled: Vec::new(),
            dealt: Dealt::Nothing,
            uploads: Rc::default(),
            layout,
        }
    }

    /// The same layout and seats, with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        let uploads = Rc::new(Uploads { layout: self.uploads.layout.clone(), deal: None });
        Self { players: self.players, uploads, ..Self::blank(self.layout.clone()) }
    }

    pub(crate) fn dealt(layout: Rc<Layout>, style: Style, seed: u64) -> Result<Self, IllegalAction> {
        let faces = dealer::deal(&layout, style, seed)?;
        let mut board = Self { faces, dealt: Dealt::Everything(Some(style)), ..Self::blank(layout) };
        let (shores, mut harbours) = standard_harbours(&board.layout);
        Random::new(seed, "harbours", 0).shuffle(&mut harbours);
        shores.into_iter().zip(harbours).for_each(|(shore, harbour)| board.harbours[shore] = Some(harbour));
        Ok(board)
    }

    /// Whether the board is as it was dealt at random, with nothing entered over it.
    pub(crate) fn is_shuffle(&self) -> bool {
        matches!(self.dealt, Dealt::Everything(_))
    }

    /// Whether the user has neither entered nor picked anything on the board.
    pub(crate) fn is_untouched(&self) -> bool {
        let is_blank =
            self.faces.iter().all(|face| *face == Face::default()) && self.harbours.iter().all(Option::is_none);
        self.settled.is_empty() && (self.is_shuffle() || is_blank)
    }

    /// Whether replacing the board would lose something of the user's: a piece that they placed, or their layout.
    pub(crate) fn has_users_work(&self) -> bool {
        !self.is_untouched() || self.uploads.layout.is_some() || BuiltIn::of(&self.layout).is_none()
    }

    /// Puts a harbour on a shore. None if the coast has no such shore, or the harbour would trade desert.
    pub(crate) fn set_harbour(&mut self, shore: Shore, harbour: Harbour) -> Option<()> {
        if !self.layout.has_shore(shore) || harbour.0 == Some(Resource::Desert) {
            return None;
        }
        self.harbours[shore] = Some(harbour);
        Some(())
    }

    pub(crate) fn placed_harbours(&self) -> impl Iterator<Item = (Shore, Harbour)> {
        Shore::enumerate(&self.harbours).filter_map(|(shore, harbour)| Some((shore, (*harbour)?)))
    }

    pub(crate) fn harbours_at(&self, spot: Spot) -> impl Iterator<Item = Harbour> {
        let shores = self.layout.coast.iter().zip(&self.harbours);
        shores.filter_map(move |(shore, harbour)| harbour.filter(|_| shore.spots.contains(&spot)))
    }

    /// The good and number of each tile that pays a spot. The robber blocks one tile, not the whole spot.
    pub(crate) fn yields(&self, spot: Spot) -> impl Iterator<Item = (Good, u8)> {
        let tiles = self.layout.spots[spot].tiles.iter().filter(|&&tile| Some(tile) != self.robber);
        tiles.filter_map(|&tile| Some((self.faces[tile].good()?, self.faces[tile].number)))
    }

    /// For each good, in how many of 36 ways a roll pays the spot a card.
    pub(crate) fn pips(&self, spot: Spot) -> [u32; 5] {
        let mut pips = [0; 5];
        for (good, number) in self.yields(spot) {
            pips[good] += pips_of(number);
        }
        pips
    }

    pub(crate) fn total_pips(&self, spot: Spot) -> u32 {
        self.pips(spot).iter().sum()
    }

    /// The tiles around a spot, with the one that pays most often first.
    pub(crate) fn tiles_at(&self, spot: Spot) -> Vec<Tile> {
        let mut tiles = self.layout.spots[spot].tiles.clone();
        sort_best_first(&mut tiles, |&tile| self.faces[tile].good().map_or(0, |_| pips_of(self.faces[tile].number)));
        tiles
    }

    /// Whether the distance rule allows a settlement on `spot`, given the spots in `settled`.
    pub(crate) fn is_free(&self, spot: Spot, settled: &[Spot]) -> bool {
        !settled.iter().any(|taken| *taken == spot || self.layout.spots[spot].neighbours.contains(taken))
    }

    /// Whether the distance rule allows a settlement on `spot` now.
    pub(crate) fn is_open(&self, spot: Spot) -> bool {
        self.settled.iter().all(|taken| self.is_free(spot, &[taken.spot]))
    }

    /// The board for playing games on. Users place the robber only to see what it blocks; games start it in the desert.
    pub(crate) fn without_robber(&self) -> Self {
        Self { robber: None, ..self.clone() }
    }

    /// The board as it was before the given turn of the draft.
    pub(crate) fn before(&self, turn: usize) -> Self {
        let mut board = self.clone();
        board.settled.truncate(turn);
        board
    }

    /// The board with more settlements, which the caller knows to be legal.
    pub(crate) fn with_unchecked(&self, settlements: &[Settlement]) -> Self {
        let mut board = self.clone();
        board.settled.extend(settlements);
        board
    }

    /// Returns None once every seat has placed twice.
    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        self.seat(self.settled.len())
    }

    /// The spot that the seat to move has settled already, in the draft's second round.
    pub(crate) fn first_spot_of_seat_to_move(&self) -> Option<Spot> {
        self.settled.get(self.turns_of(self.seat_to_move()?)[0]).map(|first| first.spot)
    }

    /// Whether the seat to move places both its settlements now, as the last seat does.
    pub(crate) fn is_double_turn(&self) -> bool {
        self.settled.len() + 1 == self.players
    }

    /// Whether every seat has placed twice, or no spot is left.
    pub(crate) fn is_drafted(&self) -> bool {
        self.seat_to_move().is_none() || !self.layout.all_spots().any(|spot| self.is_open(spot))
    }

    /// Whether a 6 or an 8 lies beside another, which the official set-up forbids.
    pub(crate) fn do_reds_touch(&self) -> bool {
        let is_red = |tile: Tile| is_red(self.faces[tile].number);
        self.layout
            .all_tiles()
            .any(|tile| is_red(tile) && self.layout.tiles[tile].across.into_iter().flatten().any(is_red))
    }

    /// The turns of the draft, from 0, in which a seat places.
    pub(crate) fn turns_of(&self, seat: Seat) -> [usize; 2] {
        [seat.0, 2 * self.players - 1 - seat.0]
    }

    /// The seat that places in the given turn of the draft. The seats go in order, and then in reverse.
    pub(crate) fn seat(&self, turn: usize) -> Option<Seat> {
        (2 * self.players).checked_sub(turn + 1).map(|from_end| Seat(from_end.min(turn)))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players)
    }

    /// The seat that made the newest settlement.
    pub(crate) fn last_seat(&self) -> Option<Seat> {
        self.seat(self.settled.len().checked_sub(1)?)
    }

    /// Adds the next settlement of the draft, or leaves the board unchanged and says why it can't.
    pub(crate) fn settle(&mut self, settlement: Settlement) -> Result<(), IllegalAction> {
        self.check_settlement(settlement)?;
        self.settled.push(settlement);
        Ok(())
    }

    pub(crate) fn check_settlement(&self, Settlement { spot, road }: Settlement) -> Result<(), IllegalAction> {
        if self.seat_to_move().is_none() {
            return Err(IllegalAction::DraftIsOver);
        }
        if !self.layout.has_spot(spot) {
            return Err(IllegalAction::NoSuchSpot);
        }
        if !self.is_open(spot) {
            return Err(IllegalAction::TooNearASettlement);
        }
        if road.is_some_and(|road| !self.layout.spots[spot].neighbours.contains(&road)) {
            return Err(IllegalAction::RoadLeadsElsewhere);
        }
        Ok(())
    }

    /// Lays the newest settlement's road, or turns it.
    pub(crate) fn point_road(&mut self, towards: Spot) -> Result<(), IllegalAction> {
        match self.settled.last_mut() {
            Some(newest) if self.layout.spots[newest.spot].neighbours.contains(&towards) => {
                newest.road = Some(towards);
                Ok(())
            }
            Some(_) | None => Err(IllegalAction::RoadLeadsElsewhere),
        }
    }
}
