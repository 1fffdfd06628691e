//! The `quad` command: the same core, without a browser.

mod advise;
mod breakout;
mod catan;
mod gaia;
mod gaia_source;
mod io;
mod review;
mod shared_game;
mod shares;
mod sweep;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::engine::diagnostic::Diagnostic;
use crate::engine::random::next_seed;
use io::{FileError, print_diagnostic};

#[derive(Parser)]
#[command(name = "quad", version, about = "Reads Quad Arcade's files without a browser")]
struct Arguments {
    /// Print JSON in place of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Deal a Catan layout, roll the dice, and name the best spots
    Catan(catan::Arguments),
    /// Say how likely each pick in a Catan draft, or each move in a game, is to win
    Advise(advise::Arguments),
    /// Review a game of Catan: every seat's chance, luck, and the costliest moves
    Review(review::Arguments),
    /// Load a Gaia world and run it
    Gaia(gaia::Arguments),
    /// Run a Gaia world for every value of a slider, and print a row of CSV for each run
    Sweep(sweep::Arguments),
    /// Check a Breakout level set
    Breakout {
        /// The level set
        file: PathBuf,
    },
}

fn fresh_seed() -> u64 {
    next_seed(getrandom::u64().expect("the system has a source of randomness"))
}

/// Runs the `quad` command on the process's arguments.
pub fn run() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let report = match command {
        Command::Catan(arguments) => catan::run(&arguments, arguments.seed.unwrap_or_else(fresh_seed), json),
        Command::Advise(arguments) => advise::run(&arguments, fresh_seed(), json),
        Command::Review(arguments) => review::run(&arguments, json),
        Command::Gaia(arguments) => gaia::run(&arguments, arguments.seed.unwrap_or_else(fresh_seed), json),
        Command::Sweep(arguments) => sweep::run(&arguments, fresh_seed(), json),
        Command::Breakout { file } => breakout::run(&file, json),
    };
    match report.and_then(|report| print_report(&report)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(FileError(file, fault)) => {
            print_diagnostic(&file, "error", &fault);
            ExitCode::FAILURE
        }
    }
}

/// A reader that stops early, as `head` does, is no error.
fn print_report(report: &str) -> Result<(), FileError> {
    match writeln!(std::io::stdout(), "{}", report.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(FileError("standard output".into(), Diagnostic::new(error.to_string())))
        }
        _ => Ok(()),
    }
}
