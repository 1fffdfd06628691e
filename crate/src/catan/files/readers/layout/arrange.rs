//! Lays a graph out as hexagons: where each tile lies, which way up the board is, and which spot is at each corner.

use std::collections::HashMap;

use super::graph::Graph;
use super::search;
use crate::catan::rules::board::hex::{self, SIDES};
use crate::catan::rules::board::layout::{Layout, MOST_TILES, Placement};
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) fn lay_out(graph: &Graph) -> Outcome<Layout> {
    let tiles = &graph.tiles;
    if !(1..=MOST_TILES).contains(&tiles.ids.len()) {
        let found = plural(tiles.ids.len(), "tile");
        let limit = plural(MOST_TILES, "tile");
        return Err(Diagnostic::new(format!("this layout has {found}, and the limit is {limit}")));
    }
    let error =
        |tile: usize, what| Diagnostic::at(tiles.lines[tile], format!("tile {} {what}", quoted(&tiles.ids[tile])));
    let unfit = "doesn't fit among its neighbours on a flat board; check its spots, or list them in order round it";
    let build = |placements: &[Placement]| Layout::new(&tiles.ids, &graph.spots.ids, placements);

    let neighbours: Vec<_> = (0..tiles.ids.len()).map(|tile| graph.neighbours(tile)).collect();
    let order = search::placing_order(&neighbours)
        .map_err(|tile| error(tile, "isn't joined to the rest of the board, and islands aren't supported"))?;
    if let Some(layout) = follow_rows(graph, &neighbours, &order).and_then(|placements| build(&upright(placements))) {
        return Ok(layout);
    }
    let hexes = search::place(&neighbours, &order).map_err(|tile| error(tile, unfit))?;
    let mut placements = upright(hexes.into_iter().map(|hex| Placement { hex, corners: [0; 6] }).collect());
    assign_corners(graph, &mut placements).map_err(|tile| error(tile, unfit))?;
    build(&placements).ok_or_else(|| error(0, unfit))
}

/// The placements that follow if every row goes round its tile, one way or the other.
fn follow_rows(graph: &Graph, neighbours: &[Vec<usize>], order: &[usize]) -> Option<Vec<Placement>> {
    let mut placements: Vec<Option<Placement>> = vec![None; order.len()];
    for &tile in order {
        let row: [usize; 6] = graph.tiles.joined[tile][..].try_into().ok()?;
        let Some(Placement { hex, corners }) = neighbours[tile].iter().find_map(|&other| placements[other]) else {
            placements[tile] = Some(Placement { hex: IVec2::ZERO, corners: row });
            continue;
        };
        let side = (0..6).find(|side| row.contains(&corners[*side]) && row.contains(&corners[(side + 1) % 6]))?;
        // The shared side is the opposite one of this tile, and runs the other way round it.
        let start = row.iter().position(|&spot| spot == corners[(side + 1) % 6])?;
        let step = [1, 5].into_iter().find(|step| row[(start + step) % 6] == corners[side])?;
        let corners = std::array::from_fn(|corner| row[(start + step * (corner + 9 - side)) % 6]);
        placements[tile] = Some(Placement { hex: hex + SIDES[side], corners });
    }
    placements.into_iter().collect()
}

/// Of the twelve ways to turn and mirror the board, the one in which the tiles' ids most read like a page.
fn upright(mut placements: Vec<Placement>) -> Vec<Placement> {
    let readability = |placements: &[Placement]| {
        let rightward = placements.windows(2).filter(|pair| pair[1].hex - pair[0].hex == ivec2(1, 0)).count();
        let ranks = (1 - placements.len() as i64..).step_by(2);
        // How strongly later tiles tend to lie further along an axis.
        let trend = |axis: fn(IVec2) -> i32| {
            ranks.clone().zip(placements).map(|(rank, placement)| rank * i64::from(axis(placement.hex))).sum::<i64>()
        };
        (rightward, trend(|hex| hex.y), trend(|hex| 2 * hex.x + hex.y))
    };
    let mut best = placements.clone();
    for turn in 1..12 {
        for Placement { hex, corners } in &mut placements {
            if turn == 6 {
                *hex = hex::mirrored(*hex);
                corners[1..].reverse();
            } else {
                *hex = hex::turned(*hex);
                corners.rotate_right(1);
            }
        }
        if readability(&placements) > readability(&best) {
            best.clone_from(&placements);
        }
    }
    let origin = best[0].hex;
    best.iter_mut().for_each(|placement| placement.hex -= origin);
    best
}

