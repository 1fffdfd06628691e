//! What the panel is told.

use super::contract::{LegendEntry, OpenedSet, Out, Panel, Surface, View};
use super::looks::words;
use crate::breakout::files::{letters, link};
use crate::breakout::rules::kinds::{BONUSES, Power};
use crate::breakout::rules::play::Play;
use crate::breakout::rules::run::Phase;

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

pub(crate) fn publish(play: &Play, opened: &OpenedSet, out: &mut Out) {
    let run = &play.run;
    let has_ended = matches!(run.phase, Phase::Won | Phase::Over);
    out.view(View::Panel(Panel {
        can_pause: matches!(run.phase, Phase::Playing | Phase::Paused),
        paused: run.phase == Phase::Paused,
        difficulty: run.terms.difficulty,
        level: run.level + 1,
        author: run.current_level().author.clone(),
        titles: play.open_levels().iter().map(|level| level.title.clone()).collect(),
        level_count: run.terms.levels.len(),
        opened: (!play.is_campaign()).then(|| opened.clone()),
        best: play.records.best(run.terms.difficulty.id()),
        score_to_beat: play.score_to_beat,
        result: (has_ended || run.score > play.score_to_beat.unwrap_or(0)).then_some(run.score),
        challenge: ((has_ended || run.phase == Phase::Cleared) && play.score_counts()).then(|| link::write(run)),
    }));
    out.redraw(Surface::Screen);
}

pub(crate) fn publish_legend(out: &mut Out) {
    let bricks =
        BRICK_LEGEND.map(|(letter, meaning)| LegendEntry { icon: Surface::Brick(letter), meaning: meaning.into() });
    let stands_for_its_like = |power: &Power| !matches!(*power, Power::Points(points) if points != 1000);
    let bonuses = BONUSES.iter().map(|bonus| bonus.power).filter(stands_for_its_like).map(|power| {
        let duration = if power.seconds() > 0 { format!(" ({} s)", power.seconds()) } else { String::new() };
        LegendEntry {
            icon: Surface::Bonus(letters::of_bonus(power)),
            meaning: format!("{}{duration}", words(power).meaning),
        }
    });
    out.view(View::Legend(bricks.into_iter().chain(bonuses).collect()));
}
