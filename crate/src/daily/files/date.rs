//! Reads a date in the form that `Day` writes it: 2026-03-08.

use crate::engine::daily::day::Day;
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};

pub(crate) fn read(text: &str) -> Outcome<Day> {
    parse(text).ok_or_else(|| {
        let text = quoted(text);
        Diagnostic::new(format!("{text} is no day of the Daily; write one from the year 2000 on, as 2026-03-08"))
    })
}

fn parse(text: &str) -> Option<Day> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
}
