//! What a round tells players about themselves.

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::drill::Drill;
use super::field::Direction;
use super::habits::{self, Finding};
use super::mode::Goal;
use super::round::Round;
use super::{flicking, tracking};
use crate::engine::geometry::Vec2;

/// What the records keep of it, for the trend. A round has those that suit its mode, where it gave enough to go by.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Figures {
    /// Of the shots, or of the time.
    pub accuracy_percent: Option<u32>,
    /// The mean time from one hit to the next.
    pub ms_a_target: Option<u32>,
    /// Throughput, in hundredths of a bit a second.
    pub centibits: Option<u32>,
    /// In hits, or in milliseconds on target.
    pub best_streak: Option<u32>,
}

pub(crate) struct Tally {
    pub hit: usize,
    pub appeared: u32,
}

/// From the centre of a target, in radii. In a drill, x is along the way that the pointer or the target went.
pub(crate) struct Mark {
    pub offset: Vec2,
    pub is_hit: bool,
}

#[derive(Default)]
pub(crate) struct Summary {
    pub figures: Figures,
    pub marks: Vec<Mark>,
    /// An arena's small, medium and large targets.
    pub sizes: Vec<Tally>,
    pub target_times_ms: Vec<u32>,
    /// In radii past the centre.
    pub bias: Option<Finding>,
    pub weakest: Option<(Direction, Finding)>,
}

fn percent(part: usize, whole: usize) -> Option<u32> {
    (100 * part + whole / 2).checked_div(whole).map(|percent| percent as u32)
}

fn mean(values: &[u32]) -> Option<u32> {
    values.iter().sum::<u32>().checked_div(values.len() as u32)
}

/// From whether each shot hit.
fn shooting(hits: &[bool]) -> Figures {
    Figures {
        accuracy_percent: percent(hits.iter().filter(|&&is_hit| is_hit).count(), hits.len()),
        best_streak: hits.split(|is_hit| !is_hit).map(|streak| streak.len() as u32).max(),
        ..Figures::default()
    }
}

fn bias(marks: &[Mark]) -> Option<Finding> {
    habits::bias(&marks.iter().map(|mark| mark.offset.x).collect::<Vec<_>>())
}

impl Summary {
    pub(crate) fn of(round: &Round) -> Self {
        match round {
            Round::Arena(arena) => Self::of_arena(arena),
            Round::Drill(drill) => match drill.goal {
                Goal::Hit => Self::of_flick(drill),
                Goal::Follow => Self::of_track(drill),
            },
        }
    }

    fn of_arena(Arena { clicks, spawned_by_size, .. }: &Arena) -> Self {
        let hits: Vec<_> = clicks.iter().map(|click| click.hit.is_some()).collect();
        let hit_times: Vec<_> = clicks.iter().filter(|click| click.hit.is_some()).map(|click| click.at_ms).collect();
        let gaps: Vec<_> = hit_times.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let hits_of = |size| clicks.iter().filter(|click| click.hit == Some(size)).count();
        let marks = clicks.iter().filter_map(|click| Some(Mark { offset: click.offset?, is_hit: click.hit.is_some() }));
        Self {
            figures: Figures { ms_a_target: mean(&gaps), ..shooting(&hits) },
            marks: marks.collect(),
            sizes: (0..).zip(spawned_by_size).map(|(size, &appeared)| Tally { hit: hits_of(size), appeared }).collect(),
            ..Self::default()
        }
    }

    fn of_flick(Drill { shots, tuning, .. }: &Drill) -> Self {
        let flicks = flicking::flicks(shots, tuning.radius());
        let marks: Vec<_> = flicks.iter().map(|flick| Mark { offset: flick.offset, is_hit: flick.is_hit }).collect();
        let target_times_ms = flicking::target_times_ms(shots);
        Self {
            figures: Figures {
                ms_a_target: mean(&target_times_ms),
                centibits: flicking::throughput(&flicks).map(|bits| (100.0 * bits).round() as u32),
                ..shooting(&shots.iter().map(|shot| shot.is_hit).collect::<Vec<_>>())
            },
            bias: bias(&marks),
            weakest: flicking::losses(&flicks).and_then(|losses| habits::weakest(&losses)),
            marks,
            target_times_ms,
            sizes: Vec::new(),
        }
    }

    fn of_track(Drill { tracking, elapsed_ms, .. }: &Drill) -> Self {
        let mark = |glance: &tracking::Glance| Mark { offset: glance.offset(), is_hit: glance.is_on_target() };
        let marks: Vec<_> = tracking.glances.iter().map(mark).collect();
        Self {
            figures: Figures {
                accuracy_percent: percent(tracking.on_target_ms as usize, *elapsed_ms as usize),
                best_streak: Some(tracking.longest_hold_ms),
                ..Figures::default()
            },
            bias: bias(&marks),
            weakest: habits::weakest(&tracking.losses()),
            marks,
            ..Self::default()
        }
    }
}
