//! What the front page shows of the stored data.

use std::collections::BTreeMap;

use serde::Serialize;

use super::browser_data::{BrowserData, load};
use crate::daily::view::contract::DayView;
use crate::engine::collection::rows::StoredRows;
use crate::engine::diagnostic::{Outcome, plural};
use crate::engine::save_summary::{Resume, SaveSummary};
use crate::{breakout, catan, catan_play, daily, gaia, targets};

/// How many best scores fit on a game's card.
const BESTS_SHOWN: usize = 2;

type Summarize = fn(StoredRows) -> SaveSummary;

/// The name under which items are stored, the game on whose card they show, and their summary.
const SUMMARIES: [(&str, &str, Summarize); 5] = [
    ("targets", "targets", |rows| targets::summarize(&load(rows).0)),
    ("breakout", "breakout", |rows| breakout::summarize(&load(rows).0)),
    ("catan_play", "catan", |rows| catan_play::summarize(&load(rows).0)),
    ("catan", "catan", |rows| catan::summarize(&load(rows).0)),
    ("gaia", "gaia", |rows| gaia::summarize(&load(rows).0)),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FrontPage {
    daily: DailyBanner,
    resume_links: Vec<ResumeLink>,
    /// The best scores for each game's card.
    bests: BTreeMap<&'static str, Vec<String>>,
}

/// A field that is None keeps the wording of a first visit, which the page has to show without this module.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyBanner {
    status: Option<String>,
    /// The stars won in each of today's rounds, or None for a round that is unplayed.
    stars: Vec<Option<u8>>,
    button: Option<LinkButton>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LinkButton {
    label: String,
    link: String,
}

/// Leads back to something that the player left unfinished.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ResumeLink {
    game: &'static str,
    label: String,
    link: String,
}

/// Data that can't be read is left out. Its game reports the fault when it opens.
pub(crate) fn view(mut games: BrowserData, today: &str) -> Outcome<FrontPage> {
    let today = daily::files::date::read(today)?;
    let days = daily::session::storage::records_in(&load(games.remove("daily").unwrap_or_default()).0);
    let day = daily::view::day::view(&days, today, today);
    let mut page = FrontPage { daily: daily_banner(&day), resume_links: Vec::new(), bests: BTreeMap::new() };
    if let Some(yesterday) = day.catch_up {
        page.resume_links.push(ResumeLink { game: "daily", label: yesterday.label, link: yesterday.link });
    }
    for (stored_name, game, summarize) in SUMMARIES {
        let Some(rows) = games.remove(stored_name) else { continue };
        let summary = summarize(rows);
        let bests = page.bests.entry(game).or_default();
        bests.extend(summary.bests);
        bests.truncate(BESTS_SHOWN);
        page.resume_links.extend(summary.resume.map(|resume| resume_link(game, resume)));
    }
    // Gaia's only scores are those of its puzzle, which the Daily has.
    page.bests.insert("gaia", daily::view::summary::puzzle_bests(&days));
    Ok(page)
}

fn resume_link(game: &'static str, Resume { summary, query }: Resume) -> ResumeLink {
    let link = if query.is_empty() { format!("#/{game}") } else { format!("#/{game}?{query}") };
    ResumeLink { game, label: summary, link }
}

fn daily_banner(day: &DayView) -> DailyBanner {
    let button = match &day.next {
        Some(next) => LinkButton { label: next.label.clone(), link: next.link.clone() },
        None => LinkButton { label: "See your day".into(), link: daily::files::link::TO_TODAY.into() },
    };
    DailyBanner {
        status: daily_status(day),
        stars: day.rounds.iter().map(|round| round.result.as_ref().map(|result| result.stars)).collect(),
        button: day.is_begun.then_some(button),
    }
}

fn daily_status(day: &DayView) -> Option<String> {
    let streak = (day.streak > 0).then(|| format!("Your streak: {}.", plural(day.streak, "day")));
    if !day.is_begun {
        return streak.map(|streak| format!("{streak} Keep it going!"));
    }
    let stars = format!("{} {}.", day.stars, if day.next.is_some() { "so far" } else { "today" });
    Some(match streak {
        Some(streak) => format!("{stars} {streak}"),
        None => stars,
    })
}
