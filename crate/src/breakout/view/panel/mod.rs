//! What the panel is told about the current run, the suspended runs, the results and the level sets.

mod generated_run;
pub(crate) mod legend;
mod offers;
pub(crate) mod upgrade_cards;

use super::contract::{ActiveBonusEntry, LevelChoice, Panel, Readouts, ResultEntry, SetEntry, SuspendedEntry, View};
use super::words::{self, bonus_words};
use crate::breakout::files::link;
use crate::breakout::rules::physics::active_bonuses::ActiveBonus;
use crate::breakout::rules::runs::challenge::Verdict;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::setup::{Mode, Source};
use crate::breakout::session::Session;
use crate::breakout::session::autosave::ListedResult;
use crate::breakout::session::page_phase::PagePhase;
use crate::engine::diagnostic::{Diagnostic, plural};
use crate::engine::names::told_apart;

pub(super) fn readouts(run: &Run) -> Readouts {
    let multiplier = run.field.multiplier();
    Readouts { score: run.score, lives: run.lives, combo: (multiplier > 1).then(|| format!("×{multiplier}")) }
}

pub(super) fn active_bonuses(run: &Run) -> Vec<ActiveBonusEntry> {
    let entry = |&ActiveBonus { bonus, left_ms }: &ActiveBonus| ActiveBonusEntry {
        label: format!("{} {}", bonus_words(bonus).label, left_ms.div_ceil(1000)),
        is_good: bonus.is_good(),
    };
    run.field.active_bonuses.all().iter().map(entry).collect()
}

pub(super) fn menu_label(session: &Session) -> &'static str {
    match (session.page_phase(), session.run().mode()) {
        (PagePhase::Menu, _) => "Close",
        (_, Mode::Edit) => "Edit",
        (PagePhase::Playing, _) => "Pause",
        (PagePhase::Between | PagePhase::Outcome | PagePhase::Editing, _) => "Menu",
    }
}

pub(super) fn best(session: &Session) -> View {
    View::Best(session.records().best(&session.run().setup))
}

pub(super) fn panel(session: &Session) -> Panel {
    let run = session.run();
    let setup = &run.setup;
    let set_name = set_name(session, run);
    let author = &run.current_level().author;
    let credit = if set_name.is_some() && !author.is_empty() { format!(", by {author}") } else { String::new() };
    let has_failed_challenge = matches!(run.verdict(), Some(Verdict::Tied | Verdict::Lost { .. } | Verdict::Void));
    Panel {
        mode: run.mode(),
        difficulty: setup.difficulty,
        level_number: run.level_number(),
        caption: caption(run) + &credit,
        set_name: set_name.unwrap_or("Campaign").into(),
        level_label: format!("Level {} of {}{credit}", run.level_number(), setup.levels.len()),
        levels: if run.mode().is_generated() { Vec::new() } else { level_choices(session) },
        notes: file_notes(session),
        close_label: if run.phase == Phase::Paused { "Resume" } else { "Close the menu" },
        skip_label: if would_skip_void_score(run) { "Skip (voids the score)" } else { "Skip" },
        can_skip: !run.has_ended(),
        can_retry: if setup.is_daily() { run.has_ended() || !run.is_first_try() } else { has_failed_challenge },
        can_return_to_campaign: set_name.is_some() || setup.challenge.is_some(),
        shows_void_note: run.has_skipped && setup.challenge.is_none(),
        verdict: words::verdict(run),
        brief_verdict: words::brief_verdict(run),
        challenge: link::to_challenge(run),
        suspended: suspended_entries(session),
        results: if run.mode().is_generated() { result_entries(session) } else { Vec::new() },
        sets: set_entries(session),
        generated: generated_run::panel(session),
    }
}

/// None for a run that is not on one of the level sets.
fn set_name<'a>(session: &'a Session, run: &Run) -> Option<&'a str> {
    let Source::Set(id) = run.setup.source else { return None };
    session.level_sets().find(id).map(|set| set.name.as_str())
}

fn file_notes(session: &Session) -> Vec<Diagnostic> {
    let Source::Set(id) = session.run().setup.source else { return Vec::new() };
    session.level_sets().find(id).map_or(Vec::new(), |set| set.notes.clone())
}

fn caption(run: &Run) -> String {
    let level = if run.mode() == Mode::Edit { "Your level".into() } else { format!("Level {}", run.level_number()) };
    let title = &run.current_level().title;
    if title.is_empty() { level } else { format!("{level} · {title}") }
}

fn would_skip_void_score(run: &Run) -> bool {
    let can_skip = run.mode() == Mode::Campaign && !run.has_ended();
    can_skip && run.score_counts() && !run.field.is_cleared() && !run.is_on_last_level()
}

fn level_choices(session: &Session) -> Vec<LevelChoice> {
    let run = session.run();
    let levels = run.setup.levels.iter().enumerate();
    levels
        .filter(|&(index, _)| index == run.level_index || session.runs().is_level_open(&run.setup, index))
        .map(|(index, level)| LevelChoice { number: index + 1, label: words::level_label(index + 1, level) })
        .collect()
}

fn suspended_entries(session: &Session) -> Vec<SuspendedEntry> {
    let runs = session.runs().suspended().iter();
    // A run on bricks that have since been edited waits out of sight, in case the edit is undone.
    let has_its_levels = |run: &Run| !matches!(run.setup.source, Source::Set(_)) || set_name(session, run).is_some();
    runs.filter(|(_, run)| run.mode() == session.run().mode() && has_its_levels(run))
        .map(|(index, run)| SuspendedEntry { index, summary: words::run_summary(run, set_name(session, run)) })
        .collect()
}

fn result_entries(session: &Session) -> Vec<ResultEntry> {
    let entry = |ListedResult { index, standing, saved_at }| ResultEntry {
        index,
        points: plural(standing.score as usize, "point"),
        detail: words::result_detail(&standing),
        saved_at,
    };
    session.results().filter(|result| result.standing.mode == session.run().mode()).map(entry).collect()
}

fn set_entries(session: &Session) -> Vec<SetEntry> {
    let names: Vec<_> = session.level_sets().iter().map(|(_, set)| set.name.as_str()).collect();
    let sets = session.level_sets().iter().zip(told_apart(&names));
    sets.map(|((index, set), name)| {
        let is_removed = set.is_removed;
        SetEntry {
            index,
            name,
            summary: words::set_summary(set, session.records(), session.run().setup.difficulty),
            is_removed,
            remove_label: if is_removed { "Put back" } else { "Remove" },
        }
    })
    .collect()
}
