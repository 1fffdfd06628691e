//! The `quad` command: the same core, without a browser.

mod breakout;
mod catan;
mod gaia;

use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::engine::prelude::*;
use crate::engine::text::{self, LARGEST_FILE};

#[derive(Parser)]
#[command(name = "quad", version, about = "Reads Quad Arcade's files without a browser")]
struct Arguments {
    /// Print JSON in place of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// Deal a Catan layout, roll the dice, and name the best spots
    Catan(catan::Arguments),
    /// Load a Gaia world and run it
    Gaia(gaia::Arguments),
    /// Check a Breakout level set
    Breakout {
        /// The level set
        file: PathBuf,
    },
}

/// A file that can't be used, and why.
struct Refusal(PathBuf, Diagnostic);

/// Runs the `quad` command on the process's arguments.
pub fn run() -> ExitCode {
    let Arguments { json, game } = Arguments::parse();
    let report = match game {
        Game::Catan(arguments) => catan::run(&arguments, json),
        Game::Gaia(arguments) => gaia::run(&arguments, json),
        Game::Breakout { file } => breakout::run(&file, json),
    };
    let printed = report.and_then(|report| match writeln!(std::io::stdout(), "{}", report.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Refusal("standard output".into(), Diagnostic::new(error.to_string())))
        }
        _ => Ok(()),
    });
    printed.map_or_else(
        |Refusal(file, fault)| {
            complain(&file, "error", &fault);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn complain(file: &Path, severity: &str, diagnostic: &Diagnostic) {
    // With nowhere left to complain to, the exit status still tells.
    writeln!(std::io::stderr(), "{}: {severity}: {diagnostic}", file.display()).ok();
}

fn warn(file: &Path, warnings: &[Diagnostic]) {
    warnings.iter().for_each(|warning| complain(file, "warning", warning));
}

/// Decodes a file and parses it. Where it belongs to another game, the refusal says so.
fn read<T>(file: &Path, game: &str, parse: impl FnOnce(&str) -> Outcome<T>) -> Result<T, Refusal> {
    let attempt = || {
        let unreadable = |error: std::io::Error| Diagnostic::new(format!("it can't be read: {error}"));
        let opened = std::fs::File::open(file).map_err(unreadable)?;
        let check = |bytes| text::check_size(bytes, LARGEST_FILE, text::LARGEST_KIND);
        check(opened.metadata().map_or(0, |metadata| metadata.len() as usize))?;
        // A pipe has no size until it has been read.
        let mut bytes = Vec::new();
        check(opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?)?;
        let text = text::decode(&bytes)?;
        parse(&text).map_err(|fault| match crate::arcade::recognise(&text) {
            Ok(other) if other != game => {
                Diagnostic { message: format!("{}; it looks like a file for `quad {other}`", fault.message), ..fault }
            }
            _ => fault,
        })
    };
    attempt().map_err(|fault| Refusal(file.into(), fault))
}

/// Writes beside the file and then renames, so that a failure leaves the old file whole.
fn write(file: &Path, text: &str) -> Result<(), Refusal> {
    let is_special = file.symlink_metadata().is_ok_and(|metadata| !metadata.is_file());
    let draft = file.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = if is_special {
        std::fs::write(file, text)
    } else {
        std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, file))
    };
    written.map_err(|error| {
        std::fs::remove_file(&draft).ok();
        Refusal(file.into(), Diagnostic::new(format!("it can't be written: {error}")))
    })
}
