//! Links to a day, and to each of its rounds. They lead to other pages, so each has its route as well as its query.

use serde::{Deserialize, Serialize};

use super::date;
use crate::daily::rules::day::Day;
use crate::daily::rules::round::Round;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

pub(crate) const TO_TODAY: &str = "#/daily";

#[derive(Serialize, Deserialize)]
struct DayFields {
    date: Option<String>,
}

#[derive(Serialize)]
struct RoundFields {
    mode: &'static str,
    seed: u64,
}

/// Returns the day that the link names, if any. Refuses a day that has not begun anywhere.
pub(crate) fn read(link: &Link, today: Day) -> Outcome<Option<Day>> {
    let DayFields { date: Some(text) } = link.fields()? else { return Ok(None) };
    let day = date::read(&text)?;
    if !day.has_begun_somewhere(today) {
        return Err(Diagnostic::new(format!("{day} hasn't come yet, so here is today's Daily")));
    }
    Ok(Some(day))
}

pub(crate) fn to_day(day: Day) -> String {
    format!("{TO_TODAY}?{}", link::query(&DayFields { date: Some(day.to_string()) }))
}

pub(crate) fn to_round(day: Day, round: Round) -> String {
    let (route, mode) = match round {
        Round::Targets => ("targets", "flick"),
        Round::Breakout => ("breakout", "run"),
        Round::Catan => ("catan", "practice"),
        Round::Gaia => ("gaia", "puzzle"),
    };
    format!("#/{route}?{}", link::query(&RoundFields { mode, seed: day.seed() }))
}
