//! What rounds and scores are called, the same on the screen, in the panel and to a screen reader.

use crate::engine::diagnostic::grouped;
use crate::targets::rules::challenge::Standing;
use crate::targets::rules::mode::{Mode, Setup};
use crate::targets::rules::play::Play;

pub(crate) fn name(setup: Setup) -> String {
    let mode = match setup.mode() {
        Mode::Classic => "Classic",
        Mode::Moving => "Moving",
        Mode::Precision => "Precision",
        Mode::Flick => "Flick",
        Mode::Track => "Track",
    };
    if setup.custom().is_some() { format!("Custom {mode}") } else { mode.into() }
}

pub(crate) fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

pub(crate) fn seconds(ms: u32) -> String {
    format!("{} s", hundredths(ms / 10))
}

pub(crate) fn score(mode: Mode, score: u32) -> String {
    if mode == Mode::Track { seconds(score) } else { grouped(score.into()) }
}

/// None outside a challenge.
pub(crate) fn verdict(play: &Play) -> Option<String> {
    let theirs = score(play.setup.mode(), play.ticket.score_to_beat?);
    Some(match play.standing()? {
        Standing::Open => format!("A friend scored {theirs} on this very game. Beat it!"),
        Standing::Won => format!("You beat your friend's {theirs}!"),
        Standing::Tied => format!("A tie: you both scored {theirs}."),
        Standing::Lost => format!("The score to beat is still {theirs}."),
    })
}
