//! The values of a link's fields that are more than a number or a word.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catan::files::board_data::{LayoutData, TileData};
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::BuiltIn;
use crate::catan::rules::ids::Spot;
use crate::engine::json;

const LONGEST_LAYOUT_CODE: usize = 2 << 20;
/// Stands for no resource, or no road.
const NONE: &str = "x";

/// A list with dots between its items, such as `9.12.30`.
pub(crate) struct Dotted<T>(pub Vec<T>);

impl<T> FromIterator<T> for Dotted<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: Display> Display for Dotted<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(T::to_string).collect::<Vec<_>>().join("."))
    }
}

impl<T: Display> Serialize for Dotted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Dotted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.split_terminator('.').map(|item| item.parse().map_err(|_| D::Error::custom("a bad item"))).collect()
    }
}

/// A resource's initial and a number, such as `w6`. The number is a tile's token, or a harbour's shore.
pub(super) struct ResourceCode<N>(pub Option<Resource>, pub N);

impl<N: Display> Display for ResourceCode<N> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.0.map_or(NONE, |resource| &resource.name()[..1]), self.1)
    }
}

impl<N: FromStr> FromStr for ResourceCode<N> {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let (initial, number) = code.split_at_checked(1).ok_or(())?;
        let resource = if initial == NONE { None } else { Some(Resource::named(initial).ok_or(())?) };
        Ok(Self(resource, number.parse().map_err(drop)?))
    }
}

/// The spot that a settlement's road points to, if the road was entered.
pub(super) struct RoadCode(pub Option<Spot>);

impl Display for RoadCode {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self.0 {
            Some(Spot(index)) => write!(formatter, "{index}"),
            None => formatter.write_str(NONE),
        }
    }
}

impl FromStr for RoadCode {
    type Err = std::num::ParseIntError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Ok(Self(if code == NONE { None } else { Some(Spot(code.parse()?)) }))
    }
}

/// A built-in layout's name, or else an `Arrangement` as JSON in URL-safe Base64.
pub(super) struct LayoutCode(pub LayoutData);

/// The tiles' ids, the spots' ids, and for each tile its two coordinates and its six corners.
type Arrangement = (Vec<String>, Vec<String>, Vec<[i32; 8]>);

impl LayoutCode {
    fn decode(code: &str) -> Option<Self> {
        match code {
            "base" => return Some(Self(LayoutData::BuiltIn(BuiltIn::Base))),
            "large" => return Some(Self(LayoutData::BuiltIn(BuiltIn::Large))),
            _ if code.len() > LONGEST_LAYOUT_CODE => return None,
            _ => {}
        }
        let (tile_ids, spot_ids, rows): Arrangement = serde_json::from_slice(&BASE64.decode(code).ok()?).ok()?;
        let tile = |(id, [q, r, corners @ ..]): (String, [i32; 8])| TileData {
            id,
            hex: [q, r],
            corners: corners.map(|index| Spot(index as usize)),
        };
        (tile_ids.len() == rows.len())
            .then(|| Self(LayoutData::Custom { tiles: tile_ids.into_iter().zip(rows).map(tile).collect(), spot_ids }))
    }
}

impl Display for LayoutCode {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match &self.0 {
            LayoutData::BuiltIn(BuiltIn::Base) => formatter.write_str("base"),
            LayoutData::BuiltIn(BuiltIn::Large) => formatter.write_str("large"),
            LayoutData::Custom { tiles, spot_ids } => {
                let row = |&TileData { hex: [q, r], corners, .. }: &TileData| {
                    let [a, b, c, d, e, f] = corners.map(|spot| spot.0 as i32);
                    [q, r, a, b, c, d, e, f]
                };
                let tile_ids = tiles.iter().map(|tile| tile.id.clone()).collect();
                let arrangement: Arrangement = (tile_ids, spot_ids.clone(), tiles.iter().map(row).collect());
                formatter.write_str(&BASE64.encode(json::write(&arrangement)))
            }
        }
    }
}

impl Serialize for LayoutCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for LayoutCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::decode(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no layout"))
    }
}
