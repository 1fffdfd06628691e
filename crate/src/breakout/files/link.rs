//! A challenge, as a link.

use crate::breakout::rules::difficulty::DIFFICULTIES;
use crate::breakout::rules::play::Challenge;
use crate::breakout::rules::run::{Run, Terms};
use crate::engine::diagnostic::Outcome;
use crate::engine::link::{Link, RULES_VERSION};

pub(crate) fn read(link: &Link, campaign_levels: usize) -> Outcome<Challenge> {
    let in_campaign =
        |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&level| level < campaign_levels);
    Ok(Challenge {
        level: link.read("level", in_campaign)?,
        difficulty: link.read("difficulty", |id| DIFFICULTIES.into_iter().find(|difficulty| difficulty.id() == id))?,
        seed: link.number("seed")?,
        score_to_beat: link.number("beat")?,
    })
}

pub(crate) fn write(run: &Run) -> String {
    let Terms { seed, first_level, difficulty, .. } = run.terms;
    let (level, difficulty, score) = (first_level + 1, difficulty.id(), run.score);
    format!("rules={RULES_VERSION}&seed={seed}&level={level}&difficulty={difficulty}&beat={score}")
}
