//! A board's shape: tiles and spots, what touches what, and where each lies.

use std::collections::{HashMap, HashSet};

use super::hex::{self, SIDES};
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
pub(crate) struct Tile {
    pub id: String,
    pub hex: IVec2,
    pub corners: [usize; 6],
    /// The tile across each side.
    pub across: [Option<usize>; 6],
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub id: String,
    pub point: Vec2,
    pub tiles: Vec<usize>,
    /// The spots one road away.
    pub neighbours: Vec<usize>,
}

/// A side of a tile that faces the sea.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shore {
    pub spots: [usize; 2],
    pub middle: Vec2,
    pub seaward: Vec2,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Layout {
    pub tiles: Vec<Tile>,
    pub spots: Vec<Spot>,
    /// Clockwise round the outside, from the top left.
    pub coast: Vec<Shore>,
    /// The tiles row by row, from the top left.
    pub reading_order: Vec<usize>,
}

impl Layout {
    /// None unless each tile has a hex of its own and each spot is exactly one corner of the grid.
    pub(crate) fn new(tile_ids: &[String], spot_ids: &[String], placements: &[Placement]) -> Option<Self> {
        let all_differ = |ids: &[String]| ids.iter().map(String::as_str).collect::<HashSet<_>>().len() == ids.len();
        let is_near =
            |placed: &Placement| placed.hex.to_array().iter().all(|axis| (1 - FURTHEST..FURTHEST).contains(axis));
        let tile_at: HashMap<IVec2, usize> = placements.iter().map(|placed| placed.hex).zip(0..).collect();
        let counts_agree =
            [tile_ids.len(), tile_at.len()] == [placements.len(); 2] && (1..=MOST_TILES).contains(&tile_at.len());
        if !(counts_agree && all_differ(tile_ids) && all_differ(spot_ids) && placements.iter().all(is_near)) {
            return None;
        }

        let mut spots: Vec<_> = spot_ids.iter().map(|id| Spot { id: id.clone(), ..Spot::default() }).collect();
        let mut spot_at = HashMap::new();
        for (tile, placed) in placements.iter().enumerate() {
            for (index, &number) in placed.corners.iter().enumerate() {
                let (corner, spot) = (hex::corner(placed.hex, index), spots.get_mut(number)?);
                if *spot_at.entry(corner).or_insert(number) != number {
                    return None;
                }
                spot.point = hex::corner_point(corner);
                spot.tiles.push(tile);
                for next in [1, 5].map(|step| placed.corners[(index + step) % 6]) {
                    if !spot.neighbours.contains(&next) {
                        spot.neighbours.push(next);
                    }
                }
            }
        }
        if spot_at.len() != spots.len() || spots.iter().any(|spot| spot.tiles.is_empty()) {
            return None;
        }

        let tile = |(id, &Placement { hex, corners }): (&String, _)| Tile {
            id: id.clone(),
            hex,
            corners,
            across: SIDES.map(|side| tile_at.get(&(hex + side)).copied()),
        };
        let tiles: Vec<_> = tile_ids.iter().zip(placements).map(tile).collect();
        let reading_order = order_by(tiles.len(), &|tile| row_by_row(tiles[tile].hex));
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
        let place = |hex: IVec2, index: usize| {
            let corner = hex::corner(hex, index);
            row_by_row(corner.with_y((corner.y + 2).div_euclid(3)))
        };
        let places: Vec<_> = hexes.iter().flat_map(|&hex| (0..6).map(move |index| place(hex, index))).collect();
        let mut spots: Vec<_> =
            order_by(places.len(), &|index| places[index]).into_iter().map(|index| places[index]).collect();
        spots.dedup();
        let corners = |hex| std::array::from_fn(|index| spots.partition_point(|&spot| spot < place(hex, index)));
        let placements: Vec<_> = hexes.iter().map(|&hex| Placement { hex, corners: corners(hex) }).collect();
        let (tiles, all) = (hexes.len(), hexes.len() + spots.len());
        Self::new(&numbered(0..tiles), &numbered(tiles..all), &placements).expect("the rows are a board")
    }

    /// The board for five or six players: rows of 3, 4, 5, 6, 5, 4 and 3.
    pub(crate) fn large() -> Self {
        let row = |r: i32| (0..6 - r.abs()).map(move |column| ivec2(column - r.min(0), r));
        Self::of_hexes(&(-3..=3).flat_map(row).collect::<Vec<_>>()).expect("the rows are a board")
    }

    /// The land, with room around it for harbours.
    pub(crate) fn extent(&self) -> Rect {
        let corner = self.spots[0].point;
        let grow = |rect: Rect, spot: &Spot| Rect { min: rect.min.min(spot.point), max: rect.max.max(spot.point) };
        self.spots.iter().fold(Rect::at(corner, Vec2::ZERO), grow).grown(0.92)
    }
}

fn numbered(numbers: std::ops::Range<usize>) -> Vec<String> {
    numbers.map(|number| number.to_string()).collect()
}

/// A key that sorts places as a page is read.
fn row_by_row(at: IVec2) -> i64 {
    i64::from(at.y) * i64::from(2 * FURTHEST) + i64::from(at.x)
}

/// `0..count` by rising key, ties in order. One sort for the whole game keeps the download small.
pub(crate) fn order_by(count: usize, key: &dyn Fn(usize) -> i64) -> Vec<usize> {
    let mut keyed: Vec<_> = (0..count).map(|index| (key(index), index)).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}

fn walk_coast(tiles: &[Tile], top_left: usize) -> Vec<Shore> {
    let (mut tile, mut side, mut coast) = (top_left, 5, Vec::new());
    loop {
        let Tile { hex, corners, across, .. } = &tiles[tile];
        let outward = hex::center(SIDES[side]) / 2.0;
        let next = (side + 1) % 6;
        coast.push(Shore {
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
