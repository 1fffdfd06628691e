//! What the panel is told.

use super::contract::{InForce, LegendEntry, LevelChoice, Out, Panel, Readouts, Surface, View};
use super::sets::OpenedSets;
use super::{looks, words};
use crate::breakout::files::{letters, link};
use crate::breakout::rules::challenge::Verdict;
use crate::breakout::rules::effects::Effect;
use crate::breakout::rules::kinds::{BONUSES, Power};
use crate::breakout::rules::play::Play;
use crate::breakout::rules::run::{Phase, Run, Source};

const BRICK_LEGEND: [(char, &str); 9] = [
    ('h', "Regular: one hit"),
    ('c', "Strong: a dot for each hit left"),
    ('y', "Heals a hit every 4 s"),
    ('*', "Blows up its neighbours"),
    ('!', "Grows bricks around it"),
    ('v', "Invisible until hit, then strong"),
    ('#', "Steel: only a blazing ball breaks it"),
    ('@', "Steel that bounces at random"),
    ('E', "Wall"),
];

pub(crate) fn readouts(run: &Run) -> Readouts {
    let in_force = |&Effect { power, left_ms }: &Effect| InForce {
        label: looks::words(power).label,
        is_good: power.is_good(),
        seconds_left: left_ms.div_ceil(1000),
    };
    let effects = run.field.effects.all().iter().map(in_force).collect();
    Readouts { score: run.score, lives: run.lives, multiplier: run.field.multiplier(), effects }
}

pub(crate) fn publish(play: &Play, sets: &OpenedSets, out: &mut Out) {
    let run = &play.run;
    let listed = run.terms.levels.iter().enumerate().filter(|&(index, _)| index == run.level || play.is_open(index));
    let summary = |run: &Run| words::summary(run, sets.of(run).map(|set| set.file_name.as_str()));
    out.view(View::Panel(Panel {
        paused: run.phase == Phase::Paused,
        difficulty: run.terms.difficulty,
        level: run.level + 1,
        title: run.current_level().title.clone(),
        author: run.current_level().author.clone(),
        levels: listed.map(|(index, level)| LevelChoice { number: index + 1, title: level.title.clone() }).collect(),
        level_count: run.terms.levels.len(),
        opened: sets.of(run).cloned(),
        can_skip: !run.has_ended(),
        skip_voids_score: run.score_counts() && !run.has_ended() && !run.field.is_cleared() && !run.is_on_last_level(),
        score_is_void: run.terms.source == Source::Campaign && run.has_skipped,
        verdict: words::verdict(run),
        brief_verdict: words::brief_verdict(run),
        can_retry: matches!(run.verdict(), Some(Verdict::Tied | Verdict::Lost { .. } | Verdict::Void)),
        challenge: link::write(run),
        set_aside: play.shelf.runs().iter().map(summary).collect(),
    }));
    publish_best(play, out);
    out.redraw(Surface::Screen);
}

pub(crate) fn publish_best(play: &Play, out: &mut Out) {
    let terms = &play.run.terms;
    out.view(View::Best(if terms.source == Source::Campaign { play.records.best(terms.difficulty.id()) } else { 0 }));
}

pub(crate) fn publish_legend(out: &mut Out) {
    let bricks =
        BRICK_LEGEND.map(|(letter, meaning)| LegendEntry { icon: Surface::Brick(letter), meaning: meaning.into() });
    let stands_for_its_like = |power: &Power| !matches!(*power, Power::Points(points) if points != 1000);
    let bonuses = BONUSES.iter().map(|bonus| bonus.power).filter(stands_for_its_like).map(|power| {
        let duration = if power.seconds() > 0 { format!(" ({} s)", power.seconds()) } else { String::new() };
        LegendEntry {
            icon: Surface::Bonus(letters::of_bonus(power)),
            meaning: format!("{}{duration}", looks::words(power).meaning),
        }
    });
    out.view(View::Legend(bricks.into_iter().chain(bonuses).collect()));
}
