//! `quad advise`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::io::{FileError, read, warn};
use crate::catan::files::batch::BatchMessage;
use crate::catan::files::links::{self, LinkTarget};
use crate::catan::files::readers::position;
use crate::catan::rules;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::score::reasons::reasons;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::search::{Chance, DEFAULT_GAMES, PICKS_SHOWN, Search};
use crate::catan::view::words::advice::road_direction;
use crate::catan::view::words::board::full_spot_name;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, plural};
use crate::engine::json;
use crate::engine::link::Link;

const MOST_GAMES: u32 = 100_000_000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Catan link, in quotes, or a JSON file
    position: PathBuf,
    /// Of the simulated games [default: a link's own, as in the page; else random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many games to simulate in all
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: u32,
}

struct RankedPick {
    pick: Settlement,
    /// None on a board that has only the quick score.
    chance: Option<Chance>,
}

#[derive(Serialize)]
struct PickReport<'a> {
    spot: &'a str,
    road: Option<&'a str>,
    win: Option<f64>,
    margin: Option<f64>,
    games: u32,
}

#[derive(Serialize)]
struct Report<'a> {
    seat: usize,
    picks: Vec<PickReport<'a>>,
}

pub(crate) fn run(arguments: &Arguments, fresh_seed: u64, as_json: bool) -> Result<String, FileError> {
    let position = &arguments.position;
    let (board, default_seed, source) = match position.to_str().and_then(|text| text.split_once("#/catan")) {
        Some((_, rest)) if !position.exists() => {
            let name = Path::new("the link");
            let (board, seed) = read_link(rest).map_err(|error| FileError(name.into(), error))?;
            (board, seed, name)
        }
        Some(_) | None => {
            let Reading { value: board, notes } = read(position, "catan", position::read)?;
            warn(position, &notes);
            (board, fresh_seed, position.as_path())
        }
    };
    let seat = board.seat_to_move().filter(|_| !board.is_drafted());
    let seat =
        seat.ok_or_else(|| FileError(source.into(), Diagnostic::new("this draft is over, so no seat is to place")))?;
    let seed = arguments.seed.unwrap_or(default_seed);
    let (picks, footnote) = match Unplayable::of(&board) {
        Some(why) => {
            warn(source, &[Diagnostic::new(why.words())]);
            (by_quick_score(&board), String::new())
        }
        None => {
            let games = plural(arguments.games as usize, "game");
            let footnote = format!("From {games} among our bots, who don't trade with each other, with seed {seed}.");
            (by_games(&board, seed, arguments.games), footnote)
        }
    };
    Ok(if as_json { json_report(&board, seat, &picks) } else { describe(&board, seat, &picks) + &footnote })
}

/// Reads the board and the seed from the part of a link that comes after the route.
fn read_link(rest: &str) -> Outcome<(Board, u64)> {
    let link = Link::parse(rules::VERSION, rest.trim_start_matches(['/', '?']).trim_end())?;
    let board_and_seed = match links::read(&link)? {
        LinkTarget::Practice(practice) => practice.map(|practice| (practice.board, practice.seed)),
        LinkTarget::Board(linked) => linked.map(|(board, dice)| (board, dice.seed)),
    };
    board_and_seed.ok_or_else(|| Diagnostic::new("it holds no board; share one from the page"))
}

fn by_quick_score(board: &Board) -> Vec<RankedPick> {
    let picks = Scorer::new(board).best_picks(PICKS_SHOWN);
    picks.iter().map(|pick| RankedPick { pick: pick.settlement(board), chance: None }).collect()
}

fn by_games(board: &Board, seed: u64, games: u32) -> Vec<RankedPick> {
    let mut search = Search::new(&board.without_robber(), seed, None, games);
    // A board can't be shared between threads, so each thread builds its own from a message, as the page's workers do.
    while !search.is_done() {
        let messages = BatchMessage::for_round(&search);
        let results: Vec<_> =
            messages.par_iter().map(|batch| batch.play().expect("a search's board is playable")).collect();
        search.add_results(&results);
    }
    search
        .ranking()
        .iter()
        .map(|result| RankedPick { pick: result.pick, chance: Some(result.chance(search.seat)) })
        .collect()
}

fn json_report(board: &Board, seat: Seat, picks: &[RankedPick]) -> String {
    let id = |spot: Spot| board.layout.spots[spot].id.as_str();
    let rounded = |share: f64| (share * 1e4).round() / 1e4;
    let pick = |&RankedPick { pick, chance }: &RankedPick| PickReport {
        spot: id(pick.spot),
        road: pick.road.map(id),
        win: chance.map(|chance| rounded(chance.share())),
        margin: chance.map(|chance| rounded(chance.margin())),
        games: chance.map_or(0, |chance| chance.games),
    };
    json::write(&Report { seat: seat.number(), picks: picks.iter().map(pick).collect() })
}

fn describe(board: &Board, seat: Seat, picks: &[RankedPick]) -> String {
    let scorer = Scorer::new(board);
    let id = |spot: Spot| &board.layout.spots[spot].id;
    let mut text = format!("Seat {} of {} is to place.\n", seat.number(), board.players);
    for (index, &RankedPick { pick, chance }) in picks.iter().take(PICKS_SHOWN).enumerate() {
        text += "\n";
        if let Some((chance, best)) = chance.zip(picks[0].chance) {
            let sign = if index > 0 && !best.is_clearly_above(chance) { '=' } else { ' ' };
            text += &format!("{sign} {:4.1}% ±{:.1}  ", 100.0 * chance.share(), 100.0 * chance.margin());
        }
        text += &format!("spot {} ({})", id(pick.spot), full_spot_name(board, pick.spot));
        if let Some((road, direction)) = pick.road.zip(road_direction(board, pick)) {
            text += &format!(", road {direction} to {}", id(road));
        }
        text += &format!("\n    {}\n", reasons(&scorer, pick).sentence());
    }
    if picks.iter().any(|pick| pick.chance.is_some()) {
        text += "\n= can't be told from the best. ";
    }
    text
}
