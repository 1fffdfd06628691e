//! Reads and writes the user's files, and prints their errors and warnings.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::engine::detector::Confidence;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text::{LARGEST_FILE, check_file_size};
use crate::file_detection::by_content::best_match;
use crate::file_detection::decoding::plain_text;

/// A file that can't be used, and why.
pub(crate) struct FileError(pub PathBuf, pub Diagnostic);

pub(crate) fn print_diagnostic(file: &Path, severity: &str, diagnostic: &Diagnostic) {
    // Unlike `eprintln!`, this doesn't panic if standard error is closed. The exit status still shows a failure.
    writeln!(io::stderr(), "{}: {severity}: {diagnostic}", file.display()).ok();
}

pub(crate) fn warn(file: &Path, warnings: &[Diagnostic]) {
    for warning in warnings {
        print_diagnostic(file, "warning", warning);
    }
}

/// The query of a link to that game, which was given in place of a file.
pub(crate) fn link_query<'a>(argument: &'a Path, game: &str) -> Option<&'a str> {
    let (_, rest) = argument.to_str()?.split_once(&format!("#/{game}")).filter(|_| !argument.exists())?;
    Some(rest.trim_start_matches(['/', '?']).trim_end())
}

/// Decodes a file and parses it. If that fails and it is most like a file of none of `games`, the error says so.
pub(crate) fn read<T>(file: &Path, games: &[&str], parse: impl FnOnce(&str) -> Outcome<T>) -> Result<T, FileError> {
    let parsed = read_bytes(file).and_then(|bytes| {
        let text = plain_text(&bytes)?;
        parse(&text).map_err(|fault| suggest_other_game(fault, &text, games))
    });
    parsed.map_err(|fault| FileError(file.into(), fault))
}

fn read_bytes(file: &Path) -> Outcome<Vec<u8>> {
    let unreadable = |error: io::Error| Diagnostic::new(format!("it can't be read: {error}"));
    let opened = File::open(file).map_err(unreadable)?;
    check_file_size(opened.metadata().map_or(0, |metadata| metadata.len() as usize))?;
    // A pipe has no size until it has been read, so the size is checked again.
    let mut bytes = Vec::new();
    opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_file_size(bytes.len())?;
    Ok(bytes)
}

fn suggest_other_game(mut fault: Diagnostic, text: &str, games: &[&str]) -> Diagnostic {
    let best = best_match(text);
    if !games.contains(&best.game) && best.confidence > Confidence::Possible {
        let command = if best.game == "catan_play" { "review" } else { best.game };
        fault.message += &format!("; it looks like a file for `quad {command}`");
    }
    fault
}

/// A failure leaves the old file whole. A symbolic link, a pipe or a device is written through, and not replaced.
pub(crate) fn write(file: &Path, text: &str) -> Result<(), FileError> {
    let names_folder = file.to_string_lossy().ends_with(std::path::is_separator);
    let is_special = names_folder || file.symlink_metadata().is_ok_and(|metadata| !metadata.is_file());
    let written = if is_special { std::fs::write(file, text) } else { replace_atomically(file, text) };
    written.map_err(|error| FileError(file.into(), Diagnostic::new(format!("it can't be written: {error}"))))
}

fn replace_atomically(file: &Path, text: &str) -> io::Result<()> {
    let mut replacement = AtomicWriteFile::open(file)?;
    replacement.write_all(text.as_bytes())?;
    replacement.commit()
}
