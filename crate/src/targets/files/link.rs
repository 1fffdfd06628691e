//! Links to a mode, a custom round or a challenge.

use std::ops::RangeInclusive;

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::mode::{COUNTS, MODES, SECONDS, SIZES, SPEEDS, Setup, Tuning};

pub(crate) fn read(link: &Link) -> Outcome<Challenge> {
    let seed = link.number("seed")?;
    let mode = link.read("mode", |id| MODES.into_iter().find(|mode| mode.id() == id))?.unwrap_or_default();
    let tuning = Setup::new(mode, None).tuning().map(|standard| read_tuning(link, standard)).transpose()?;
    Ok(Challenge { seed, setup: Setup::new(mode, tuning), score_to_beat: link.number("beat")? })
}

fn read_tuning(link: &Link, standard: Tuning) -> Outcome<Tuning> {
    let read = |name: &str, limits: RangeInclusive<u32>, standard: u32| match link.number(name)?.unwrap_or(standard) {
        value if limits.contains(&value) => Ok(value),
        value => Err(Diagnostic::new(format!(
            "this link has {name}={value}, and a round can have {} to {}",
            limits.start(),
            limits.end()
        ))),
    };
    Ok(Tuning {
        size: read("size", SIZES, standard.size)?,
        count: read("count", COUNTS, standard.count)?,
        speed: read("speed", SPEEDS, standard.speed)?,
        seconds: read("seconds", SECONDS, standard.seconds)?,
    })
}

fn fields(Challenge { seed, setup, score_to_beat }: Challenge) -> String {
    let tuning =
        |Tuning { size, count, speed, seconds }| format!("&size={size}&count={count}&speed={speed}&seconds={seconds}");
    format!(
        "{}mode={}{}{}",
        seed.map(|seed| format!("seed={seed}&")).unwrap_or_default(),
        setup.mode().id(),
        setup.custom().map(tuning).unwrap_or_default(),
        score_to_beat.map(|score| format!("&beat={score}")).unwrap_or_default()
    )
}

pub(crate) fn to_send(challenge: Challenge) -> String {
    link::seal(crate::targets::rules::VERSION, &fields(challenge))
}

/// What the page's own address is to say.
pub(crate) fn for_address(challenge: Challenge) -> String {
    if challenge == Challenge::default() { String::new() } else { fields(challenge) }
}
