//! Builds the view of the calendar, with the streaks above it.

use super::contract::{Calendar, CalendarDay};
use crate::daily::files::link;
use crate::daily::rules::streak;
use crate::daily::session::Session;
use crate::engine::daily::day::Day;
use crate::engine::diagnostic::plural;

pub(super) fn view(session: &Session) -> Calendar {
    let month = session.month();
    Calendar {
        streak: plural(streak::current(session.records(), session.today()), "day"),
        longest_streak: plural(streak::longest(session.records()), "day"),
        blanks: month.days_of_month().next().map_or(0, Day::days_from_monday),
        days: month.days_of_month().map(|day| calendar_day(session, day)).collect(),
        has_earlier: session.earlier_month().is_some(),
        has_later: session.later_month().is_some(),
    }
}

fn calendar_day(session: &Session, day: Day) -> CalendarDay {
    let today = session.today();
    let record = session.records().day(day);
    // Tomorrow is offered only if it has been begun, from a friend's link or in another time zone.
    let is_offered = day <= today || (record.is_begun() && day.has_begun_somewhere(today));
    let notes = [
        (day == today).then(|| "today".into()),
        record.is_begun().then(|| plural(record.stars().into(), "star")),
        record.counts_for_streak().then(|| "in a streak".into()),
    ];
    CalendarDay {
        date: day.to_string(),
        number: day.day_of_month(),
        link: is_offered.then(|| link::to_day(day)),
        stars: if record.is_begun() { format!("{}★", record.stars()) } else { String::new() },
        notes: notes.into_iter().flatten().collect(),
        counts_for_streak: record.counts_for_streak(),
        is_open: day == session.open_day(),
        is_today: day == today,
    }
}
