//! `quad review`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::io::{FileError, link_query, read, warn};
use super::shared_game;
use super::shares::rounded;
use crate::catan::files::readers::record::{WrittenMove, seat_numbered};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::simulation::review::Grade;
use crate::catan_play::files::tasks::Task;
use crate::catan_play::rules::luck::Luck;
use crate::catan_play::rules::review::{Forecast, GameReview, MoveReview, Split};
use crate::catan_play::view::contract::{CostlyMove, SplitView};
use crate::catan_play::view::words::names::{Names, percent};
use crate::catan_play::view::words::review as words;
use crate::engine::diagnostic::Reading;
use crate::engine::json;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A game's record: a JSON file, or a link in quotes
    record: PathBuf,
    /// The seat whose moves are judged [default: the record's own, else 1]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
}

#[derive(Serialize)]
struct Report {
    seat: usize,
    /// For the start of each turn, and for the end.
    chances: Vec<ChancesReport>,
    luck: f64,
    choices: f64,
    margin: f64,
    average_loss: f64,
    costliest: Vec<MoveReport>,
}

#[derive(Serialize)]
struct ChancesReport {
    moves: usize,
    win: Vec<f64>,
}

#[derive(Serialize)]
struct MoveReport {
    number: usize,
    grade: Grade,
    loss: f64,
    margin: f64,
    better: WrittenMove,
}

pub(crate) fn run(arguments: &Arguments, as_json: bool) -> Result<String, FileError> {
    let file = &arguments.record;
    let (source, game) = match link_query(file, "catan") {
        Some(query) => {
            let name = Path::new("the link");
            (name, shared_game::read_link(query).map_err(|error| FileError(name.into(), error))?)
        }
        None => {
            let Reading { value, notes } = read(file, &["catan", "catan_play"], shared_game::read_file)?;
            warn(file, &notes);
            (file.as_path(), value)
        }
    };
    let record = game.table.record();
    let seat = arguments.seat.map_or(Ok(game.seat), |number| seat_numbered(number, &record.board));
    let review = work_out(record, seat.map_err(|error| FileError(source.into(), error))?);
    let split = review.split().expect("every piece is worked out");
    Ok(if as_json { json_report(record, &review, split) } else { describe(record, &review, split) })
}

fn work_out(record: &Record, seat: Seat) -> GameReview {
    let mut review = GameReview::plan(record, seat);
    // A board can't be shared between threads, so each builds its own from a task, as the page's workers do.
    for pieces in review.pieces.clone().chunks(256) {
        let tasks: Vec<_> = pieces.iter().map(|&piece| Task::of_piece(piece, record)).collect();
        let results: Vec<_> = tasks.par_iter().map(|task| task.run().expect("the record has been checked")).collect();
        results.into_iter().for_each(|result| result.add_to(&mut review));
    }
    review
}

fn chances(forecast: &Forecast, record: &Record) -> Vec<f64> {
    record.board.seats().filter_map(|seat| forecast.chance(seat)).collect()
}

fn json_report(record: &Record, review: &GameReview, Split { start, end, choices, margin }: Split) -> String {
    let forecast = |forecast: &Forecast| ChancesReport {
        moves: forecast.moves,
        win: chances(forecast, record).into_iter().map(rounded).collect(),
    };
    let costly = |costly: MoveReview| MoveReport {
        number: costly.index + 1,
        grade: costly.grade(),
        loss: rounded(costly.loss.share()),
        margin: rounded(costly.loss.margin()),
        better: WrittenMove::of(costly.best, &record.board, &record.lookup()),
    };
    json::write(&Report {
        seat: review.seat.number(),
        chances: review.forecasts.iter().map(forecast).collect(),
        luck: rounded(end - start - choices),
        choices: rounded(choices),
        margin: rounded(margin),
        average_loss: f64::from(review.average_loss().unwrap_or_default()) / 1e4,
        costliest: review.costliest().into_iter().map(costly).collect(),
    })
}

fn describe(record: &Record, review: &GameReview, split: Split) -> String {
    let SplitView { start, luck, choices, end, margin } = words::split(split);
    let mut lines = vec![format!("{}.", words::headline(record, Names::Numbers)), String::new()];

    let seats: String = record.board.seats().map(|seat| format!("  Seat {}", seat.number())).collect();
    lines.push(format!("Round{seats}"));
    let rounds = review.forecasts.iter().step_by(record.board.players).zip(1..);
    let columns = |forecast| chances(forecast, record).into_iter().map(|chance| format!("{:>8}", percent(chance)));
    lines.extend(rounds.map(|(forecast, round)| format!("{round:5}{}", columns(forecast).collect::<String>())));

    let seat = review.seat.number();
    lines.push(format!("\nSeat {seat} went from {start}% after the draft to {end}%."));
    lines.push(format!("Its choices: {choices:+} ± {margin}. Luck and the rivals' play: {luck:+}."));
    lines.extend(words::facts(record, review.seat));
    let luck = Luck::of(record, review.seat);
    let roll = |total: u8| format!("{total}: {} ({:.1})", luck.rolls[usize::from(total)], luck.expected_rolls(total));
    lines.push(format!("Rolls, and their odds: {}.", (2..=12).map(roll).collect::<Vec<_>>().join(", ")));

    for costly in review.costliest() {
        let CostlyMove { index, title, made, better, why, .. } = words::costly_move(&costly, record, Names::Numbers);
        lines.push(format!("\n{title}\n    Move {}: {made}\n    Better: {better}\n    {why}", index + 1));
    }
    lines.push(format!("\n{}", words::verdict(review)));
    lines.join("\n")
}
