//! The draft, ready to put on the page.

use super::charts::GAME_ROLLS;
use super::contract::{Advice, Amount, Pair, Pick, Spread};
use super::places::place;
use super::scene::Scene;
use crate::catan::files::words::full_spot_name;
use crate::catan::rules::advice::Adviser;
use crate::catan::rules::analysis::{self, quantile};
use crate::catan::rules::board::Board;
use crate::catan::rules::draft::Road;
use crate::catan::rules::face::{GOODS, Resource};

pub(crate) fn view(board: &Board, scene: &Scene) -> Advice {
    let adviser = Adviser::new(board);
    let picks = scene.picks.iter().map(|pick| Pick {
        place: place(board, pick.spot),
        partner: pick.partner.map(|spot| place(board, spot)),
        score: pick.score,
        road: pick.road.map(|road| describe_road(board, pick.spot, road)),
    });
    let pairs = scene
        .best_pairs
        .iter()
        .map(|pair| Pair { places: pair.map(|spot| place(board, spot)), score: adviser.score(adviser.stake(pair)) });
    let (spots, tiles) = (board.layout.spots.iter().enumerate(), board.layout.tiles.iter().zip(&board.faces));
    Advice {
        players: board.players,
        seat: board.seat(board.settled.len()).map(|seat| seat + 1),
        placed: board.settled.len(),
        picks: picks.collect(),
        pairs: pairs.collect(),
        spread: scene.pair().map(|pair| spread(board, pair)),
        robber: board.robber,
        spot_names: spots.map(|(index, spot)| format!("{}: {}", spot.id, full_spot_name(board, index))).collect(),
        tile_names: tiles.map(|(tile, face)| format!("{} (tile {})", face.name(), tile.id)).collect(),
    }
}

fn spread(board: &Board, pair: [usize; 2]) -> Spread {
    let chances = analysis::spread(board, &pair, GAME_ROLLS);
    let [unlucky, typical, lucky] = [0.1, 0.5, 0.9].map(|share| quantile(&chances, share));
    let mean = |good: Resource| {
        let pips: u32 = pair.iter().map(|&spot| board.pips(spot)[good as usize]).sum();
        Amount { good, amount: (pips * GAME_ROLLS as u32 + 18) / 36 }
    };
    let are_neighbours = !board.is_free(pair[0], &pair[1..]);
    Spread { pair, are_neighbours, unlucky, typical, lucky, means: GOODS.into_iter().map(mean).collect() }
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
    format!("{way}{side}, towards {} ({})", spots[road.goal].id, full_spot_name(board, road.goal))
}
