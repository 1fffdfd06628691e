//! Puts a round's summary into figures and advice.

use super::contract::{Change, Figure, Results};
use super::words::{self, hundredths, seconds};
use crate::engine::diagnostic::grouped;
use crate::targets::files::link;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::field::{Direction, Turn};
use crate::targets::rules::habits::Finding;
use crate::targets::rules::mode::Goal;
use crate::targets::rules::play::{Finished, Play};
use crate::targets::rules::summary::{Figures, Summary, Tally};

/// One of the `Figures`, and how it is shown.
struct Measure {
    name: &'static str,
    of: fn(Figures) -> Option<u32>,
    write: fn(u32) -> String,
    more_is_better: bool,
}

const ACCURACY: Measure = Measure {
    name: "Accuracy",
    of: |figures| figures.accuracy_percent,
    write: |percent| format!("{percent}%"),
    more_is_better: true,
};
const ON_TARGET: Measure = Measure { name: "On target", ..ACCURACY };
const EACH_TARGET: Measure = Measure {
    name: "Each target",
    of: |figures| figures.ms_a_target,
    write: |ms| format!("{} ms", grouped(ms.into())),
    more_is_better: false,
};
const BETWEEN_HITS: Measure = Measure { name: "Between hits", ..EACH_TARGET };
const THROUGHPUT: Measure = Measure {
    name: "Throughput",
    of: |figures| figures.centibits,
    write: |centibits| format!("{} bit/s", hundredths(centibits)),
    more_is_better: true,
};
const BEST_STREAK: Measure = Measure {
    name: "Best streak",
    of: |figures| figures.best_streak,
    write: |hits| hits.to_string(),
    more_is_better: true,
};
const LONGEST_HOLD: Measure = Measure { name: "Longest hold", write: seconds, ..BEST_STREAK };

/// `turn` is how the field lay as the round was played.
pub(crate) fn of(play: &Play, finished: &Finished, turn: Turn) -> Results {
    let (summary, goal, score) = (&finished.summary, play.round.goal(), finished.record.score);
    let measures: &[Measure] = match goal {
        None => &[ACCURACY, BETWEEN_HITS, BEST_STREAK],
        Some(Goal::Hit) => &[ACCURACY, EACH_TARGET, THROUGHPUT, BEST_STREAK],
        Some(Goal::Follow) => &[ON_TARGET, LONGEST_HOLD],
    };
    Results {
        score: words::score(play.setup.mode(), score),
        is_new_best: play.is_new_best(),
        figures: measures.iter().map(|measure| figure(measure, play, finished)).collect(),
        remarks: match goal {
            None => vec![sizes(&summary.sizes)],
            Some(goal) => habits(summary, goal, turn),
        },
        challenge: link::to_send(Challenge {
            seed: Some(finished.seed),
            setup: play.setup,
            score_to_beat: Some(score),
        }),
    }
}

fn figure(measure: &Measure, play: &Play, finished: &Finished) -> Figure {
    let value = (measure.of)(finished.summary.figures);
    let usual = play.records.usual(&finished.league, &finished.record, measure.of);
    let change =
        |(value, usual)| if (value > usual) == measure.more_is_better { Change::Better } else { Change::Worse };
    Figure {
        name: measure.name,
        value: value.map(measure.write),
        usual: usual.map(measure.write),
        change: value.zip(usual).filter(|(value, usual)| value != usual).map(change),
    }
}

fn sizes(tallies: &[Tally]) -> String {
    let tally = |(size, Tally { hit, appeared }): (&str, &Tally)| format!("{size} {hit} of {appeared}");
    format!("Hit: {}.", ["small", "medium", "large"].into_iter().zip(tallies).map(tally).collect::<Vec<_>>().join(", "))
}

fn percent(finding: Finding) -> u32 {
    (100.0 * finding.amount.abs()).round() as u32
}

fn habits(summary: &Summary, goal: Goal, turn: Turn) -> Vec<String> {
    let Some(finding) = summary.bias else {
        return vec!["There was too little in this round to show your habits.".into()];
    };
    let direction = summary.weakest.map(|(direction, finding)| weakest(turn.show_direction(direction), finding, goal));
    vec![bias(finding, goal), direction.unwrap_or("No direction stands out as your weakest.".into())]
}

fn bias(finding: Finding, goal: Goal) -> String {
    let (habit, advice) = match (goal, finding.amount > 0.0) {
        (Goal::Hit, _) if !finding.is_habit => return "You neither overshoot nor fall short.".into(),
        (Goal::Follow, _) if !finding.is_habit => return "You neither run ahead of the target nor trail it.".into(),
        (Goal::Hit, true) => ("overshoot the centre", "Brake a little earlier"),
        (Goal::Hit, false) => ("fall short of the centre", "Finish each move before you fire"),
        (Goal::Follow, true) => ("run ahead of the centre", "Follow it, and guess less"),
        (Goal::Follow, false) => ("trail the centre", "Aim at its leading edge"),
    };
    format!("You {habit} by {}% of a radius. {advice}.", percent(finding))
}

fn weakest(direction: Direction, finding: Finding, goal: Goal) -> String {
    let way = match direction {
        Direction::Right => "right →",
        Direction::Down => "down ↓",
        Direction::Left => "left ←",
        Direction::Up => "up ↑",
    };
    let fault = if goal == Goal::Hit { "slower" } else { "further off" };
    let doubt = if finding.is_habit { "" } else { ", which may be chance" };
    format!("Your weakest direction is {way}: {}% {fault} than your average{doubt}.", percent(finding))
}
