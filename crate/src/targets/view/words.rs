//! The words that the screen, the panel, the front page and screen readers share.

use crate::engine::device::Device;
use crate::engine::diagnostic::{grouped, in_tenths};
use crate::targets::rules::challenge::ChallengeStatus;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::mode::{Mode, Setup};
use crate::targets::rules::records::Category;
use crate::targets::rules::training::routine::{Exercise, Step};
use crate::targets::rules::unfinished::UnfinishedRound;
use crate::targets::session::Session;

pub(super) fn setup_name(setup: Setup) -> String {
    let mode = match setup.mode() {
        Mode::Classic => "Classic",
        Mode::Moving => "Moving",
        Mode::Precision => "Precision",
        Mode::Flick => "Flick",
        Mode::Track => "Track",
    };
    if setup.custom().is_some() { format!("Custom {mode}") } else { mode.into() }
}

/// The open round's name, which in the Daily and in a routine is more than its setup's.
pub(super) fn round_name(session: &Session) -> String {
    match (session.twist(), session.routine_step()) {
        (Some(twist), _) => twist.name.into(),
        (None, Some(step)) => step_name(step).into(),
        (None, None) => setup_name(session.setup()),
    }
}

pub(super) fn step_name(step: Step) -> &'static str {
    match step {
        Step::Before(Mode::Track) => "Track",
        Step::After(Mode::Track) => "Track again",
        Step::Before(_) => "Flick",
        Step::After(_) => "Flick again",
        Step::Practice(Exercise::Overshooting) => "Brakes",
        Step::Practice(Exercise::FallingShort) => "Follow-through",
        Step::Practice(Exercise::WeakDirection(_)) => "Weak side",
        Step::Practice(Exercise::Accuracy) => "Care",
        Step::Practice(Exercise::Speed) => "Tempo",
        Step::Practice(Exercise::MovingTargets) => "On the move",
        Step::Practice(Exercise::Trailing) => "Keep up",
        Step::Practice(Exercise::RunningAhead) => "Patience",
        Step::Practice(Exercise::Steadiness) => "Steady",
        Step::Practice(Exercise::FasterTracking) => "Top gear",
    }
}

/// How far a score is ahead of another, with its sign.
pub(super) fn lead(mode: Mode, own: u32, other: f64) -> String {
    let lead = f64::from(own) - other;
    let (size, unit) = if mode == Mode::Track { ((lead / 100.0).round() / 10.0, " s") } else { (lead.round(), "") };
    let sign = if size < 0.0 { '−' } else { '+' };
    format!("{sign}{:.*}{unit}", usize::from(mode == Mode::Track), size.abs())
}

pub(super) fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "right →",
        Direction::Down => "down ↓",
        Direction::Left => "left ←",
        Direction::Up => "up ↑",
    }
}

pub(super) fn category_name(category: Category) -> String {
    let device = match category.device {
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    };
    format!("{} by {device}", setup_name(category.setup))
}

pub(super) fn how_to_play(mode: Mode, device: Device) -> String {
    const CLOCK: &str = "You have 20 seconds, and every fifth hit adds one.";
    let (click, arrows, pointer) = match device {
        Device::Mouse => ("Click", "the arrows", "the pointer"),
        Device::Touch => ("Tap", "the pad", "your finger"),
    };
    match mode {
        Mode::Classic => format!("{click} the targets. The arena is four screens large: scroll with {arrows}. {CLOCK}"),
        Mode::Moving => format!("{click} the targets as they roam the arena. Scroll with {arrows}. {CLOCK}"),
        Mode::Precision => {
            format!("One screen, no scrolling: {} each target before it shrinks away. {CLOCK}", click.to_lowercase())
        }
        Mode::Flick => format!("{click} a target, and another takes its place at once. A miss costs a point."),
        Mode::Track => format!("Keep {pointer} on the target as it speeds up. Every moment on it scores."),
    }
}

/// Writes 1234 as “12.34”.
pub(super) fn hundredths(value: u32) -> String {
    format!("{:.2}", f64::from(value) / 100.0)
}

/// Rounds down, to hundredths of a second.
pub(super) fn seconds(ms: u32) -> String {
    format!("{} s", hundredths(ms / 10))
}

pub(super) fn score(mode: Mode, score: u32) -> String {
    if mode == Mode::Track { seconds(score) } else { grouped(score.into()) }
}

/// For a rank or a star, whose score in Track is a whole number of tenths.
pub(super) fn short_score(mode: Mode, goal: u32) -> String {
    if mode == Mode::Track { format!("{} s", in_tenths(goal / 100)) } else { score(mode, goal) }
}

pub(super) fn unfinished(unfinished: &UnfinishedRound) -> String {
    let setup = unfinished.info.setup;
    let round = unfinished.rebuild();
    let seconds_left = round.time_left_ms() / 1000;
    format!("{}: {}, with {seconds_left} s left", setup_name(setup), score(setup.mode(), round.score()))
}

/// Returns None if the open round has no score to beat.
pub(super) fn challenge_message(session: &Session) -> Option<String> {
    let theirs = score(session.setup().mode(), session.score_to_beat()?);
    Some(match session.challenge_status()? {
        ChallengeStatus::Undecided => format!("A friend scored {theirs} on this very game. Beat it!"),
        ChallengeStatus::Won => format!("You beat your friend's {theirs}!"),
        ChallengeStatus::Tied => format!("A tie: you both scored {theirs}."),
        ChallengeStatus::Lost => format!("The score to beat is still {theirs}."),
    })
}
