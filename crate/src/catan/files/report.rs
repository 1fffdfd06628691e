//! The analysis for other programs: as the public JSON, and as CSV.

use serde::{Serialize, Serializer};

use super::names::{spot_name, tile_names};
use crate::catan::rules::analysis::{Analysis, margin};
use crate::catan::rules::board::face::{GOODS, Resource};
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::{Good, Spot};
use crate::engine::json;

/// Serialises as an object with a field for each good.
struct ByGood<T>([T; 5]);

impl<T: Serialize> Serialize for ByGood<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(GOODS.map(Good::name).into_iter().zip(&self.0))
    }
}

#[derive(Serialize)]
pub(crate) struct TileReport<'a> {
    id: &'a str,
    resource: Option<Resource>,
    number: Option<u8>,
    spots: Vec<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct HarbourReport<'a> {
    /// None for a 3:1 harbour.
    resource: Option<Resource>,
    spots: Vec<&'a str>,
}

#[derive(Serialize)]
struct SpotReport<'a> {
    id: &'a str,
    counts: ByGood<u64>,
    pips: ByGood<u64>,
}

struct Totals<'a>(&'a Dice);

impl Serialize for Totals<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map((2..=12).map(|total| (total.to_string(), self.0.count(total))))
    }
}

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'a str>,
    tiles: Vec<TileReport<'a>>,
    harbours: Vec<HarbourReport<'a>>,
    dice: Totals<'a>,
    spots: Vec<SpotReport<'a>>,
    most: ByGood<Vec<&'a str>>,
    best: ByGood<Vec<&'a str>>,
}

fn ids<'a>(board: &'a Board, spots: &[Spot]) -> Vec<&'a str> {
    spots.iter().map(|&spot| board.layout.spots[spot].id.as_str()).collect()
}

pub(crate) fn tiles(board: &Board) -> Vec<TileReport<'_>> {
    let tiles = board.layout.tiles.iter().zip(&board.faces).map(|(tile, face)| TileReport {
        id: &tile.id,
        resource: face.resource,
        number: (face.number > 0).then_some(face.number),
        spots: ids(board, &tile.corners),
    });
    tiles.collect()
}

pub(crate) fn harbours(board: &Board) -> Vec<HarbourReport<'_>> {
    let harbours = board.placed_harbours().map(|(shore, Harbour(resource))| HarbourReport {
        resource,
        spots: ids(board, &board.layout.coast[shore].spots),
    });
    harbours.collect()
}

pub(crate) fn json(board: &Board, dice: &Dice, analysis: &Analysis, mode: Option<&str>) -> String {
    json::write(&report(board, dice, analysis, mode))
}

pub(crate) fn report<'a>(board: &'a Board, dice: &'a Dice, analysis: &Analysis, mode: Option<&'a str>) -> Report<'a> {
    let spots = board.layout.spots.iter().zip(&analysis.spots).map(|(spot, spot_yield)| SpotReport {
        id: &spot.id,
        counts: ByGood(spot_yield.counts),
        pips: ByGood(spot_yield.pips.map(u64::from)),
    });
    let leaders = |spots: &[Vec<Spot>; 5]| ByGood(spots.each_ref().map(|spots| ids(board, spots)));
    let most = leaders(&analysis.most);
    let best = leaders(&analysis.best);
    Report {
        mode,
        tiles: tiles(board),
        harbours: harbours(board),
        dice: Totals(dice),
        spots: spots.collect(),
        most,
        best,
    }
}

/// A spreadsheet runs a cell that starts like a formula, and turns `1-2`, `1e5` or `MAR1` into a date or a
/// number. An apostrophe in front keeps it text.
fn text_cell(id: &str) -> String {
    let is_small_number = id.parse::<u32>().is_ok_and(|number| number.to_string() == id);
    let is_plain_name = matches!(id.as_bytes(), [first, rest @ ..] if first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_digit));
    if is_small_number || is_plain_name { id.into() } else { format!("\"'{}\"", id.replace('"', "\"\"")) }
}

/// Begins with a byte order mark, without which Excel doesn't read UTF-8.
pub(crate) fn csv(board: &Board, dice: &Dice, analysis: &Analysis) -> String {
    let goods = GOODS.map(Good::name).join(",");
    let mut csv = format!("\u{feff}rank,spot,tiles,{goods},total,margin_95,pips,harbour,robber\r\n");
    for &spot in &analysis.ranking {
        let rank = analysis.rank(spot);
        let spot_yield = &analysis.spots[spot];
        csv += &format!("{rank},{},{}", text_cell(&board.layout.spots[spot].id), spot_name(board, spot));
        let summary = [spot_yield.cards(None), margin(board, spot, None, dice.rolled), spot_yield.total_pips().into()];
        spot_yield.counts.iter().chain(&summary).for_each(|value| csv += &format!(",{value}"));
        let harbours: Vec<_> = board.harbours_at(spot).map(Harbour::name).collect();
        let robbed = board.robber.filter(|tile| board.layout.spots[spot].tiles.contains(tile));
        csv += &format!(",{},{}\r\n", harbours.join(" · "), tile_names(board, robbed.as_slice()));
    }
    csv
}
