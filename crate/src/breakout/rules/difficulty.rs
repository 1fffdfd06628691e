//! How hard a run is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// The paddle's width and the balls' speeds, before any bonus.
#[derive(Clone, Copy)]
pub(crate) struct Handling {
    pub paddle_width: f64,
    /// A ball's speeds, in units a second.
    pub serving_speed: f64,
    pub top_speed: f64,
}

impl Difficulty {
    pub(crate) fn lives(self) -> u32 {
        if self == Difficulty::Easy { 5 } else { 3 }
    }

    pub(crate) fn handling(self) -> Handling {
        match self {
            Difficulty::Easy => Handling { paddle_width: 112.0, serving_speed: 200.0, top_speed: 300.0 },
            Difficulty::Normal => Handling { paddle_width: 88.0, serving_speed: 280.0, top_speed: 420.0 },
            Difficulty::Hard => Handling { paddle_width: 68.0, serving_speed: 350.0, top_speed: 520.0 },
        }
    }
}
