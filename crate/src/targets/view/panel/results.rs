//! Puts a round's analysis into figures and advice.

use crate::engine::diagnostic::grouped;
use crate::targets::files::link;
use crate::targets::rules::analysis::statistics::Estimate;
use crate::targets::rules::analysis::{Analysis, Figures, SizeCount};
use crate::targets::rules::arena::TargetSize;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::mode::DrillKind;
use crate::targets::rules::records::Records;
use crate::targets::session::{LastRound, Session};
use crate::targets::view::contract::{Change, Figure, Results};
use crate::targets::view::orientation::Orientation;
use crate::targets::view::words;

/// How one of the `Figures` is shown.
pub(super) struct FigureFormat {
    pub name: &'static str,
    pub get: fn(Figures) -> Option<u32>,
    pub write: fn(u32) -> String,
    pub more_is_better: bool,
}

/// None if they are equal.
pub(super) fn change(value: u32, earlier: u32, more_is_better: bool) -> Option<Change> {
    (value != earlier).then_some(if (value > earlier) == more_is_better { Change::Better } else { Change::Worse })
}

pub(super) const ACCURACY: FigureFormat = FigureFormat {
    name: "Accuracy",
    get: |figures| figures.accuracy_percent,
    write: |percent| format!("{percent}%"),
    more_is_better: true,
};
const ON_TARGET: FigureFormat = FigureFormat { name: "On target", ..ACCURACY };
pub(super) const EACH_TARGET: FigureFormat = FigureFormat {
    name: "Each target",
    get: |figures| figures.ms_per_target,
    write: |ms| format!("{} ms", grouped(ms.into())),
    more_is_better: false,
};
const BETWEEN_HITS: FigureFormat = FigureFormat { name: "Between hits", ..EACH_TARGET };
pub(super) const THROUGHPUT: FigureFormat = FigureFormat {
    name: "Throughput",
    get: |figures| figures.throughput_centibits,
    write: |centibits| format!("{} bit/s", words::hundredths(centibits)),
    more_is_better: true,
};
const BEST_STREAK: FigureFormat = FigureFormat {
    name: "Best streak",
    get: |figures| figures.best_streak,
    write: |hits| hits.to_string(),
    more_is_better: true,
};
pub(super) const LONGEST_HOLD: FigureFormat =
    FigureFormat { name: "Longest hold", write: words::seconds, ..BEST_STREAK };

/// `orientation` is the one that the screen had when the round ended.
pub(super) fn results(session: &Session, last: &LastRound, orientation: Orientation) -> Results {
    let setup = last.record.setup;
    let score = last.record.score;
    let drill_kind = session.round().drill_kind();
    let formats: &[FigureFormat] = match drill_kind {
        None => &[ACCURACY, BETWEEN_HITS, BEST_STREAK],
        Some(DrillKind::Flick) => &[ACCURACY, EACH_TARGET, THROUGHPUT, BEST_STREAK],
        Some(DrillKind::Track) => &[ON_TARGET, LONGEST_HOLD],
    };
    Results {
        score: words::score(setup.mode(), score),
        is_new_best: session.is_new_best(),
        figures: formats.iter().map(|format| figure(format, last, session.records())).collect(),
        remarks: match drill_kind {
            None => vec![sizes_remark(&last.analysis.size_counts)],
            Some(kind) => drill_remarks(&last.analysis, kind, orientation),
        },
        challenge_query: link::to_share(
            Challenge { setup, seed: Some(last.play.info.seed), score_to_beat: Some(score) },
            Some(&last.pace),
        ),
    }
}

fn figure(format: &FigureFormat, last: &LastRound, records: &Records) -> Figure {
    let value = (format.get)(last.analysis.figures);
    let usual = records.usual(last.category, &last.record, format.get);
    Figure {
        name: format.name.into(),
        value: value.map_or("–".into(), format.write),
        usual: usual.map(|usual| format!("usually {}", (format.write)(usual))),
        change: value.zip(usual).and_then(|(value, usual)| change(value, usual, format.more_is_better)),
    }
}

fn sizes_remark(counts: &[SizeCount]) -> String {
    let phrase = |count: &SizeCount| {
        let size = match count.size {
            TargetSize::Small => "small",
            TargetSize::Medium => "medium",
            TargetSize::Large => "large",
        };
        format!("{size} {} of {}", count.hit, count.spawned)
    };
    format!("Hit: {}.", counts.iter().map(phrase).collect::<Vec<_>>().join(", "))
}

fn drill_remarks(analysis: &Analysis, kind: DrillKind, orientation: Orientation) -> Vec<String> {
    let Some(bias) = analysis.bias else {
        return vec!["There was too little in this round to show your habits.".into()];
    };
    let direction = match analysis.weakest_direction {
        Some((direction, penalty)) => direction_remark(orientation.shown_direction(direction), penalty, kind),
        None => "No direction stands out as your weakest.".into(),
    };
    vec![bias_remark(bias, kind), direction]
}

fn bias_remark(bias: Estimate, kind: DrillKind) -> String {
    let is_past_center = bias.mean > 0.0;
    let (habit, advice) = match kind {
        DrillKind::Flick if !bias.is_significant => return "You neither overshoot nor fall short.".into(),
        DrillKind::Flick if is_past_center => ("overshoot the centre", "Brake a little earlier"),
        DrillKind::Flick => ("fall short of the centre", "Finish each move before you fire"),
        DrillKind::Track if !bias.is_significant => return "You neither run ahead of the target nor trail it.".into(),
        DrillKind::Track if is_past_center => ("run ahead of the centre", "Follow it, and guess less"),
        DrillKind::Track => ("trail the centre", "Aim at its leading edge"),
    };
    format!("You {habit} by {}% of a radius. {advice}.", percent(bias))
}

fn direction_remark(direction: Direction, penalty: Estimate, kind: DrillKind) -> String {
    let direction = words::direction(direction);
    let worse = match kind {
        DrillKind::Flick => "slower",
        DrillKind::Track => "further off",
    };
    let caveat = if penalty.is_significant { "" } else { ", which may be chance" };
    format!("Your weakest direction is {direction}: {}% {worse} than your average{caveat}.", percent(penalty))
}

fn percent(estimate: Estimate) -> u32 {
    (100.0 * estimate.mean.abs()).round() as u32
}
