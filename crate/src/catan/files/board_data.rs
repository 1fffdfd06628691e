//! A board as plain data, for storage and for workers. Every piece is listed, so nothing depends on what a seed deals.
//!
//! These types, and the enums in them, are part of version 3 of the stored format. Changing a field or a variant needs
//! a new version and a migration.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::catan::rules::board::face::{Face, Resource};
use crate::catan::rules::board::layout::{BuiltIn, Layout, Placement, TileInfo};
use crate::catan::rules::board::origin::Dealt;
use crate::catan::rules::board::{Board, Harbour, PLAYERS, Settlement};
use crate::catan::rules::ids::{Shore, Spot, Tile};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardData {
    pub layout: LayoutData,
    /// One for each tile, in the layout's order.
    pub faces: Vec<FaceData>,
    pub harbours: Vec<HarbourData>,
    pub robber: Option<Tile>,
    pub players: usize,
    pub settled: Vec<SettlementData>,
    pub dealt: Dealt,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum LayoutData {
    BuiltIn(BuiltIn),
    Custom { tiles: Vec<TileData>, spot_ids: Vec<String> },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TileData {
    pub id: String,
    /// The axial coordinates q and r.
    pub hex: [i32; 2],
    pub corners: [Spot; 6],
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FaceData {
    pub resource: Option<Resource>,
    pub number: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HarbourData {
    pub shore: Shore,
    /// None for a 3:1 harbour.
    pub resource: Option<Resource>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SettlementData {
    pub spot: Spot,
    pub road: Option<Spot>,
}

impl BoardData {
    pub(crate) fn of(board: &Board) -> Self {
        let face = |&Face { resource, number }: &Face| FaceData { resource, number: (number > 0).then_some(number) };
        Self {
            layout: LayoutData::of(&board.layout),
            faces: board.faces.iter().map(face).collect(),
            harbours: board
                .placed_harbours()
                .map(|(shore, Harbour(resource))| HarbourData { shore, resource })
                .collect(),
            robber: board.robber,
            players: board.players,
            settled: board.settled.iter().map(|&Settlement { spot, road }| SettlementData { spot, road }).collect(),
            dealt: board.dealt,
        }
    }

    /// None if the data describes no legal board.
    pub(crate) fn to_board(&self) -> Option<Board> {
        let layout = self.layout.to_layout()?;
        let fits_layout =
            self.faces.len() == layout.tiles.len() && self.robber.is_none_or(|tile| layout.has_tile(tile));
        if !fits_layout || !PLAYERS.contains(&self.players) {
            return None;
        }
        let faces = self.faces.iter().map(|face| Face::checked(face.resource, face.number.unwrap_or(0)));
        let mut board = Board {
            faces: faces.collect::<Option<_>>()?,
            robber: self.robber,
            players: self.players,
            dealt: self.dealt,
            ..Board::blank(Rc::new(layout))
        };
        for &HarbourData { shore, resource } in &self.harbours {
            board.set_harbour(shore, Harbour(resource))?;
        }
        for &SettlementData { spot, road } in &self.settled {
            board.settle(Settlement { spot, road }).ok()?;
        }
        Some(board)
    }
}

impl LayoutData {
    pub(crate) fn of(layout: &Layout) -> Self {
        if let Some(built_in) = BuiltIn::of(layout) {
            return Self::BuiltIn(built_in);
        }
        let tile = |tile: &TileInfo| TileData { id: tile.id.clone(), hex: tile.hex.to_array(), corners: tile.corners };
        Self::Custom {
            tiles: layout.tiles.iter().map(tile).collect(),
            spot_ids: layout.spots.iter().map(|spot| spot.id.clone()).collect(),
        }
    }

    /// None if the tiles make no board.
    pub(crate) fn to_layout(&self) -> Option<Layout> {
        match self {
            Self::BuiltIn(built_in) => Some(built_in.layout()),
            Self::Custom { tiles, spot_ids } => {
                let tile_ids: Vec<_> = tiles.iter().map(|tile| tile.id.clone()).collect();
                let placement =
                    |tile: &TileData| Placement { hex: tile.hex.into(), corners: tile.corners.map(|spot| spot.0) };
                Layout::new(&tile_ids, spot_ids, &tiles.iter().map(placement).collect::<Vec<_>>())
            }
        }
    }
}
