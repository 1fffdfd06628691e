//! What crosses between the Daily and its panel. Dates are written as 2026-03-08, and links begin with `#`.

use serde::{Deserialize, Serialize};

use crate::daily::rules::round::Round;
use crate::engine::contract::Contract;
use crate::engine::daily::RoundReport;
use crate::engine::outbox::Outbox;

pub(crate) struct Page;
pub(crate) type Out = Outbox<Page>;

impl Contract for Page {
    type Command = Command;
    type View = View;
    type Surface = Surface;
    type Stored = String;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    /// The device's own date.
    Today(String),
    /// From the game on show.
    Report(Round, RoundReport),
    EarlierMonth,
    LaterMonth,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Day(Box<Programme>),
    Calendar(Calendar),
    /// None for a day that hasn't come.
    Strip(Option<Strip>),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Way {
    pub label: String,
    pub link: String,
}

/// A first try.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mark {
    pub score: String,
    pub stars: u8,
    pub next_star: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Item {
    pub game: Round,
    pub name: &'static str,
    pub task: &'static str,
    pub mark: Option<Mark>,
    pub way: Way,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Programme {
    pub date: String,
    pub is_today: bool,
    pub rounds: Vec<Item>,
    pub is_begun: bool,
    /// Such as “7 of 12 stars”.
    pub stars: String,
    /// None once all four scores are final.
    pub next: Option<Way>,
    pub streak: usize,
    pub longest_streak: usize,
    /// To yesterday, while that is still worth finishing.
    pub catch_up: Option<Way>,
    pub link: String,
    /// To share with that link.
    pub result: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Square {
    pub date: String,
    pub number: u8,
    /// None for a day that is yet to come.
    pub link: Option<String>,
    /// None for one that is unplayed.
    pub stars: Option<u8>,
    pub counts_for_streak: bool,
    pub is_on_show: bool,
    pub is_today: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Calendar {
    /// Before the first, in a week that begins on Monday.
    pub blanks: u8,
    pub days: Vec<Square>,
    pub has_earlier: bool,
    pub has_later: bool,
}

/// Stands over a round in its own game.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Strip {
    pub home: Way,
    /// Where that is not today.
    pub date: Option<String>,
    pub standing: &'static str,
    pub mark: Option<Mark>,
    pub next: Option<Way>,
    /// The round has just ended, so the way on is what the player wants.
    pub is_over: bool,
}
