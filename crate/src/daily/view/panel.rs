//! What the panel and the front page are told.

use super::contract::{Calendar, Item, Mark, Programme, Square, Strip, Way};
use super::words;
use crate::daily::files::{link_to_day, link_to_round};
use crate::daily::rules::day::Day;
use crate::daily::rules::log::{Log, Sitting, Try};
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::RoundStatus;

fn mark(round: Round, first: Try) -> Mark {
    Mark {
        score: words::score(round, first.score),
        stars: first.stars(),
        next_star: words::next_star(round, first.stars()),
    }
}

fn way_to_round(label: impl Into<String>, day: Day, round: Round) -> Way {
    Way { label: label.into(), link: link_to_round(day, round) }
}

fn way_to_day(label: impl Into<String>, day: Day) -> Way {
    Way { label: label.into(), link: link_to_day(day) }
}

pub(crate) fn programme(log: &Log, day: Day, today: Day) -> Programme {
    let (entry, streak) = (log.entry(day), log.streak(today));
    let item = |game| {
        let (first, words) = (entry.try_at(game), words::of(game));
        let label = if entry.is_under_way(game) { "Go on" } else { first.map_or("Play", |_| "Revisit") };
        let mark = first.map(|first| mark(game, first));
        Item { game, name: words.name, task: words.task, mark, way: way_to_round(label, day, game) }
    };
    let next = |round| match entry.is_begun() {
        true => way_to_round(format!("Go on: {}", words::of(round).name), day, round),
        false => way_to_round("Play", day, round),
    };
    let catch_up = |yesterday| match log.entry(yesterday).is_begun() {
        true => way_to_day("Finish yesterday's rounds", yesterday),
        false => way_to_day("Play yesterday's to keep your streak", yesterday),
    };
    let streak_to_tell = if day.days_after(today).abs() <= 1 { streak } else { 0 };
    Programme {
        date: day.to_string(),
        is_today: day == today,
        rounds: ROUNDS.map(item).into(),
        is_begun: entry.is_begun(),
        stars: format!("{} of {STARS_IN_A_DAY} stars", entry.stars()),
        next: entry.round_to_play().map(next),
        streak,
        longest_streak: log.longest_streak(),
        catch_up: log.day_to_catch_up(today).filter(|&yesterday| yesterday != day).map(catch_up),
        link: link_to_day(day),
        result: words::to_share(day, entry, streak_to_tell),
    }
}

/// A day of the month before that of `day`.
pub(crate) fn earlier_month(day: Day) -> Option<Day> {
    day.month().next()?.plus(-1)
}

pub(crate) fn later_month(day: Day, today: Day) -> Option<Day> {
    day.month().next_back()?.plus(1).filter(|&first| first <= today)
}

pub(crate) fn calendar(log: &Log, month: Day, on_show: Day, today: Day) -> Calendar {
    let square = |day: Day| {
        let entry = log.entry(day);
        Square {
            date: day.to_string(),
            number: day.number(),
            link: (day <= today || (entry.is_begun() && day.has_come(today))).then(|| link_to_day(day)),
            stars: entry.is_begun().then(|| entry.stars()),
            counts_for_streak: entry.counts_for_streak(),
            is_on_show: day == on_show,
            is_today: day == today,
        }
    };
    Calendar {
        blanks: month.month().next().map_or(0, Day::days_from_monday),
        days: month.month().map(square).collect(),
        has_earlier: earlier_month(month).is_some(),
        has_later: later_month(month, today).is_some(),
    }
}

pub(crate) fn strip(log: &Log, sitting: Sitting, today: Day) -> Strip {
    let Sitting { day, round, report } = sitting;
    let (entry, is_first_try, is_over) =
        (log.entry(day), log.is_first_try(sitting), report.status == RoundStatus::Over);
    let first = entry.try_at(round).filter(|_| is_over || !is_first_try);
    let next = || match entry.round_after(round) {
        Some(next) => way_to_round(format!("Next: {}", words::of(next).name), day, next),
        None => way_to_day("See your day", day),
    };
    Strip {
        home: way_to_day(format!("Daily {}/{}", round as usize + 1, ROUNDS.len()), day),
        date: (day != today).then(|| day.to_string()),
        standing: match (is_first_try, is_over) {
            (true, false) => "Your first try counts",
            (true, true) => "",
            (false, _) => "Practice",
        },
        mark: first.map(|first| mark(round, first)),
        next: first.map(|_| next()),
        is_over,
    }
}
