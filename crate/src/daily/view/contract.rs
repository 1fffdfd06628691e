//! What crosses between the Daily and its panel. Dates are written as 2026-03-08, and links begin with `#`.

use serde::{Deserialize, Serialize};

use crate::daily::rules::round::Round;
use crate::engine::contract::Contract;
use crate::engine::daily::RoundReport;
use crate::engine::outbox::Outbox;

pub(crate) struct DailyContract;
pub(crate) type Out = Outbox<DailyContract>;

impl Contract for DailyContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    /// The device's own date.
    Today(String),
    /// A game's report on its round. The bar is only for the round that is on screen.
    Report {
        round: Round,
        report: RoundReport,
        is_on_screen: bool,
    },
    EarlierMonth,
    LaterMonth,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Day(Box<DayView>),
    Calendar(Calendar),
    /// None removes the bar, as for a round of a day that has not begun.
    Bar(Option<Bar>),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LabelledLink {
    pub label: String,
    pub link: String,
}

/// The result of a first try.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TryResult {
    pub score: String,
    pub stars: u8,
    /// What one more star would have taken.
    pub next_star: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundCard {
    pub game: Round,
    pub name: &'static str,
    /// The name of the twist. None for a try that was played before its day had one.
    pub twist: Option<&'static str>,
    pub task: &'static str,
    pub friends_stars: Option<u8>,
    pub result: Option<TryResult>,
    pub play: LabelledLink,
}

/// One day, for the Daily's page and the front page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DayView {
    pub date: String,
    pub is_today: bool,
    pub title: &'static str,
    pub description: String,
    /// How hard the weekday is, in a word.
    pub difficulty: &'static str,
    /// How the day stands against the friend whose link was opened.
    pub against_friend: Option<String>,
    pub rounds: Vec<RoundCard>,
    pub is_begun: bool,
    /// The day's stars in words, such as “7 of 12 stars”.
    pub stars: String,
    /// The round to play next, or None once all four scores are final.
    pub next: Option<LabelledLink>,
    /// The length of the current streak, in days.
    pub streak: usize,
    /// A link to yesterday, while that is still worth finishing.
    pub catch_up: Option<LabelledLink>,
    /// The day to suggest besides this one: the one to catch up, or else today.
    pub other_day: Option<LabelledLink>,
    /// None until the day is begun.
    pub share: Option<Share>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Share {
    pub text: String,
    pub link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Calendar {
    pub streak: String,
    pub longest_streak: String,
    /// How many empty cells come before the first day, in a week that begins on Monday.
    pub blanks: u8,
    pub days: Vec<CalendarDay>,
    pub has_earlier: bool,
    pub has_later: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CalendarDay {
    pub date: String,
    pub number: u8,
    /// None for a day that is yet to come.
    pub link: Option<String>,
    /// Such as “7★”, or empty for a day that is unplayed.
    pub stars: String,
    /// What a screen reader says after the date.
    pub notes: Vec<String>,
    pub counts_for_streak: bool,
    pub is_open: bool,
    pub is_today: bool,
}

/// The bar over a round in its own game.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Bar {
    /// The link back to the round's day.
    pub day: LabelledLink,
    /// The round's date, if it is of an earlier day.
    pub date: Option<String>,
    /// Names the twist, and says whether this try counts.
    pub status: String,
    pub result: Option<TryResult>,
    pub next: Option<LabelledLink>,
    /// The round has just ended, so `next` is what the player wants.
    pub is_over: bool,
}
