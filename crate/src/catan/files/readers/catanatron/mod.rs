//! A game as the program Catanatron exports it, in JSON: its tiles by cube coordinates, its ports, and its draft.

mod draft;
mod export;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use self::export::{Cube, Export, Placed, TileKind};
use crate::catan::files::names::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::face::{Face, Resource, is_token};
use crate::catan::rules::board::hex::{self, SIDES};
use crate::catan::rules::board::layout::{Layout, MOST_TILES, Placement};
use crate::catan::rules::board::{Board, Harbour};
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::geometry::IVec2;
use crate::engine::text::{self, MEGABYTE};

pub(crate) fn looks_like_export(text: &str) -> bool {
    text::content_lines(text).next().is_some_and(|(_, line)| line.starts_with(['{', '[']))
        && text.contains("\"RESOURCE_TILE\"")
}

pub(crate) fn read(text: &str) -> Outcome<Reading<Board>> {
    text::check_size(text.len(), 4 * MEGABYTE, "a Catanatron game")?;
    let export = Export::parse(text)?;
    let land: Vec<_> = export.tiles.iter().filter(|placed| placed.tile.is_land()).collect();
    let mut board = Board::blank(Rc::new(layout(&export, &land)?));
    board.faces = land.iter().map(|placed| face(placed)).collect::<Outcome<_>>()?;
    for port in export.tiles.iter().filter(|placed| placed.tile.kind == TileKind::Port) {
        lay_harbour(port, &mut board)?;
    }
    // A robber in the desert blocks nothing, so it isn't shown.
    let robbed = export.robber_coordinate.map(Cube::hex);
    board.robber = board
        .layout
        .all_tiles()
        .find(|&tile| Some(board.layout.tiles[tile].hex) == robbed && board.faces[tile].good().is_some());
    let notes = draft::read(&export, &mut board)?;
    Ok(Reading { value: board, notes })
}

fn error_at(placed: &Placed, cause: &str) -> Diagnostic {
    Diagnostic::new(format!("the tile at {}: {cause}", placed.coordinate))
}

/// Keeps the file's own ids, so that advice can be taken back to Catanatron.
fn layout(export: &Export, land: &[&Placed]) -> Outcome<Layout> {
    if !(1..=MOST_TILES).contains(&land.len()) {
        return Err(Diagnostic::new(format!("it has {} land tiles, and a board has 1 to 2,000", land.len())));
    }
    let mut taken = HashSet::new();
    if let Some(again) = export.tiles.iter().find(|placed| !taken.insert(placed.coordinate.hex())) {
        return Err(error_at(again, "another tile lies there too"));
    }
    if let Some(apart) = first_apart(land) {
        return Err(error_at(apart, "it isn't joined to the first tile, and separate islands can't be read"));
    }
    let node_ids = node_ids(export);
    let corners =
        |placed: &Placed| [0, 1, 2, 3, 4, 5].map(|index| node_ids[&hex::corner(placed.coordinate.hex(), index)]);
    let spots = Vec::from_iter(land.iter().flat_map(|placed| corners(placed)).collect::<BTreeSet<_>>());
    let placement = |placed: &&Placed| Placement {
        hex: placed.coordinate.hex(),
        corners: corners(placed).map(|id| spots.partition_point(|&spot| spot < id)),
    };
    let tile_ids: Vec<_> = land.iter().zip(0..).map(|(placed, at)| placed.tile.id.unwrap_or(at).to_string()).collect();
    let spot_ids: Vec<_> = spots.iter().map(usize::to_string).collect();
    Layout::new(&tile_ids, &spot_ids, &land.iter().map(placement).collect::<Vec<_>>())
        .ok_or_else(|| Diagnostic::new("two of its land tiles, or two of its nodes, have the same id"))
}

/// A land tile that can't be reached from the first.
fn first_apart<'a>(land: &[&'a Placed]) -> Option<&'a Placed> {
    let mut unreached: HashSet<_> = land.iter().map(|placed| placed.coordinate.hex()).collect();
    let mut front = vec![land[0].coordinate.hex()];
    while let Some(hex) = front.pop() {
        if unreached.remove(&hex) {
            front.extend(SIDES.map(|side| hex + side));
        }
    }
    land.iter().copied().find(|placed| unreached.contains(&placed.coordinate.hex()))
}

/// The id of every tile's corner. Those that the file doesn't list are numbered as Catanatron does it: tile by tile,
/// clockwise from the top.
fn node_ids(export: &Export) -> HashMap<IVec2, usize> {
    let listed =
        export.nodes.values().map(|node| (hex::corner(node.tile_coordinate.hex(), node.direction as usize), node.id));
    let mut ids: HashMap<_, _> = listed.map(|(corner, id)| (corner, usize::from(id))).collect();
    let mut next = export.nodes.values().map(|node| usize::from(node.id) + 1).max().unwrap_or(0);
    for corner in export.tiles.iter().flat_map(|placed| (0..6).map(|index| hex::corner(placed.coordinate.hex(), index)))
    {
        if *ids.entry(corner).or_insert(next) == next {
            next += 1;
        }
    }
    ids
}

fn resource(placed: &Placed) -> Outcome<Option<Resource>> {
    let named = |name| Resource::named(name).ok_or_else(|| error_at(placed, &no_such_resource(name)));
    placed.tile.resource.as_deref().map(named).transpose()
}

fn face(placed: &Placed) -> Outcome<Face> {
    let resource = if placed.tile.kind == TileKind::Desert { Some(Resource::Desert) } else { resource(placed)? };
    match (resource, placed.tile.number) {
        (None, _) => Err(error_at(placed, "it has no resource")),
        (Some(Resource::Desert), _) => Ok(Face::new(resource, 7)),
        (_, Some(number)) if is_token(number) => Ok(Face::new(resource, number as u8)),
        _ => Err(error_at(placed, &format!("it needs {TOKEN_RANGE}"))),
    }
}

/// A port is a sea tile, whose direction points to the land that it serves.
fn lay_harbour(port: &Placed, board: &mut Board) -> Outcome {
    let side = port.tile.direction.ok_or_else(|| error_at(port, "a port needs a direction"))? as usize;
    let middle = hex::center(port.coordinate.hex()) + hex::center(SIDES[side]) / 2.0;
    let shore = board.layout.all_shores().find(|&shore| board.layout.coast[shore].middle.distance(middle) < 0.1);
    let shore = shore.ok_or_else(|| error_at(port, "this port doesn't face the coast"))?;
    board.set_harbour(shore, Harbour(resource(port)?)).ok_or_else(|| error_at(port, "no port trades desert"))
}
