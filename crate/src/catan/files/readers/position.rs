//! A draft as other programs write it, in JSON. `docs/interfaces.md` has the form.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{catanatron, layout};
use crate::catan::files::names::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::face::{Face, Resource, is_token};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::{Board, Harbour, PLAYERS, Settlement};
use crate::catan::rules::ids::Spot;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, quoted};
use crate::engine::text::{self, MEGABYTE};

/// The other fields that `quad catan --json` prints, and those of a game's record. They are passed over without a note,
/// so that both of those are positions too.
const OTHER_FIELDS: [&str; 12] =
    ["dice", "spots", "most", "best", "moves", "trading", "seat", "version", "seed", "level", "hints", "second_try"];

/// An id, which may be written as a string or as a number.
#[derive(PartialEq, Serialize)]
pub(super) struct Id(pub String);

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(id) => Ok(Id(id)),
            Value::Number(id) => Ok(Id(id.to_string())),
            _ => Err(serde::de::Error::custom("an id is text or a number")),
        }
    }
}

#[derive(Deserialize)]
struct TileEntry {
    id: Id,
    resource: Option<String>,
    number: Option<i64>,
    spots: Vec<Id>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HarbourEntry {
    resource: Option<String>,
    spots: [Id; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SettlementEntry {
    spot: Id,
    road: Option<Id>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Position {
    tiles: Vec<TileEntry>,
    #[serde(default, alias = "harbors")]
    harbours: Vec<HarbourEntry>,
    players: Option<usize>,
    #[serde(default)]
    placed: Vec<SettlementEntry>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

pub(crate) fn read(text: &str) -> Outcome<Reading<Board>> {
    if catanatron::looks_like_export(text) {
        return catanatron::read(text);
    }
    text::check_size(text.len(), 4 * MEGABYTE, "a Catan position")?;
    let position: Position = serde_json::from_str(text).map_err(|error| {
        Diagnostic::new(format!(
            "this is not a position ({error}); that is JSON with “tiles”, “harbours”, “players” and “placed”"
        ))
    })?;
    let mut ids = BTreeSet::new();
    if let Some(again) = position.tiles.iter().find(|tile| !ids.insert(&tile.id.0)) {
        return Err(Diagnostic::new(format!("tile {} is listed twice", quoted(&again.id.0))));
    }
    if ids.is_empty() {
        return Err(Diagnostic::new("it has no tiles"));
    }
    let corners = position.tiles.iter().flat_map(|tile| tile.spots.iter().map(|spot| (&*tile.id.0, &*spot.0)));
    let mut board = Board::blank(Rc::new(layout::of_corners(corners)?));
    board.players = position.players.unwrap_or(board.players);
    if !PLAYERS.contains(&board.players) {
        return Err(Diagnostic::new(format!("a game has 2 to 6 players, not {}", board.players)));
    }
    for tile in &position.tiles {
        lay_tile(tile, &mut board).map_err(|error| within(&format!("tile {}", quoted(&tile.id.0)), error))?;
    }
    for (harbour, index) in position.harbours.iter().zip(1..) {
        lay_harbour(harbour, &mut board).map_err(|error| within(&format!("harbour {index}"), error))?;
    }
    for (placed, index) in position.placed.iter().zip(1..) {
        settle(placed, &mut board).map_err(|error| within(&format!("placement {index}"), error))?;
    }
    let unknown = position.others.keys().filter(|name| !OTHER_FIELDS.contains(&name.as_str()));
    let unknown: BTreeSet<_> = unknown.chain(position.tiles.iter().flat_map(|tile| tile.others.keys())).collect();
    let notes =
        unknown.into_iter().map(|name| Diagnostic::new(format!("the field {} is not read", quoted(name)))).collect();
    Ok(Reading { value: board, notes })
}

pub(super) fn within(part: &str, error: Diagnostic) -> Diagnostic {
    Diagnostic::new(format!("{part}: {}", error.message))
}

fn resource(name: Option<&str>) -> Outcome<Option<Resource>> {
    name.map(|name| Resource::named(name).ok_or_else(|| Diagnostic::new(no_such_resource(name)))).transpose()
}

pub(super) fn spot(Id(id): &Id, layout: &Layout) -> Outcome<Spot> {
    spot_with_id(id, layout)
}

pub(crate) fn spot_with_id(id: &str, layout: &Layout) -> Outcome<Spot> {
    let spot = layout.all_spots().find(|&spot| layout.spots[spot].id == id);
    spot.ok_or_else(|| Diagnostic::new(format!("no tile has the spot {}", quoted(id))))
}

fn lay_tile(tile: &TileEntry, board: &mut Board) -> Outcome {
    let resource = resource(tile.resource.as_deref())?;
    let number = tile.number.unwrap_or(0);
    if tile.number.is_some() && resource != Some(Resource::Desert) && !is_token(number) {
        return Err(Diagnostic::new(format!("{number} is not {TOKEN_RANGE}")));
    }
    let index = board.layout.tiles.iter().position(|laid| laid.id == tile.id.0);
    board.faces[index.ok_or_else(|| Diagnostic::new("it has no spots"))?] = Face::new(resource, number as u8);
    Ok(())
}

fn lay_harbour(harbour: &HarbourEntry, board: &mut Board) -> Outcome {
    let traded = resource(harbour.resource.as_deref().filter(|&name| name != "3:1"))?;
    let ends = [spot(&harbour.spots[0], &board.layout)?, spot(&harbour.spots[1], &board.layout)?];
    if traded == Some(Resource::Desert) {
        return Err(Diagnostic::new("no harbour trades desert; a 3:1 harbour's resource is null"));
    }
    let shore =
        board.layout.all_shores().find(|&shore| [ends, [ends[1], ends[0]]].contains(&board.layout.coast[shore].spots));
    let shore = shore.ok_or_else(|| Diagnostic::new("its spots are not side by side on the coast"))?;
    match board.harbours[shore].replace(Harbour(traded)) {
        Some(_) => Err(Diagnostic::new("another harbour has the same spots")),
        None => Ok(()),
    }
}

fn settle(placed: &SettlementEntry, board: &mut Board) -> Outcome {
    let road = placed.road.as_ref().map(|road| spot(road, &board.layout)).transpose()?;
    Ok(board.settle(Settlement { spot: spot(&placed.spot, &board.layout)?, road })?)
}
