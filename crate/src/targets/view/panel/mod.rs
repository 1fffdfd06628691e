//! Builds the panel's views from the session.

mod results;
mod routine;

use super::contract::{Goal, Offers, Panel, Readouts, UnfinishedItem};
use super::orientation::Orientation;
use super::race::Race;
use super::{ranks, words};
use crate::engine::device::Device;
use crate::targets::files::link;
use crate::targets::rules::challenge::{Challenge, ChallengeStatus};
use crate::targets::rules::ghost::replay::Replay;
use crate::targets::rules::mode::Mode;
use crate::targets::rules::round::Round;
use crate::targets::rules::unfinished::UnfinishedRound;
use crate::targets::session::{Phase, Session};

pub(super) fn readouts(session: &Session, race: &Race, replay: Option<&Replay>) -> Readouts {
    let round = replay.map_or(session.round(), |replay| &replay.round);
    Readouts {
        seconds_left: round.time_left_ms().div_ceil(1000),
        score: words::score(session.setup().mode(), replay.map_or(round.score(), Replay::score)),
        streak: round.streak(),
        lead: if round.is_drill() || !session.phase().is_in_round() { None } else { race.lead(round) },
    }
}

pub(super) fn panel(session: &Session, orientation_at_finish: Orientation, is_replaying: bool) -> Panel {
    let phase = session.phase();
    let setup = session.setup();
    let category = session.category();
    let best = session.records().best(category).map(|best| words::score(setup.mode(), best));
    let (interrupted, unfinished) = unfinished_items(session);
    Panel {
        phase,
        mode: setup.mode(),
        instructions: instructions(session),
        offers: offers(session),
        goal: goal(session, best.clone()),
        challenge_message: words::challenge_message(session),
        drill_settings: setup.drill_settings(),
        custom_query: setup.custom().map(|_| link::to_share(Challenge::free_play(setup), None)),
        interrupted,
        unfinished,
        results: session.last_round().map(|last| results::results(session, last, orientation_at_finish)),
        category: words::category_name(category),
        may_ask_to_persist: best.is_some() && matches!(phase, Phase::Start | Phase::Over),
        best,
        rank: ranks::card(session),
        routine_label: routine::button_label(session),
        routine: routine::card(session, orientation_at_finish),
        is_replaying,
    }
}

fn can_restart(session: &Session) -> bool {
    session.round().is_drill() && session.can_restart()
}

fn instructions(session: &Session) -> String {
    let device = session.category().device;
    let mut text = words::how_to_play(session.setup().mode(), device);
    if can_restart(session) && device == Device::Mouse {
        text += " R restarts.";
    }
    if session.challenge().seed.is_some() && !session.is_daily() {
        text += " This link makes every round the same.";
    }
    text
}

fn offers(session: &Session) -> Offers {
    let phase = session.phase();
    let is_drill = session.round().is_drill();
    let start_drill = match phase {
        _ if !is_drill => None,
        Phase::Paused => None,
        Phase::Start => Some(format!("Play {}", words::round_name(session))),
        Phase::Playing | Phase::Ending | Phase::Over => Some(again_label(session)),
    };
    Offers {
        start: !is_drill && phase == Phase::Start,
        return_to_start: !is_drill && phase == Phase::Over,
        start_drill,
        resume: phase == Phase::Paused,
        round_controls: phase.is_in_round(),
        restart: can_restart(session),
        scrolling: matches!(session.round(), Round::Arena(arena) if arena.can_scroll()),
        modes: !session.is_daily(),
        custom_round: can_restart(session),
        times_chart: session.setup().mode() == Mode::Flick,
        watch: !phase.is_in_round() && session.last_round().is_some_and(|last| !last.play.moments.is_empty()),
    }
}

fn again_label(session: &Session) -> String {
    session.next_routine_round().map_or("Play again".into(), |(_, step)| format!("Next: {}", words::step_name(step)))
}

fn goal(session: &Session, best: Option<String>) -> Goal {
    let Some(score_to_beat) = session.score_to_beat() else { return Goal { label: "Best", score: best } };
    let is_beaten = session.challenge_status() == Some(ChallengeStatus::Won);
    Goal {
        label: if is_beaten { "Beaten!" } else { "To beat" },
        score: Some(words::score(session.setup().mode(), score_to_beat)),
    }
}

/// Returns the panel's `interrupted` round, and the other unfinished ones.
fn unfinished_items(session: &Session) -> (Option<UnfinishedItem>, Vec<UnfinishedItem>) {
    // Describing a round takes rebuilding it, and the menu is hidden during play.
    if session.phase() == Phase::Playing {
        return (None, Vec::new());
    }
    let item = |round: &UnfinishedRound| UnfinishedItem { id: round.info.id, description: words::unfinished(round) };
    let mut rounds = session.other_unfinished().peekable();
    let is_about_to_start = session.phase() == Phase::Start && session.routine().is_none();
    let interrupted = rounds.next_if(|newest| is_about_to_start && newest.info.setup.mode() == session.setup().mode());
    (interrupted.map(item), rounds.map(item).collect())
}