/// Gives each corner the spot that touches the same tiles. The error is a tile that has a corner with no such spot.
fn assign_corners(graph: &Graph, placements: &mut [Placement]) -> Result<(), usize> {
    let tile_at: HashMap<IVec2, usize> = placements.iter().map(|placement| placement.hex).zip(0..).collect();
    let mut spot_at: HashMap<IVec2, usize> = HashMap::new();
    // Corners whose spots the graph can't tell apart, clockwise.
    let mut interchangeable = Vec::new();
    for (tile, &Placement { hex, .. }) in placements.iter().enumerate() {
        let others_at = |corner: usize| [corner + 5, corner].map(|side| tile_at.get(&(hex + SIDES[side % 6])).copied());
        let fits = |corner: usize, spot: usize| {
            let others = others_at(corner).into_iter().flatten();
            let joined = &graph.spots.joined[spot];
            others.clone().count() + 1 == joined.len() && others.into_iter().all(|other| joined.contains(&other))
        };
        // Starting just past a neighbour keeps each run of coast in one piece.
        let start = (0..6).find(|&corner| others_at(corner)[0].is_some()).unwrap_or(0);
        for corner in start..start + 6 {
            if spot_at.contains_key(&hex::corner(hex, corner)) {
                continue;
            }
            let mut spots: Vec<_> =
                graph.tiles.joined[tile].iter().copied().filter(|&spot| fits(corner, spot)).collect();
            spots.sort_unstable();
            let alike = (start..start + 6).filter(|&other| spots.first().is_some_and(|&spot| fits(other, spot)));
            let alike: Vec<_> = alike.collect();
            if spots.is_empty() || spots.len() != alike.len() {
                return Err(tile);
            }
            spot_at.extend(alike.iter().map(|&corner| hex::corner(hex, corner)).zip(spots));
            interchangeable.extend((alike.len() > 1).then_some((hex, alike)));
        }
    }
    // The groups are ordered twice, because one group's best order can depend on the next one's.
    for (hex, corners) in interchangeable.iter().chain(&interchangeable) {
        favour_consecutive_ids(*hex, corners, &mut spot_at);
    }
    for Placement { hex, corners } in placements {
        *corners = std::array::from_fn(|corner| spot_at[&hex::corner(*hex, corner)]);
    }
    Ok(())
}

/// Reorders the spots at `corners` where that makes more consecutive ids neighbours round the tile.
fn favour_consecutive_ids(hex: IVec2, corners: &[usize], spot_at: &mut HashMap<IVec2, usize>) {
    let consecutive = |ring: &[usize; 6]| (0..6).filter(|&at| ring[at].abs_diff(ring[(at + 1) % 6]) == 1).count();
    let original: [usize; 6] = std::array::from_fn(|corner| spot_at[&hex::corner(hex, corner)]);
    let mut best = original;
    for permutation in 0..(1..=corners.len()).product() {
        let mut ring = original;
        let mut digits = permutation;
        for count in 2..=corners.len() {
            ring.swap(corners[count - 1] % 6, corners[count - 1 - digits % count] % 6);
            digits /= count;
        }
        if consecutive(&ring) > consecutive(&best) {
            best = ring;
        }
    }
    spot_at.extend((0..6).map(|corner| hex::corner(hex, corner)).zip(best));
}
