//! What is said of a run, the same on the field, in the panel and to a screen reader.

use crate::breakout::files::library::Set;
use crate::breakout::rules::challenge::{Rival, Verdict};
use crate::breakout::rules::records::Records;
use crate::breakout::rules::run::{Phase, Run};
use crate::breakout::rules::terms::{Mode, Source, Terms};
use crate::engine::diagnostic::{grouped, plural};

/// None outside a challenge.
pub(crate) fn verdict(run: &Run) -> Option<String> {
    let Rival { score, last_level } = run.terms.rival?;
    let theirs = grouped(score.into());
    let finish = last_level.map_or(String::new(), |level| format!(" by the end of level {}", level + 1));
    Some(match run.verdict()? {
        Verdict::Open => format!("A friend scored {theirs} on this very game{finish}. Beat it!"),
        Verdict::Won => format!("You beat your friend's {theirs}!"),
        Verdict::Tied => format!("A tie: you both scored {theirs}{finish}."),
        Verdict::Lost { score } => format!("You lost: {} to your friend's {theirs}{finish}.", grouped(score.into())),
        Verdict::Void => format!("A run that skips a level can't beat your friend's {theirs}."),
    })
}

pub(crate) fn brief_verdict(run: &Run) -> Option<String> {
    let standing = match run.verdict()? {
        Verdict::Open => "To beat",
        Verdict::Won => "You beat",
        Verdict::Tied => "Tied at",
        Verdict::Lost { .. } | Verdict::Void => "Lost to",
    };
    Some(format!("{standing} {}", grouped(run.terms.rival?.score.into())))
}

/// Tells a run on the shelf from the others.
pub(crate) fn summary(run: &Run, set_name: Option<&str>) -> String {
    let challenge = run.terms.rival.map(|rival| format!("Challenge to beat {}", grouped(rival.score.into())));
    let name = challenge.as_deref().or(set_name).unwrap_or(if run.terms.is_daily() { "The Daily" } else { "Your run" });
    let difficulty = if run.mode() == Mode::Run { ["", ""] } else { [", ", run.terms.difficulty.id()] };
    format!("{name}: {} points, level {}{}", grouped(run.score.into()), run.level + 1, difficulty.concat())
}

/// A set's size, progress and record, at the difficulty of those terms.
pub(crate) fn set_summary(set: &Set, records: &Records, terms: &Terms) -> String {
    let (count, cleared) = (set.levels.len(), records.furthest_cleared(set.id));
    let mut summary = plural(count, "level");
    if cleared >= count {
        summary += ", finished";
    } else if cleared > 0 {
        summary += &format!(", cleared up to {cleared}");
    }
    let best = records.best(&Terms { source: Source::Set(set.id), ..terms.clone() });
    if best > 0 {
        summary += &format!(", best {}", grouped(best.into()));
    }
    summary
}

/// Of a level that has ended.
pub(crate) fn ending(run: &Run) -> &'static str {
    match (run.phase, run.mode()) {
        (Phase::Over, Mode::Run) => "The run is over.",
        (Phase::Over, Mode::Campaign | Mode::Edit) => "Game over.",
        (Phase::Won, Mode::Campaign | Mode::Run) => "Congratulations!",
        (_, Mode::Run) => "Level cleared!",
        (_, Mode::Campaign | Mode::Edit) => "Level cleared. Well done!",
    }
}
