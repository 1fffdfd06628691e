//! What the panel shows, ready to put on the page.

use serde::{Deserialize, Serialize};

use super::charts::{self, GAME_ROLLS};
use crate::catan::files::{
    share, typed,
    words::{self, spot_name},
};
use crate::catan::rules::advice::{Adviser, Score};
use crate::catan::rules::analysis::{self, margin, quantile};
use crate::catan::rules::board::Board;
use crate::catan::rules::draft::Road;
use crate::catan::rules::entry::Remaining;
use crate::catan::rules::face::{GOODS, Resource};
use crate::catan::rules::layout::order_by;
use crate::catan::{Catan, Tool};
use crate::engine::game::SCREEN;
use crate::engine::prelude::*;

/// A page slows with more rows or ties than this; the CSV has them all.
const MOST_ROWS: usize = 200;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    Spot,
    Total,
    Pips,
    Of(Resource),
}

#[derive(Serialize)]
struct Named<'a> {
    spot: usize,
    id: &'a str,
    name: String,
}

fn named(board: &Board, spot: usize) -> Named<'_> {
    Named { spot, id: &board.layout.spots[spot].id, name: spot_name(board, spot) }
}

fn all_named<'a>(board: &'a Board, spots: &[usize]) -> Vec<Named<'a>> {
    spots.iter().map(|&spot| named(board, spot)).collect()
}

/// Each list has the five goods, then their total.
#[derive(Serialize)]
struct Row<'a> {
    place: Named<'a>,
    rank: usize,
    stands_out: bool,
    cards: Vec<u64>,
    margins: Vec<u64>,
    pips: Vec<u64>,
}

fn row(game: &Catan, spot: usize) -> Row<'_> {
    let (spots, harvest) = (&game.analysis.spots, &game.analysis.spots[spot]);
    let columns = || GOODS.map(Some).into_iter().chain([None]);
    Row {
        place: named(&game.board, spot),
        rank: 1 + game.analysis.ranking.partition_point(|&other| spots[other].cards(None) > harvest.cards(None)),
        stands_out: harvest.stands_out,
        cards: columns().map(|good| harvest.cards(good)).collect(),
        margins: columns().map(|good| margin(&game.board, spot, good, game.dice.rolled)).collect(),
        pips: harvest.pips.into_iter().chain([harvest.total_pips()]).map(u64::from).collect(),
    }
}

#[derive(Serialize)]
struct Leaders<'a> {
    good: Resource,
    most: Vec<Named<'a>>,
    cards: u64,
    best: Vec<Named<'a>>,
    pips: u32,
    /// The good's pips over the whole board.
    supply: u32,
}

fn leaders(game: &Catan, good: Resource) -> Leaders<'_> {
    let (index, analysis) = (good as usize, &game.analysis);
    let (most, best) = (&analysis.most[index], &analysis.best[index]);
    Leaders {
        good,
        most: all_named(&game.board, most),
        cards: most.first().map_or(0, |&spot| analysis.spots[spot].counts[index]),
        best: all_named(&game.board, best),
        pips: best.first().map_or(0, |&spot| analysis.spots[spot].pips[index]),
        supply: analysis::supply(&game.board)[index],
    }
}

fn table(game: &Catan) -> Vec<Row<'_>> {
    let (column, reversed) = game.sorted_by;
    let spots = &game.analysis.spots;
    let key = |spot: usize| match column {
        Column::Spot => spot as i64,
        Column::Total => -(spots[spot].cards(None) as i64),
        Column::Pips => -i64::from(spots[spot].total_pips()),
        Column::Of(good) => -(spots[spot].cards(Some(good)) as i64),
    };
    let order = order_by(spots.len(), &|spot| if reversed { -key(spot) } else { key(spot) });
    order.into_iter().take(MOST_ROWS).map(|spot| row(game, spot)).collect()
}

