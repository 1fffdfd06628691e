//! The words for rounds, scores and stars.

use crate::daily::rules::day::Day;
use crate::daily::rules::records::DayRecord;
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::{FLICK_POINTS, MOST_STARS, PERCENTS_OF_PAR, StarThresholds, TENTHS_LOST};
use crate::engine::diagnostic::{grouped, in_tenths, plural};

pub(super) fn name(round: Round) -> &'static str {
    match round {
        Round::Targets => "Targets",
        Round::Breakout => "Breakout",
        Round::Catan => "Catan",
        Round::Gaia => "Gaia",
    }
}

pub(super) fn task(round: Round) -> &'static str {
    match round {
        Round::Targets => "Flick: hit all you can in 30 seconds.",
        Round::Breakout => "Clear three levels on three lives.",
        Round::Catan => "Place two settlements, and be graded.",
        Round::Gaia => "Mend a valley with three pieces.",
    }
}

fn emoji(round: Round) -> char {
    match round {
        Round::Targets => '🎯',
        Round::Breakout => '🧱',
        Round::Catan => '🎲',
        Round::Gaia => '🌳',
    }
}

pub(super) fn score(round: Round, score: u32) -> String {
    match round {
        Round::Targets | Round::Breakout => plural(score as usize, "point"),
        Round::Catan => format!("{} lost a pick", in_tenths(score)),
        Round::Gaia => format!("{}% of par", grouped(score.into())),
    }
}

/// Says what one more star would have taken. Returns None if all three stars were won.
pub(super) fn next_star(round: Round, stars_won: u8) -> Option<String> {
    let next = |thresholds: StarThresholds| thresholds.get(usize::from(stars_won)).copied();
    Some(match round {
        Round::Targets => format!("Next star at {}", next(FLICK_POINTS)?),
        Round::Breakout => format!("Clear level {} for a star", next([1, 2, 3])?),
        Round::Catan => format!("Next star under {}", in_tenths(next(TENTHS_LOST)?)),
        Round::Gaia => format!("Next star at {}%", next(PERCENTS_OF_PAR)?),
    })
}

pub(super) fn stars_of_day(record: DayRecord) -> String {
    format!("{} of {STARS_IN_A_DAY} stars", record.stars())
}

/// The text has stars and scores but nothing of how they were won, so it spoils no round for a friend.
pub(super) fn share_text(day: Day, record: DayRecord, streak: usize) -> String {
    let mut lines = vec![format!("Quad Arcade Daily {day}: {}/{STARS_IN_A_DAY}", record.stars())];
    for round in ROUNDS {
        let Some(first) = record.first_try(round) else { continue };
        let won = "★".repeat(first.stars().into());
        let missed = "☆".repeat((MOST_STARS - first.stars()).into());
        lines.push(format!("{} {won}{missed} {}", emoji(round), score(round, first.score)));
    }
    if streak > 1 {
        lines.push(format!("🔥 {streak} days in a row"));
    }
    lines.join("\n")
}
