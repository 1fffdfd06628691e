//! Builds the view of the bar over a round in its own game: whether the try counts, and where to go next.

use super::contract::Bar;
use super::parts::{link_to_day, link_to_round, try_result};
use super::words;
use crate::daily::rules::records::ReportedTry;
use crate::daily::rules::round::ROUNDS;
use crate::daily::rules::twist::RoundTwist;
use crate::daily::session::Session;
use crate::engine::daily::RoundStatus;

pub(super) fn view(session: &Session) -> Option<Bar> {
    let current = session.current_try()?;
    let ReportedTry { day, round, report } = current;
    let record = session.records().day(day);
    let is_first_try = session.records().is_first_try(current);
    let is_over = report.status == RoundStatus::Over;
    // A first try's score is hidden until the try ends, as the puzzle reports its score before the player sees it.
    let shown_try = record.first_try(round).filter(|_| is_over || !is_first_try);
    let next = match record.round_after(round) {
        Some(next) => link_to_round(format!("Next: {}", words::name(next)), day, next),
        None => link_to_day("See your day", day),
    };
    let name = if day > session.today() { "Tomorrow's Daily" } else { "Daily" };
    Some(Bar {
        day: link_to_day(format!("{name} {}/{}", round.index() + 1, ROUNDS.len()), day),
        date: (day < session.today()).then(|| day.to_string()),
        status: match (is_first_try, is_over) {
            (true, false) if report.has_twist => format!("{}: first try counts", RoundTwist::on(day, round).name),
            (true, false) => "Your first try counts".into(),
            (true, true) => String::new(),
            (false, _) => "Practice".into(),
        },
        result: shown_try.map(|first| try_result(round, first)),
        next: shown_try.is_some().then_some(next),
        is_over,
    })
}
