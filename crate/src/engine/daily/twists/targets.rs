//! Targets' twists: each is a drill, with the settings of a custom round.

use serde::Serialize;

use super::{Week, twist};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrillMode {
    /// Scores points.
    Flick,
    /// Scores milliseconds.
    Track,
}

/// A day's drill, as the fields of its link.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct DailyDrill {
    pub mode: DrillMode,
    pub size: u32,
    pub count: u32,
    pub speed: u32,
    pub seconds: u32,
}

const fn flick(size: u32, count: u32, speed: u32, seconds: u32) -> DailyDrill {
    DailyDrill { mode: DrillMode::Flick, size, count, speed, seconds }
}

const fn track(size: u32, speed: u32, seconds: u32) -> DailyDrill {
    DailyDrill { mode: DrillMode::Track, size, count: 1, speed, seconds }
}

pub(crate) static TARGETS: Week<DailyDrill> = Week([
    &[
        twist("Warm-up", "Hit all you can in 30 seconds.", flick(72, 3, 0, 30), [22, 40, 59]),
        twist("Balloons", "Pop the big ones as they drift by.", flick(140, 3, 60, 30), [31, 52, 78]),
    ],
    &[
        twist("Slow chase", "Stay on a large, lazy target.", track(120, 200, 30), [13200, 24700, 29300]),
        twist("Lone target", "One target at a time: be quick to see it.", flick(90, 1, 0, 30), [21, 36, 55]),
    ],
    &[
        twist("Drifters", "Hit targets that wander.", flick(90, 4, 140, 30), [26, 49, 73]),
        twist("Chase", "Stay on a target that dodges.", track(96, 260, 30), [8000, 18800, 26800]),
    ],
    &[
        twist("Sprint", "Six targets, and only 15 seconds.", flick(80, 6, 0, 15), [12, 22, 33]),
        twist("Marathon", "Keep your pace for a whole minute.", flick(64, 2, 0, 60), [40, 69, 104]),
    ],
    &[
        twist("Marbles", "Hit small targets. A miss costs a point.", flick(46, 5, 0, 30), [21, 36, 54]),
        twist("Firefly", "Stay on a small target.", track(64, 190, 30), [4400, 11400, 19800]),
    ],
    &[
        twist("Dragonfly", "Stay on a very fast target.", track(96, 380, 30), [6500, 15900, 24600]),
        twist("Swarm", "Six fast targets at once.", flick(80, 6, 260, 30), [15, 46, 75]),
    ],
    &[
        twist("Gnats", "Hit small targets that won't keep still.", flick(52, 3, 150, 30), [12, 34, 54]),
        twist("Pinheads", "Hit tiny targets. A miss costs a point.", flick(32, 3, 0, 30), [14, 26, 41]),
    ],
]);
