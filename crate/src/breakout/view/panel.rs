//! What the panel is told.

use super::contract::{InForce, LevelChoice, Out, Panel, Readouts, SetEntry, Surface, View};
use super::{cards, looks, words};
use crate::breakout::files::library::{Library, Set};
use crate::breakout::files::link;
use crate::breakout::rules::challenge::Verdict;
use crate::breakout::rules::effects::Effect;
use crate::breakout::rules::play::Play;
use crate::breakout::rules::run::{Phase, Run};
use crate::breakout::rules::terms::{Mode, Source};
use crate::breakout::rules::upgrades::Upgrade;

pub(crate) fn readouts(run: &Run) -> Readouts {
    Readouts { score: run.score, lives: run.lives, multiplier: run.field.multiplier() }
}

pub(crate) fn effects(run: &Run) -> Vec<InForce> {
    let in_force = |&Effect { power, left_ms }: &Effect| InForce {
        label: looks::words(power).label,
        is_good: power.is_good(),
        seconds_left: left_ms.div_ceil(1000),
    };
    run.field.effects.all().iter().map(in_force).collect()
}

fn places(upgrades: &[&Upgrade]) -> Vec<usize> {
    upgrades.iter().map(|upgrade| upgrade.place()).collect()
}

pub(crate) fn publish(play: &Play, library: &Library, out: &mut Out) {
    let (run, terms) = (&play.run, &play.run.terms);
    let is_listed = |&(index, _): &(usize, _)| index == run.level || play.is_open(terms, index);
    let listed = terms.levels.iter().enumerate().filter(is_listed);
    let set_of = |run: &Run| if let Source::Set(id) = run.terms.source { Some(library.find(id)) } else { None };
    let set_name = |run: &Run| set_of(run).map(|set| set.map_or("A set that has since changed", |set| &set.name));
    let summary = |other: &Run| (other.mode() == run.mode()).then(|| words::summary(other, set_name(other)));
    let entry = |set: &Set| SetEntry {
        name: set.name.clone(),
        summary: words::set_summary(set, &play.records, terms),
        keeping: set.keeping,
    };
    let can_skip = run.mode() == Mode::Campaign && !run.has_ended();
    out.view(View::Panel(Box::new(Panel {
        mode: run.mode(),
        paused: run.phase == Phase::Paused,
        has_ended: run.has_ended(),
        is_record: run.score > 0 && run.score >= play.records.best(terms),
        is_daily: terms.is_daily(),
        difficulty: terms.difficulty,
        level: run.level + 1,
        title: run.current_level().title.clone(),
        author: run.current_level().author.clone(),
        levels: listed.map(|(index, level)| LevelChoice { number: index + 1, title: level.title.clone() }).collect(),
        level_count: terms.levels.len(),
        set_name: set_name(run).map(String::from),
        notes: set_of(run).flatten().map_or(Vec::new(), |set| set.notes.clone()),
        skip_voids_score: can_skip && run.score_counts() && !run.field.is_cleared() && !run.is_on_last_level(),
        score_is_void: run.has_skipped,
        verdict: words::verdict(run),
        brief_verdict: words::brief_verdict(run),
        can_retry: terms.is_daily()
            || matches!(run.verdict(), Some(Verdict::Tied | Verdict::Lost { .. } | Verdict::Void)),
        challenge: link::challenge(run),
        set_aside: play.shelf.runs().iter().map(summary).collect(),
        sets: library.sets.iter().map(entry).collect(),
        offers: places(&run.offers()),
        build: places(&run.upgrades),
        tally: cards::tally(run),
        feats: cards::feats(run, &play.records),
    })));
    publish_best(play, out);
    out.redraw(Surface::Screen);
}

pub(crate) fn publish_best(play: &Play, out: &mut Out) {
    out.view(View::Best(play.records.best(&play.run.terms)));
}
