//! What the rounds and their scores are called.

use crate::daily::rules::day::Day;
use crate::daily::rules::log::Entry;
use crate::daily::rules::round::{ROUNDS, Round, STARS_IN_A_DAY};
use crate::engine::daily::{FLICK_POINTS, MOST_STARS, PERCENTS_OF_PAR, StarThresholds, TENTHS_LOST};
use crate::engine::diagnostic::{grouped, in_tenths, plural};

pub(super) struct Words {
    pub name: &'static str,
    pub task: &'static str,
    emoji: char,
}

pub(super) fn of(round: Round) -> Words {
    match round {
        Round::Targets => Words { name: "Targets", task: "Flick: hit all you can in 30 seconds.", emoji: '🎯' },
        Round::Breakout => Words { name: "Breakout", task: "Clear three levels on three lives.", emoji: '🧱' },
        Round::Catan => Words { name: "Catan", task: "Place two settlements, and be graded.", emoji: '🎲' },
        Round::Gaia => Words { name: "Gaia", task: "Mend a valley with three pieces.", emoji: '🌳' },
    }
}

pub(super) fn score(round: Round, score: u32) -> String {
    match round {
        Round::Targets | Round::Breakout => plural(score as usize, "point"),
        Round::Catan => format!("{} lost a pick", in_tenths(score)),
        Round::Gaia => format!("{}% of par", grouped(score.into())),
    }
}

/// What would have earned one star more. None where all are won.
pub(super) fn next_star(round: Round, won: u8) -> Option<String> {
    let step = |steps: StarThresholds| steps.get(usize::from(won)).copied();
    Some(match round {
        Round::Targets => format!("Next star at {}", step(FLICK_POINTS)?),
        Round::Breakout => format!("Clear level {} for a star", step([1, 2, 3])?),
        Round::Catan => format!("Next star under {}", in_tenths(step(TENTHS_LOST)?)),
        Round::Gaia => format!("Next star at {}%", step(PERCENTS_OF_PAR)?),
    })
}

/// It has stars and scores, but nothing of how they were won.
pub(super) fn to_share(day: Day, entry: Entry, streak: usize) -> String {
    let most = usize::from(MOST_STARS);
    let mut text = format!("Quad Arcade Daily {day}: {}/{STARS_IN_A_DAY}", entry.stars());
    for (round, first) in ROUNDS.into_iter().filter_map(|round| Some((round, entry.try_at(round)?))) {
        let stars = usize::from(first.stars());
        let (won, missed) = ("★".repeat(stars), "☆".repeat(most - stars));
        text += &format!("\n{} {won}{missed} {}", of(round).emoji, score(round, first.score));
    }
    if streak > 1 {
        text += &format!("\n🔥 {streak} days in a row");
    }
    text
}
