//! The front page's part of the core: a glance at what each game has stored, and the backup of it all.

pub(crate) mod backup;
pub(crate) mod stores;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::daily;
use crate::daily::view::contract::DayView;
use crate::engine::diagnostic::Outcome;
use crate::engine::save_handler::{SaveHandler, SaveSummary};
use stores::{SAVE_HANDLERS, Stores};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Overview {
    daily: DayView,
    /// By game.
    games: BTreeMap<&'static str, SaveSummary>,
}

/// What can't be read is left out. Its game will say why.
pub(crate) fn overview(stores: &Stores, today: &str) -> Outcome<Overview> {
    let today = daily::files::date::read(today)?;
    let log = stores.get("daily").and_then(|text| daily::files::stored::read(text).ok()).unwrap_or_default();
    let glance =
        |(game, handler): (&'static str, SaveHandler)| Some((game, (handler.summarize)(stores.get(game)?).ok()?));
    Ok(Overview {
        daily: daily::view::day::view(&log, today, today),
        games: SAVE_HANDLERS.into_iter().filter_map(glance).collect(),
    })
}
