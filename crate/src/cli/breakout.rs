//! `quad breakout`.

use std::path::Path;

use serde_json::json;

use super::io::{FileError, read, warn};
use crate::breakout::files::level_file;
use crate::engine::diagnostic::plural;

pub(crate) fn run(file: &Path, as_json: bool) -> Result<String, FileError> {
    let set = read(file, &["breakout"], level_file::parse)?;
    warn(file, &set.warnings);
    if as_json {
        let levels = set
            .levels
            .iter()
            .map(|level| json!({"title": level.title, "author": level.author, "breakable": level.breakable_count()}));
        return Ok(json!({"levels": levels.collect::<Vec<_>>(), "warnings": set.warnings}).to_string());
    }
    let mut report = format!("{}\n\nlevel  breakable  title\n", plural(set.levels.len(), "level"));
    for (number, level) in (1..).zip(&set.levels) {
        let author = if level.author.is_empty() { String::new() } else { format!(" (by {})", level.author) };
        report += &format!("{number:5}  {:9}  {}{author}\n", level.breakable_count(), level.title);
    }
    Ok(report)
}
