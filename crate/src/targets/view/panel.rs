//! What the panel is told.

use super::contract::{Out, Panel, Readouts, Stage, Surface, View, Waiting};
use super::{results, words};
use crate::targets::files::link;
use crate::targets::rules::challenge::{Challenge, Standing};
use crate::targets::rules::field::Turn;
use crate::targets::rules::play::{Phase, Play};
use crate::targets::rules::round::Round;
use crate::targets::rules::unfinished::Unfinished;

pub(super) fn waiting(unfinished: &Unfinished) -> Waiting {
    let (setup, round) = (unfinished.setup(), unfinished.replay());
    let (score, seconds) = (words::score(setup.mode(), round.score()), round.time_left_ms() / 1000);
    let summary = format!("{}: {score}, with {seconds} s left", words::name(setup));
    Waiting { id: unfinished.ticket.id, mode: setup.mode(), summary }
}

fn stage(play: &Play) -> Stage {
    match play.phase {
        Phase::Start => Stage::Start,
        Phase::Playing if play.paused => Stage::Paused,
        Phase::Playing => Stage::Playing,
        Phase::Over if play.is_settling() => Stage::Ending,
        Phase::Over => Stage::Over,
    }
}

pub(crate) fn readouts(play: &Play) -> Readouts {
    Readouts {
        seconds_left: play.round.time_left_ms().div_ceil(1000),
        score: words::score(play.setup.mode(), play.round.score()),
        streak: play.round.streak(),
    }
}

/// `turn` is how the field lay as the last round ended.
pub(crate) fn publish(play: &Play, turn: Turn, out: &mut Out) {
    let (setup, league) = (play.setup, play.league());
    let score = |score| words::score(setup.mode(), score);
    out.view(View::Panel(Box::new(Panel {
        stage: stage(play),
        mode: setup.mode(),
        name: words::name(setup),
        scrolls: matches!(&play.round, Round::Arena(arena) if arena.scrolls()),
        tuning: setup.tuning(),
        custom: setup.custom().map(|_| link::to_send(Challenge { setup, ..Challenge::default() })),
        device: league.device,
        best: play.records.best(&league).map(score),
        score_to_beat: play.ticket.score_to_beat.map(score),
        is_beaten: play.standing() == Some(Standing::Won),
        verdict: words::verdict(play),
        is_fixed: play.challenge.seed.is_some(),
        is_daily: play.is_daily(),
        // Each takes a replay, and the menu is away in play.
        waiting: play.waiting().filter(|_| !play.is_running()).map(waiting).collect(),
        results: play.finished.as_ref().map(|finished| results::of(play, finished, turn)),
    })));
    for surface in [Surface::Screen, Surface::Minimap, Surface::Aim, Surface::Times, Surface::History] {
        out.redraw(surface);
    }
}
