//! The one way in which we tell users what is wrong with their input.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) type Outcome<T = ()> = Result<T, Diagnostic>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Diagnostic {
    /// Counted from 1. None for a fault of the whole file.
    pub line: Option<usize>,
    /// The cause and, after a semicolon, what to do.
    pub message: String,
}

impl Diagnostic {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    /// Adds a line number to a fault that was found without one.
    pub(crate) fn on_line(line: usize, fault: impl Into<Diagnostic>) -> Self {
        Self { line: Some(line), ..fault.into() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// What a file held, with the lines that were skipped or are odd.
#[derive(Debug, PartialEq)]
pub(crate) struct Reading<T> {
    pub value: T,
    pub notes: Vec<Diagnostic>,
}

/// Collects warnings up to a number that a person could read, and counts the rest.
#[derive(Default)]
pub(crate) struct Warnings {
    kept: Vec<Diagnostic>,
    dropped: usize,
}

impl Warnings {
    const MOST: usize = 1000;

    pub(crate) fn add(&mut self, line: usize, message: impl Into<String>) {
        if self.kept.len() < Self::MOST {
            let place = self.kept.partition_point(|warning| warning.line <= Some(line));
            self.kept.insert(place, Diagnostic::at(line, message));
        } else {
            self.dropped += 1;
        }
    }

    pub(crate) fn extend(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        warnings.into_iter().for_each(|warning| self.add(warning.line.unwrap_or(1), warning.message));
    }

    /// The warnings in the order of their lines.
    pub(crate) fn finish(mut self) -> Vec<Diagnostic> {
        if self.dropped > 0 {
            self.kept.push(Diagnostic::new(format!("and {}", plural(self.dropped, "more warning"))));
        }
        self.kept
    }
}

/// A user's word in quotation marks, cut to a length that fits a message.
pub(crate) fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &word[..end]),
        None => format!("“{word}”"),
    }
}

/// Such as “a, b and c”.
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [] => "nothing".into(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
    }
}

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// A number with commas between the thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(crate) fn in_tenths(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// A duration as `m:ss` or `h:mm:ss`.
pub(crate) fn minutes(seconds: impl Into<u64>) -> String {
    match seconds.into() {
        seconds @ 0..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_come_in_line_order_and_are_capped() {
        let mut warnings = Warnings::default();
        (1..=1002).rev().for_each(|line| warnings.add(line, "odd"));
        let all = warnings.finish();
        assert_eq!(all[0].to_string(), "line 3: odd");
        assert_eq!(all[1000].to_string(), "and 2 more warnings");
    }

    #[test]
    fn numbers_and_words_are_made_readable() {
        assert_eq!(plural(1_000_020, "roll"), "1,000,020 rolls");
        assert_eq!(quoted(&"é".repeat(41)), format!("“{}…”", "é".repeat(40)));
    }
}
