//! The fields of Catanatron's JSON that are read. All the others are passed over.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use serde::Deserialize;
use serde_json::Value;

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::text;

#[derive(Default, Deserialize)]
pub(super) struct Export {
    pub tiles: Vec<Placed>,
    #[serde(default)]
    pub nodes: BTreeMap<String, Node>,
    #[serde(default)]
    pub edges: Vec<Edge>,
    /// The players, in the order of their seats.
    #[serde(default)]
    pub colors: Vec<String>,
    /// Each is `[colour, type, value]`. Newer versions wrap that as `[action, result]`.
    #[serde(default, alias = "action_records")]
    pub actions: Vec<Value>,
    pub robber_coordinate: Option<Cube>,
}

impl Export {
    /// Reads a whole game, or its list of tiles alone. It may have been pasted below a comment, or in a code fence.
    pub(super) fn parse(text: &str) -> Outcome<Self> {
        let lines_above = text::content_lines(text).next().map_or(0, |(line, _)| line - 1);
        let text = text.splitn(lines_above + 1, '\n').last().unwrap_or(text).trim_end().trim_end_matches('`');
        let export = match text.trim_start().starts_with('[') {
            true => serde_json::from_str(text).map(|tiles| Self { tiles, ..Self::default() }),
            false => serde_json::from_str(text),
        };
        export.map_err(|error| {
            let said = error.to_string();
            let cause = match error.is_eof() {
                true => "it is cut short",
                false => said.rsplit_once(" at line ").map_or(&*said, |(cause, _)| cause),
            };
            Diagnostic::at(
                lines_above + error.line(),
                format!("this Catanatron game can't be read at column {}: {cause}", error.column()),
            )
        })
    }
}

/// A hexagon's cube coordinates, which add up to 0.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "[i8; 3]")]
pub(super) struct Cube([i8; 3]);

impl Cube {
    pub(super) fn hex(self) -> IVec2 {
        ivec2(self.0[0].into(), self.0[2].into())
    }
}

impl TryFrom<[i8; 3]> for Cube {
    type Error = String;

    fn try_from(axes: [i8; 3]) -> Result<Self, String> {
        match axes.map(i32::from).iter().sum() {
            0 => Ok(Self(axes)),
            _ => Err(format!("the coordinates {} don't add up to 0", Self(axes))),
        }
    }
}

impl Display for Cube {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(formatter, "[{x}, {y}, {z}]")
    }
}

#[derive(Deserialize)]
pub(super) struct Placed {
    pub coordinate: Cube,
    pub tile: TileEntry,
}

#[derive(Deserialize)]
pub(super) struct TileEntry {
    #[serde(rename = "type")]
    pub kind: TileKind,
    pub id: Option<usize>,
    /// None for a 3:1 port.
    pub resource: Option<String>,
    pub number: Option<i64>,
    pub direction: Option<Side>,
}

impl TileEntry {
    pub(super) fn is_land(&self) -> bool {
        matches!(self.kind, TileKind::ResourceTile | TileKind::Desert)
    }
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub(super) enum TileKind {
    ResourceTile,
    Desert,
    Port,
    Water,
}

/// In the order of `hex::SIDES`.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Side {
    NorthEast,
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
}

/// In the order of `hex::corner`.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Corner {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

/// A spot, given as a corner of one of its tiles, which may be sea.
#[derive(Deserialize)]
pub(super) struct Node {
    pub id: u16,
    pub tile_coordinate: Cube,
    pub direction: Corner,
    /// The owner of the building on it.
    pub color: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Edge {
    /// The nodes at its ends.
    pub id: [u16; 2],
    /// The owner of the road on it.
    pub color: Option<String>,
}
