//! The words for rounds, scores and stars.

use std::cmp::Ordering;

use crate::daily::rules::day_stars::DayStars;
use crate::daily::rules::records::{DayRecord, FirstTry};
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::MOST_STARS;
use crate::engine::daily::day::Day;
use crate::engine::daily::twists::catan::rating;
use crate::engine::diagnostic::{grouped, in_tenths, plural};

pub(super) fn name(round: Round) -> &'static str {
    match round {
        Round::Targets => "Targets",
        Round::Breakout => "Breakout",
        Round::Catan => "Catan",
        Round::Gaia => "Gaia",
    }
}

/// The week runs from gentle to hard.
pub(super) fn difficulty(day: Day) -> &'static str {
    ["Gentle", "Gentle", "Middling", "Middling", "Tricky", "Hard", "Hardest"][usize::from(day.days_from_monday())]
}

fn emoji(round: Round) -> char {
    match round {
        Round::Targets => '🎯',
        Round::Breakout => '🧱',
        Round::Catan => '🎲',
        Round::Gaia => '🌳',
    }
}

pub(super) fn score(round: Round, first: FirstTry) -> String {
    let score = first.score;
    match round {
        Round::Targets if first.twist.is_some_and(|twist| twist.scores_milliseconds) => {
            format!("{} s on target", in_tenths(score / 100))
        }
        Round::Targets | Round::Breakout => plural(score as usize, "point"),
        Round::Catan => format!("{} of 100", rating(score)),
        Round::Gaia => format!("{}% of par", grouped(score.into())),
    }
}

/// Says what one more star would have taken. None if all three stars were won, or the try had no twist.
pub(super) fn next_star(round: Round, first: FirstTry) -> Option<String> {
    let twist = first.twist?;
    let needed = *twist.stars.get(usize::from(first.stars()))?;
    Some(match round {
        Round::Targets if twist.scores_milliseconds => format!("Next star at {} s", in_tenths(needed / 100)),
        Round::Targets | Round::Catan => format!("Next star at {needed}"),
        Round::Breakout => format!("Next star at {needed} of the levels' 9"),
        Round::Gaia => format!("Next star at {needed}%"),
    })
}

/// How the day stands against a friend's.
pub(super) fn against_friend(record: DayRecord, friends: DayStars) -> String {
    let theirs = plural(friends.total().into(), "star");
    match record.stars().cmp(&friends.total()) {
        _ if !record.is_complete() => format!("Your friend won {theirs}. Your turn!"),
        Ordering::Greater => format!("You beat your friend's {theirs}!"),
        Ordering::Equal => format!("A tie with your friend, at {theirs}."),
        Ordering::Less => format!("Your friend leads, with {theirs}."),
    }
}

pub(super) fn stars_of_day(record: DayRecord) -> String {
    format!("{} of {STARS_IN_A_DAY} stars", record.stars())
}

/// A grid of the stars alone, so that it spoils no round for a friend.
pub(super) fn share_text(day: Day, record: DayRecord, streak: usize) -> String {
    let mut lines = vec![format!("Quad Arcade Daily {day}: {}/{STARS_IN_A_DAY}", record.stars())];
    for round in ROUNDS {
        let Some(first) = record.first_try(round) else { continue };
        let won = "🟨".repeat(first.stars().into());
        let missed = "⬛".repeat((MOST_STARS - first.stars()).into());
        lines.push(format!("{}{won}{missed}", emoji(round)));
    }
    if streak > 1 {
        lines.push(format!("🔥 {streak} days in a row"));
    }
    lines.join("\n")
}
