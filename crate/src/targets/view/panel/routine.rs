//! Words a routine: why its next step was chosen, and at its end what has improved.

use super::results::{ACCURACY, EACH_TARGET, FigureFormat, LONGEST_HOLD, THROUGHPUT, change};
use crate::targets::rules::mode::Mode;
use crate::targets::rules::records::Records;
use crate::targets::rules::training::routine::{Exercise, Routine, STEPS, Step};
use crate::targets::session::Session;
use crate::targets::view::contract::{Change, Figure, RoutineCard};
use crate::targets::view::orientation::Orientation;
use crate::targets::view::words;

const TIME_PER_TARGET: FigureFormat = FigureFormat { name: "Time per target", ..EACH_TARGET };

pub(super) fn button_label(session: &Session) -> String {
    match session.unfinished_routine().and_then(|routine| session.records().next_step_index(routine)) {
        Some(index @ 1..) => format!("Go on with your routine: {} of {STEPS}", index + 1),
        _ => "Train for five minutes".into(),
    }
}

pub(super) fn card(session: &Session, orientation: Orientation) -> Option<RoutineCard> {
    let routine = session.routine()?;
    let steps_done = session.records().next_step_index(routine).unwrap_or(STEPS);
    let (heading, text, comparisons) = match session.next_routine_round() {
        Some((_, step)) => {
            let heading = format!("Routine, {} of {STEPS}: {}", steps_done + 1, words::step_name(step));
            (heading, purpose(step, orientation), Vec::new())
        }
        None => {
            let mut figures =
                comparisons(routine, session.records(), Mode::Flick, &[ACCURACY, TIME_PER_TARGET, THROUGHPUT]);
            figures.extend(comparisons(routine, session.records(), Mode::Track, &[LONGEST_HOLD]));
            ("Routine complete".into(), verdict(&figures), figures)
        }
    };
    Some(RoutineCard { heading, text, steps_done, step_count: STEPS, comparisons })
}

fn purpose(step: Step, orientation: Orientation) -> String {
    let exercise = match step {
        Step::Before(_) => return "Play your best. This round shows what to practise.".into(),
        Step::After(_) => return "The same drill as before, to see what has changed.".into(),
        Step::Practice(exercise) => exercise,
    };
    match exercise {
        Exercise::WeakDirection(direction) => {
            let direction = words::direction(orientation.shown_direction(direction));
            return format!("You were slowest going {direction}, so these targets lead that way.");
        }
        Exercise::Overshooting => "You overshot. These are far and small: brake early, and settle on each.",
        Exercise::FallingShort => "You fell short. Carry each move to the centre before you fire.",
        Exercise::Accuracy => "You missed over one shot in ten. Slow down until you miss none of these.",
        Exercise::Speed => "Misses weren't your trouble, so go faster. These are large: hurry.",
        Exercise::MovingTargets => "Nothing else stood out, so try targets that move.",
        Exercise::Trailing => "You trailed the target. This one is fast and large: aim at its leading edge.",
        Exercise::RunningAhead => "You ran ahead of the target. This one is slow and small: follow, and don't guess.",
        Exercise::Steadiness => "You lost the target often. This one is slower: go for long holds.",
        Exercise::FasterTracking => "You tracked well, so this one is smaller and faster.",
    }
    .into()
}

/// The drill's score and figures in its second round, each beside that of its first.
fn comparisons(routine: &Routine, records: &Records, mode: Mode, formats: &[FigureFormat]) -> Vec<Figure> {
    let result = |step| records.earliest_result(routine.round_of(step)?);
    let Some((before, after)) = result(Step::Before(mode)).zip(result(Step::After(mode))) else { return Vec::new() };
    let score = Figure {
        name: format!("{} score", words::setup_name(before.setup)),
        value: words::score(mode, after.score),
        usual: Some(format!("from {}", words::score(mode, before.score))),
        change: change(after.score, before.score, true),
    };
    let figure = |&FigureFormat { name, get, write, more_is_better }: &FigureFormat| {
        let (before, after) = (get(before.figures?)?, get(after.figures?)?);
        let usual = Some(format!("from {}", write(before)));
        Some(Figure { name: name.into(), value: write(after), usual, change: change(after, before, more_is_better) })
    };
    [score].into_iter().chain(formats.iter().filter_map(figure)).collect()
}

fn verdict(figures: &[Figure]) -> String {
    let better = figures.iter().filter(|figure| matches!(figure.change, Some(Change::Better)));
    let names: Vec<_> = better.map(|figure| figure.name.to_lowercase()).collect();
    let verdict =
        if names.is_empty() { "Nothing rose this time".into() } else { format!("Improved: {}", names.join(", ")) };
    format!("{verdict}. One round can be luck, so watch the chart of your days.")
}
