//! A board's shape: tiles and spots, what touches what, and where each lies.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::hex::{self, SIDES};
use crate::catan::rules::ids::{Shore, Spot, Tile, indexed_by};
use crate::engine::geometry::{IVec2, Rect, Vec2, ivec2};

pub(crate) const MOST_TILES: usize = 2000;
/// No tile lies further than this from the first, along either axis.
const FURTHEST: i32 = 10_000;

/// Where a tile lies, and the spots at its corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub hex: IVec2,
    pub corners: [usize; 6],
}

#[derive(Debug, PartialEq)]
pub(crate) struct TileInfo {
    pub id: String,
    pub hex: IVec2,
    pub corners: [Spot; 6],
    /// The tile across each side.
    pub across: [Option<Tile>; 6],
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct SpotInfo {
    pub id: String,
    pub point: Vec2,
    pub tiles: Vec<Tile>,
    /// The spots one road away.
    pub neighbours: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShoreInfo {
    pub spots: [Spot; 2],
    pub middle: Vec2,
    pub seaward: Vec2,
}

indexed_by!(Tile => TileInfo);
indexed_by!(Spot => SpotInfo);
indexed_by!(Shore => ShoreInfo);

#[derive(Debug, PartialEq)]
pub(crate) struct Layout {
    pub tiles: Vec<TileInfo>,
    pub spots: Vec<SpotInfo>,
    /// The shores run clockwise round the outside, from the top left.
    pub coast: Vec<ShoreInfo>,
    /// The tiles row by row, from the top left.
    pub reading_order: Vec<Tile>,
}

impl Layout {
    /// Returns None unless each tile has a hex of its own and each spot is exactly one corner of the grid.
    pub(crate) fn new(tile_ids: &[String], spot_ids: &[String], placements: &[Placement]) -> Option<Self> {
        let all_differ = |ids: &[String]| ids.iter().map(String::as_str).collect::<HashSet<_>>().len() == ids.len();
        let is_near =
            |placed: &Placement| placed.hex.to_array().iter().all(|axis| (1 - FURTHEST..FURTHEST).contains(axis));
        let tile_at: HashMap<IVec2, Tile> = placements.iter().map(|placed| placed.hex).zip((0..).map(Tile)).collect();
        let counts_agree =
            [tile_ids.len(), tile_at.len()] == [placements.len(); 2] && (1..=MOST_TILES).contains(&tile_at.len());
        if !(counts_agree && all_differ(tile_ids) && all_differ(spot_ids) && placements.iter().all(is_near)) {
            return None;
        }

        let mut spots: Vec<_> = spot_ids.iter().map(|id| SpotInfo { id: id.clone(), ..SpotInfo::default() }).collect();
        let mut spot_at = HashMap::new();
        for (tile, placed) in Tile::enumerate(placements) {
            for (index, &number) in placed.corners.iter().enumerate() {
                let corner = hex::corner(placed.hex, index);
                let spot = spots.get_mut(number)?;
                if *spot_at.entry(corner).or_insert(number) != number {
                    return None;
                }
                spot.point = hex::corner_point(corner);
                spot.tiles.push(tile);
                for next in [1, 5].map(|step| Spot(placed.corners[(index + step) % 6])) {
                    if !spot.neighbours.contains(&next) {
                        spot.neighbours.push(next);
                    }
                }
            }
        }
        if spot_at.len() != spots.len() || spots.iter().any(|spot| spot.tiles.is_empty()) {
            return None;
        }

        let tile = |(id, &Placement { hex, corners }): (&String, _)| TileInfo {
            id: id.clone(),
            hex,
            corners: corners.map(Spot),
            across: SIDES.map(|side| tile_at.get(&(hex + side)).copied()),
        };
        let tiles: Vec<_> = tile_ids.iter().zip(placements).map(tile).collect();
        let mut reading_order: Vec<_> = Tile::all(tiles.len()).collect();
        reading_order.sort_by_key(|&tile| row_by_row(tiles[tile].hex));
        Some(Self { coast: walk_coast(&tiles, reading_order[0]), tiles, spots, reading_order })
    }

    /// Numbers the tiles in the order given, and the spots as they are met.
    pub(crate) fn of_hexes(hexes: &[IVec2]) -> Option<Self> {
        let mut spot_at = HashMap::new();
        let mut place = |&hex: &IVec2| {
            let corners = [5, 0, 1, 2, 3, 4].map(|index| {
                let next = spot_at.len();
                *spot_at.entry(hex::corner(hex, index)).or_insert(next)
            });
            Placement { hex, corners: std::array::from_fn(|index| corners[(index + 1) % 6]) }
        };
        let placements: Vec<_> = hexes.iter().map(&mut place).collect();
        Self::new(&numbered(0..hexes.len()), &numbered(0..spot_at.len()), &placements)
    }

    /// The base game's board, with the ids of the course's `catan_layout.in`.
    pub(crate) fn base() -> Self {
        let row = |r: i32| (0..5 - (r - 2).abs()).map(move |column| ivec2(column - r.min(2), r));
        let hexes: Vec<_> = (0..5).flat_map(row).collect();
        // The spots are numbered after the tiles, along the zigzag lines between the rows.
        let sort_key = |hex: IVec2, index: usize| {
            let corner = hex::corner(hex, index);
            row_by_row(corner.with_y((corner.y + 2).div_euclid(3)))
        };
        let mut spots: Vec<_> = hexes.iter().flat_map(|&hex| (0..6).map(move |index| sort_key(hex, index))).collect();
        spots.sort_unstable();
        spots.dedup();
        let corners = |hex| std::array::from_fn(|index| spots.partition_point(|&spot| spot < sort_key(hex, index)));
        let placements: Vec<_> = hexes.iter().map(|&hex| Placement { hex, corners: corners(hex) }).collect();
        let tiles = hexes.len();
        let all = hexes.len() + spots.len();
        Self::new(&numbered(0..tiles), &numbered(tiles..all), &placements).expect("the rows are a board")
    }

    /// The board for five or six players: rows of 3, 4, 5, 6, 5, 4 and 3.
    pub(crate) fn large() -> Self {
        let row = |r: i32| (0..6 - r.abs()).map(move |column| ivec2(column - r.min(0), r));
        Self::of_hexes(&(-3..=3).flat_map(row).collect::<Vec<_>>()).expect("the rows are a board")
    }

    pub(crate) fn all_spots(&self) -> impl DoubleEndedIterator<Item = Spot> + use<> {
        Spot::all(self.spots.len())
    }

    pub(crate) fn all_tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + use<> {
        Tile::all(self.tiles.len())
    }

    pub(crate) fn all_shores(&self) -> impl DoubleEndedIterator<Item = Shore> + use<> {
        Shore::all(self.coast.len())
    }

    /// The shore that lies so many steps clockwise from `shore`. Negative steps go counter-clockwise.
    pub(crate) fn shore_after(&self, shore: Shore, steps: i64) -> Shore {
        Shore((shore.0 as i64 + steps).rem_euclid(self.coast.len() as i64) as usize)
    }

    pub(crate) fn has_shore(&self, shore: Shore) -> bool {
        shore.0 < self.coast.len()
    }

    pub(crate) fn usual_players(&self) -> usize {
        if self.tiles.len() >= 30 { 6 } else { 4 }
    }

    pub(crate) fn has_spot(&self, spot: Spot) -> bool {
        spot.0 < self.spots.len()
    }

    pub(crate) fn has_tile(&self, tile: Tile) -> bool {
        tile.0 < self.tiles.len()
    }

    /// The land, with room around it for harbours.
    pub(crate) fn extent(&self) -> Rect {
        let corner = self.spots[0].point;
        let grow = |rect: Rect, spot: &SpotInfo| Rect { min: rect.min.min(spot.point), max: rect.max.max(spot.point) };
        self.spots.iter().fold(Rect::at(corner, Vec2::ZERO), grow).grown(0.92)
    }
}

/// The layouts that the page offers. Links and stored data name them instead of listing their tiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum BuiltIn {
    Base,
    Large,
}

impl BuiltIn {
    pub(crate) fn of(layout: &Layout) -> Option<Self> {
        // Every saved board is compared with these each time that anything is stored.
        static KNOWN: LazyLock<[(BuiltIn, Layout); 2]> =
            LazyLock::new(|| [BuiltIn::Base, BuiltIn::Large].map(|built_in| (built_in, built_in.layout())));
        KNOWN.iter().find(|(_, known)| known == layout).map(|&(built_in, _)| built_in)
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            BuiltIn::Base => Layout::base(),
            BuiltIn::Large => Layout::large(),
        }
    }
}

fn numbered(numbers: std::ops::Range<usize>) -> Vec<String> {
    numbers.map(|number| number.to_string()).collect()
}

/// A key that sorts coordinates as a page is read.
fn row_by_row(at: IVec2) -> (i32, i32) {
    (at.y, at.x)
}

fn walk_coast(tiles: &[TileInfo], top_left: Tile) -> Vec<ShoreInfo> {
    let mut tile = top_left;
    let mut side = 5;
    let mut coast = Vec::new();
    loop {
        let TileInfo { hex, corners, across, .. } = &tiles[tile];
        let outward = hex::center(SIDES[side]) / 2.0;
        let next = (side + 1) % 6;
        coast.push(ShoreInfo {
            spots: [corners[side], corners[next]],
            middle: hex::center(*hex) + outward,
            seaward: outward.normalize(),
        });
        (tile, side) = across[next].map_or((tile, next), |neighbour| (neighbour, (side + 5) % 6));
        if (tile, side) == (top_left, 5) {
            return coast;
        }
    }
}
