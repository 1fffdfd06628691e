//! Links to a day, and to each of its rounds. They lead to other pages, so each has its route as well as its query.

use serde::{Deserialize, Serialize};

use super::{date, stars_code};
use crate::daily::rules::day_stars::DayStars;
use crate::daily::rules::round::Round;
use crate::engine::daily::day::Day;
use crate::engine::daily::twists::targets::TARGETS;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

pub(crate) const TO_TODAY: &str = "#/daily";

#[derive(Serialize, Deserialize)]
struct DayFields {
    date: Option<String>,
    /// The sender's stars.
    stars: Option<String>,
}

/// Returns the day that the link names, if any. Refuses a day that has not begun anywhere.
pub(crate) fn read(link: &Link, today: Day) -> Outcome<Option<Day>> {
    let DayFields { date: Some(text), .. } = link.fields()? else { return Ok(None) };
    let day = date::read(&text)?;
    if !day.has_begun_somewhere(today) {
        return Err(Diagnostic::new(format!("{day} hasn't come yet, so here is today's Daily")));
    }
    Ok(Some(day))
}

pub(crate) fn to_day(day: Day) -> String {
    format!("{TO_TODAY}?{}", link::query(&DayFields { date: Some(day.to_string()), stars: None }))
}

pub(crate) fn to_share(day: Day, stars: DayStars) -> String {
    let fields = DayFields { date: Some(day.to_string()), stars: Some(stars_code::write(stars)) };
    format!("{TO_TODAY}?{}", link::query(&fields))
}

/// The stars of whoever sent the link. A link that has lost part of them still opens its day.
pub(crate) fn read_stars(link: &Link) -> Option<DayStars> {
    stars_code::read(&link.fields::<DayFields>().ok()?.stars?)
}

pub(crate) fn to_round(day: Day, round: Round) -> String {
    let (route, fields) = match round {
        Round::Targets => ("targets", link::query(&TARGETS.on(day).change)),
        Round::Breakout => ("breakout", "mode=run".into()),
        Round::Catan => ("catan", "mode=practice".into()),
        Round::Gaia => ("gaia", "mode=puzzle".into()),
    };
    format!("#/{route}?{fields}&seed={}", day.seed())
}