pub fn publish(game: &Catan, out: &mut Outbox) {
    #[derive(Serialize)]
    struct Panel<'a> {
        rolls: u64,
        layout: Option<&'static str>,
        tiles: usize,
        spots: usize,
        leaders: Vec<Leaders<'a>>,
        standouts: Vec<Named<'a>>,
        table: Vec<Row<'a>>,
        sorted_by: Column,
        ascending: bool,
        remaining: Left,
        typed: String,
        can_undo: bool,
        link: String,
    }
    #[derive(Serialize)]
    struct Left {
        resources: [i32; 6],
        numbers: Vec<i32>,
        harbours: [i32; 6],
        blank_tiles: usize,
        unnumbered_tiles: usize,
        surplus: Vec<String>,
    }
    let board = &game.board;
    let Remaining { resources, numbers, harbours, blank_tiles, unnumbered_tiles } = Remaining::on(board);
    let standouts = game.analysis.ranking.iter().take(MOST_ROWS).filter(|&&spot| game.analysis.spots[spot].stands_out);
    let panel = Panel {
        rolls: game.dice.rolled,
        layout: share::built_in_name(&board.layout),
        tiles: board.faces.len(),
        spots: board.layout.spots.len(),
        leaders: GOODS.into_iter().map(|good| leaders(game, good)).collect(),
        standouts: standouts.map(|&spot| named(board, spot)).collect(),
        table: table(game),
        sorted_by: game.sorted_by.0,
        ascending: (game.sorted_by.0 == Column::Spot) != game.sorted_by.1,
        remaining: Left {
            resources,
            numbers: numbers[2..].into(),
            harbours,
            blank_tiles,
            unnumbered_tiles,
            surplus: words::surplus(board),
        },
        typed: typed::write_typed(board),
        can_undo: !game.earlier.is_empty() || !board.settled.is_empty(),
        link: share::query(board, &game.dice),
    };
    out.view("panel", &panel);
    publish_spot(game, out);
    if game.tool == Tool::Draft {
        publish_advice(game, out);
    }
    [SCREEN, charts::DICE, charts::SPREAD].into_iter().for_each(|surface| out.redraw(surface));
}

pub fn publish_spot(game: &Catan, out: &mut Outbox) {
    out.view("spot", &game.selected.map(|spot| row(game, spot)));
}

fn describe_road(board: &Board, from: usize, road: Road) -> String {
    let spots = &board.layout.spots;
    let step = spots[road.towards].point - spots[from].point;
    let side = if step.x.abs() < 0.1 {
        ""
    } else if step.x < 0.0 {
        " left"
    } else {
        " right"
    };
    let way = if step.y < 0.0 { "up" } else { "down" };
    format!("{way}{side}, towards {} ({})", spots[road.goal].id, spot_name(board, road.goal))
}

fn publish_advice(game: &Catan, out: &mut Outbox) {
    /// One or two spots; a pick's own comes first.
    #[derive(Serialize)]
    struct Choice<'a> {
        places: Vec<Named<'a>>,
        score: Score,
        road: Option<String>,
    }
    #[derive(Serialize)]
    struct Advice<'a> {
        players: usize,
        /// Counted from 1; none once the draft is over.
        seat: Option<usize>,
        placed: usize,
        picks: Vec<Choice<'a>>,
        pairs: Vec<Choice<'a>>,
        pair: Choice<'a>,
        /// The pair's cards in a game: with bad, middling and good luck.
        spread: Vec<u64>,
        /// The pair's mean cards in a game, by good.
        means: Vec<u64>,
        robber: Option<usize>,
        tile_names: Vec<String>,
        spot_names: Vec<String>,
    }
    let (board, adviser) = (&game.board, Adviser::new(&game.board));
    let choice = |spots: &[usize], road| Choice {
        places: all_named(board, spots),
        score: adviser.score(adviser.stake(spots)),
        road,
    };
    let picks = game.picks.iter().map(|pick| {
        let spots: Vec<_> = [pick.spot].into_iter().chain(pick.partner).collect();
        choice(&spots, pick.road.map(|road| describe_road(board, pick.spot, road)))
    });
    let chances = analysis::spread(board, game.pair(), GAME_ROLLS);
    let pair_pips = |good: usize| game.pair().iter().map(|&spot| u64::from(board.pips(spot)[good])).sum::<u64>();
    let advice = Advice {
        players: board.players,
        seat: board.seat(board.settled.len()).map(|seat| seat + 1),
        placed: board.settled.len(),
        picks: picks.collect(),
        pairs: game.best_pairs.iter().map(|pair| choice(pair, None)).collect(),
        pair: choice(game.pair(), None),
        spread: [0.1, 0.5, 0.9].iter().map(|&share| quantile(&chances, share) as u64).collect(),
        means: (0..GOODS.len()).map(|good| (pair_pips(good) * GAME_ROLLS as u64 + 18) / 36).collect(),
        robber: board.robber,
        spot_names: board
            .layout
            .spots
            .iter()
            .zip(0..)
            .map(|(spot, index)| format!("{}: {}", spot.id, spot_name(board, index)))
            .collect(),
        tile_names: board
            .faces
            .iter()
            .zip(&board.layout.tiles)
            .map(|(face, tile)| format!("{} (tile {})", face.name(), tile.id))
            .collect(),
    };
    out.view("advice", &advice);
}
