//! Reading and writing the user's files, and complaining about them.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::engine::detector::Confidence;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text::{LARGEST_FILE, check_file_size};
use crate::file_detection::decoding::plain_text;
use crate::file_detection::strongest_claim;

/// A file that can't be used, and why.
pub(crate) struct Refusal(pub PathBuf, pub Diagnostic);

pub(crate) fn complain(file: &Path, severity: &str, diagnostic: &Diagnostic) {
    // With nowhere left to complain to, the exit status still tells.
    writeln!(std::io::stderr(), "{}: {severity}: {diagnostic}", file.display()).ok();
}

pub(crate) fn warn(file: &Path, warnings: &[Diagnostic]) {
    warnings.iter().for_each(|warning| complain(file, "warning", warning));
}

/// Decodes a file and parses it. Where it belongs to another game, the refusal says so.
pub(crate) fn read<T>(file: &Path, game: &str, parse: impl FnOnce(&str) -> Outcome<T>) -> Result<T, Refusal> {
    let attempt = || {
        let unreadable = |error: std::io::Error| Diagnostic::new(format!("it can't be read: {error}"));
        let opened = std::fs::File::open(file).map_err(unreadable)?;
        check_file_size(opened.metadata().map_or(0, |metadata| metadata.len() as usize))?;
        // A pipe has no size until it has been read.
        let mut bytes = Vec::new();
        check_file_size(opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?)?;
        let text = plain_text(&bytes)?;
        parse(&text).map_err(|fault| match strongest_claim(&text) {
            (other, claim) if other != game && claim > Confidence::Possible => {
                Diagnostic { message: format!("{}; it looks like a file for `quad {other}`", fault.message), ..fault }
            }
            _ => fault,
        })
    };
    attempt().map_err(|fault| Refusal(file.into(), fault))
}

/// A failure leaves the old file whole. A link, a pipe or a device is written through, and not replaced.
pub(crate) fn write(file: &Path, text: &str) -> Result<(), Refusal> {
    let names_folder = file.to_string_lossy().ends_with(std::path::is_separator);
    let is_special = names_folder || file.symlink_metadata().is_ok_and(|metadata| !metadata.is_file());
    let replace = || {
        let mut draft = AtomicWriteFile::open(file)?;
        draft.write_all(text.as_bytes())?;
        draft.commit()
    };
    let written = if is_special { std::fs::write(file, text) } else { replace() };
    written.map_err(|error| Refusal(file.into(), Diagnostic::new(format!("it can't be written: {error}"))))
}
