//! The picks of the seat to move in a draft, with their chances.

use rayon::prelude::*;
use serde::Serialize;

use crate::catan::files::batch::BatchMessage;
use crate::catan::files::readers::position::spot_with_id;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::search::{Candidate, FINALISTS, Search, SearchKind, SearchRequest};
use crate::catan::view::words::advice::{all_reasons, reasons_from_board, road_direction};
use crate::catan::view::words::board::full_spot_name;
use crate::cli::shares::rounded;
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};
use crate::engine::json;

struct RankedPick {
    /// Two where the seat places twice in a row.
    picks: Vec<Settlement>,
    /// None on a board that has only the quick score.
    result: Option<Candidate>,
}

#[derive(Serialize)]
struct SettlementReport<'a> {
    spot: &'a str,
    road: Option<&'a str>,
}

#[derive(Serialize)]
struct PickReport<'a> {
    #[serde(flatten)]
    settlement: SettlementReport<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<SettlementReport<'a>>,
    win: Option<f64>,
    margin: Option<f64>,
    games: u32,
}

#[derive(Serialize)]
struct Report<'a> {
    seat: usize,
    picks: Vec<PickReport<'a>>,
}

/// `spot_ids` are the spots that are judged whatever their rank.
pub(super) fn report(board: &Board, spot_ids: &[String], games: u32, seed: u64, as_json: bool) -> Outcome<String> {
    let seat = board.seat_to_move().filter(|_| !board.is_drafted());
    let seat = seat.ok_or_else(|| Diagnostic::new("this draft is over, so no seat is to place"))?;
    let asked = spot_ids.iter().map(|id| free_spot(board, id)).collect::<Outcome<Vec<_>>>()?;
    let is_playable = Unplayable::of(board).is_none();
    let mut ranking = if is_playable { by_games(board, seed, games, &asked) } else { by_quick_score(board, &asked) };
    if as_json {
        return Ok(json_report(board, seat, &ranking));
    }
    let rest = ranking.split_off(FINALISTS.min(ranking.len()));
    ranking.extend(rest.into_iter().filter(|ranked| asked.contains(&ranked.picks[0].spot)));
    let mut text = describe(board, seat, &ranking);
    if is_playable {
        let games = plural(games as usize, "game");
        text += &format!("\n= can't be told from the best. From up to {games} among our bots, with seed {seed}.");
    }
    Ok(text)
}

fn free_spot(board: &Board, id: &str) -> Outcome<Spot> {
    let free = Some(spot_with_id(id, &board.layout)?).filter(|&spot| board.is_open(spot));
    free.ok_or_else(|| Diagnostic::new(format!("spot {} is taken, or next to a settlement", quoted(id))))
}

fn by_quick_score(board: &Board, asked: &[Spot]) -> Vec<RankedPick> {
    let scorer = Scorer::new(board);
    let mut picks = scorer.best_picks(FINALISTS);
    for &spot in asked {
        if picks.iter().all(|pick| pick.spot != spot) {
            picks.push(scorer.with_best_road(spot));
        }
    }
    picks.into_iter().map(|pick| RankedPick { picks: vec![pick], result: None }).collect()
}

fn finished_search(board: &Board, seed: u64, games: u32, kind: SearchKind) -> Search {
    let mut search = Search::new(&SearchRequest { board: board.without_robber(), seed, kind }, games);
    // A board can't be shared between threads, so each thread builds its own from a message, as the page's workers do.
    while !search.is_done() {
        let messages = BatchMessage::for_round(&search);
        let tallies: Vec<_> =
            messages.par_iter().map(|batch| batch.play().expect("a search's board is playable")).collect();
        search.add_results(&tallies);
    }
    search
}

/// Lists each spot once, best first.
fn by_games(board: &Board, seed: u64, games: u32, asked: &[Spot]) -> Vec<RankedPick> {
    let search = finished_search(board, seed, games, SearchKind::Advise);
    let mut ranking: Vec<Candidate> = search.finalists().to_vec();
    let weakest_finalist = ranking.last().map_or(0.0, |candidate| candidate.chance().share());
    for &spot in asked {
        if ranking.iter().all(|listed| listed.picks[0].spot != spot) {
            let judged = finished_search(board, seed, games, SearchKind::Judge(vec![Settlement::roadless(spot)]));
            ranking.push(judged.finalists()[0].clone());
        }
    }
    // An option that was dropped early must not rank above a finalist on its few games.
    let dropped = search.ranking().into_iter().filter(|candidate| candidate.chance().share() < weakest_finalist);
    let dropped: Vec<_> = dropped.filter(|dropped| !asked.contains(&dropped.picks[0].spot)).cloned().collect();
    ranking.extend(dropped);
    ranking.sort_by(|a, b| b.chance().share().total_cmp(&a.chance().share()));
    let mut listed: Vec<RankedPick> = Vec::new();
    for candidate in ranking {
        if listed.iter().all(|earlier| earlier.picks[0].spot != candidate.picks[0].spot) {
            listed.push(RankedPick { picks: candidate.picks.clone(), result: Some(candidate) });
        }
    }
    listed
}

fn json_report(board: &Board, seat: Seat, ranking: &[RankedPick]) -> String {
    let id = |spot: Spot| board.layout.spots[spot].id.as_str();
    let settlement = |pick: &Settlement| SettlementReport { spot: id(pick.spot), road: pick.road.map(id) };
    let pick = |RankedPick { picks, result }: &RankedPick| {
        let chance = result.as_ref().map(Candidate::chance);
        PickReport {
            settlement: settlement(&picks[0]),
            then: picks.get(1).map(settlement),
            win: chance.map(|chance| rounded(chance.share())),
            margin: chance.map(|chance| rounded(chance.margin())),
            games: chance.map_or(0, |chance| chance.games),
        }
    };
    json::write(&Report { seat: seat.number(), picks: ranking.iter().map(pick).collect() })
}

fn describe(board: &Board, seat: Seat, ranking: &[RankedPick]) -> String {
    let id = |spot: Spot| &board.layout.spots[spot].id;
    let name = |&pick: &Settlement| {
        let road = pick.road.zip(road_direction(board, pick));
        let road = road.map_or(String::new(), |(road, direction)| format!(", road {direction} to {}", id(road)));
        format!("spot {} ({}){road}", id(pick.spot), full_spot_name(board, pick.spot))
    };
    let mut text = format!("Seat {} of {} is to place.\n", seat.number(), board.players);
    for (index, RankedPick { picks, result }) in ranking.iter().enumerate() {
        text += "\n";
        if let Some((own, best)) = result.as_ref().zip(ranking[0].result.as_ref()) {
            let sign = if index > 0 && !best.chance().is_clearly_above(own.chance()) { '=' } else { ' ' };
            text += &format!("{sign} {:4.1}% ±{:.1}  ", 100.0 * own.chance().share(), 100.0 * own.chance().margin());
        }
        text += &picks.iter().map(name).collect::<Vec<_>>().join("; then ");
        let mut from_board = reasons_from_board(board, picks);
        if index == 0 {
            from_board.drop_lone_weaknesses();
        }
        for reason in all_reasons(board, from_board.sentence(), result.as_ref()) {
            text += &format!("\n    {reason}");
        }
        text += "\n";
    }
    text
}
