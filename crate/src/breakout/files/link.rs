//! A challenge, as a link.

use crate::breakout::rules::challenge::Rival;
use crate::breakout::rules::difficulty::{DIFFICULTIES, Difficulty};
use crate::breakout::rules::play::Invitation;
use crate::breakout::rules::run::{Phase, Run, Terms};
use crate::engine::diagnostic::Outcome;
use crate::engine::link::{Link, sealed};

/// None for a link that asks for no run.
pub(crate) fn read(link: &Link, campaign_levels: usize) -> Outcome<Option<Invitation>> {
    let level_from = |first: usize| {
        move |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|level| (first..campaign_levels).contains(level))
        }
    };
    let first_level = link.read("level", level_from(0))?.unwrap_or(0);
    let last_level = link.read("until", level_from(first_level))?;
    let difficulty = link.read("difficulty", |id| DIFFICULTIES.into_iter().find(|difficulty| difficulty.id() == id))?;
    let invitation = Invitation {
        seed: link.number("seed")?,
        first_level,
        difficulty: difficulty.unwrap_or(Difficulty::Normal),
        rival: link.number("beat")?.map(|score| Rival { score, last_level }),
    };
    Ok(["seed", "level", "difficulty", "beat"].iter().any(|name| link.get(name).is_some()).then_some(invitation))
}

/// The challenge to beat this run. None in the middle of a level, and for a score that doesn't count.
pub(crate) fn write(run: &Run) -> Option<String> {
    let last_level = match run.phase {
        Phase::Playing | Phase::Paused | Phase::Scenery => return None,
        Phase::Cleared => Some(run.level),
        Phase::Won | Phase::Over => None,
    };
    run.score_counts().then(|| sealed(&fields(&run.terms, Some(Rival { score: run.score, last_level }))))
}

pub(super) fn fields(terms: &Terms, rival: Option<Rival>) -> String {
    let (seed, level, difficulty) = (terms.seed, terms.first_level + 1, terms.difficulty.id());
    let beat = rival.map_or(String::new(), |rival| format!("&beat={}", rival.score));
    let until = rival.and_then(|rival| rival.last_level).map_or(String::new(), |level| format!("&until={}", level + 1));
    format!("seed={seed}&level={level}&difficulty={difficulty}{beat}{until}")
}
