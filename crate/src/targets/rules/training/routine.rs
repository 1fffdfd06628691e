//! A routine: each drill is measured, practised where it was weak, and measured again.

use serde::{Deserialize, Serialize};

use crate::engine::random::mix;
use crate::targets::rules::analysis::Analysis;
use crate::targets::rules::drill::field::Direction;
use crate::targets::rules::mode::{DrillSettings, Mode, Setup};
use crate::targets::rules::round::RoundId;

const EXERCISE_SECONDS: u32 = 45;
/// With fewer hits than this, in percent, a player gains more from care than from speed.
const LEAST_GOOD_ACCURACY: u32 = 90;
/// With less of the time on target than this, in percent, a player gains more from a slower target.
const LEAST_GOOD_TRACKING: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exercise {
    Overshooting,
    FallingShort,
    WeakDirection(Direction),
    Accuracy,
    Speed,
    MovingTargets,
    Trailing,
    RunningAhead,
    Steadiness,
    FasterTracking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Before(Mode),
    Practice(Exercise),
    After(Mode),
}

/// None stands for the next exercise that has been chosen.
const PLAN: [Option<Step>; 7] = [
    Some(Step::Before(Mode::Flick)),
    None,
    None,
    Some(Step::After(Mode::Flick)),
    Some(Step::Before(Mode::Track)),
    None,
    Some(Step::After(Mode::Track)),
];
pub(crate) const STEPS: usize = PLAN.len();

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Routine {
    pub id: u64,
    /// Those for Flick are added once it has been measured, and then the one for Track.
    pub exercises: Vec<Exercise>,
}

impl Exercise {
    fn setup(self) -> Setup {
        let (mode, size, count, speed) = match self {
            Exercise::Overshooting => (Mode::Flick, 44, 1, 0),
            Exercise::FallingShort => (Mode::Flick, 52, 2, 0),
            Exercise::WeakDirection(_) => (Mode::Flick, 64, 1, 0),
            Exercise::Accuracy => (Mode::Flick, 44, 5, 0),
            Exercise::Speed => (Mode::Flick, 110, 4, 0),
            Exercise::MovingTargets => (Mode::Flick, 80, 3, 140),
            Exercise::Trailing => (Mode::Track, 130, 1, 360),
            Exercise::RunningAhead => (Mode::Track, 64, 1, 150),
            Exercise::Steadiness => (Mode::Track, 96, 1, 170),
            Exercise::FasterTracking => (Mode::Track, 84, 1, 330),
        };
        let towards = if let Exercise::WeakDirection(direction) = self { Some(direction) } else { None };
        Setup::new(mode, Some(DrillSettings { size, count, speed, seconds: EXERCISE_SECONDS, towards }))
    }
}

impl Step {
    pub(crate) fn setup(self) -> Setup {
        match self {
            Step::Before(mode) | Step::After(mode) => Setup::standard(mode),
            Step::Practice(exercise) => exercise.setup(),
        }
    }
}

impl Routine {
    /// A step's round has the same id in every tab, so the records tell how far the routine has come.
    pub(crate) fn round_id(&self, step_index: usize) -> RoundId {
        RoundId(mix(self.id ^ mix(step_index as u64 + 1)) >> 16)
    }

    pub(crate) fn step_index_of(&self, id: RoundId) -> Option<usize> {
        (0..STEPS).find(|&index| self.round_id(index) == id)
    }

    /// None for an exercise that is yet to be chosen.
    pub(crate) fn step(&self, index: usize) -> Option<Step> {
        let exercises_before = PLAN[..index].iter().filter(|step| step.is_none()).count();
        PLAN[index].or(self.exercises.get(exercises_before).copied().map(Step::Practice))
    }

    pub(crate) fn round_of(&self, step: Step) -> Option<RoundId> {
        PLAN.iter().position(|&planned| planned == Some(step)).map(|index| self.round_id(index))
    }

    /// Chooses the exercises that follow a step, from what its round showed.
    pub(crate) fn learn_from(&mut self, step_index: usize, analysis: &Analysis) {
        let wanted = PLAN[step_index + 1..].iter().take_while(|step| step.is_none()).count();
        let needed = match self.step(step_index) {
            _ if wanted == 0 || self.step(step_index + 1).is_some() => return,
            Some(Step::Before(Mode::Flick)) => flick_exercises(analysis),
            _ => track_exercises(analysis),
        };
        self.exercises.extend(needed.into_iter().flatten().take(wanted));
    }
}

/// `past` if the player tends to aim beyond the centre, and `short` if before it.
fn for_bias(analysis: &Analysis, past: Exercise, short: Exercise) -> Option<Exercise> {
    analysis.bias.filter(|bias| bias.is_significant).map(|bias| if bias.mean > 0.0 { past } else { short })
}

/// The most needed comes first. The last two are for a player with no weakness.
fn flick_exercises(analysis: &Analysis) -> Vec<Option<Exercise>> {
    let is_inaccurate = analysis.figures.accuracy_percent.is_some_and(|percent| percent < LEAST_GOOD_ACCURACY);
    vec![
        for_bias(analysis, Exercise::Overshooting, Exercise::FallingShort),
        is_inaccurate.then_some(Exercise::Accuracy),
        analysis.weakest_direction.map(|(direction, _)| Exercise::WeakDirection(direction)),
        (!is_inaccurate).then_some(Exercise::Speed),
        Some(Exercise::MovingTargets),
    ]
}

fn track_exercises(analysis: &Analysis) -> Vec<Option<Exercise>> {
    let is_unsteady = analysis.figures.accuracy_percent.is_none_or(|percent| percent < LEAST_GOOD_TRACKING);
    vec![
        is_unsteady.then_some(Exercise::Steadiness),
        for_bias(analysis, Exercise::RunningAhead, Exercise::Trailing),
        Some(Exercise::FasterTracking),
    ]
}
