//! Every mode plays by the same rules, with its own settings.

use serde::{Deserialize, Serialize};

use crate::engine::geometry::{Vec2, vec2};

pub(crate) const VIEW: Vec2 = vec2(800.0, 600.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Classic,
    Moving,
    Precision,
}

pub(crate) const MODES: [Mode; 3] = [Mode::Classic, Mode::Moving, Mode::Precision];

pub(crate) struct Settings {
    pub arena: Vec2,
    pub radii: [f64; 3],
    pub spawn_ms: u32,
    /// Units a second.
    pub speed: f64,
    /// How long a target takes to shrink to nothing, where it does.
    pub shrink_ms: Option<u32>,
}

impl Mode {
    /// What links and records know it by.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Mode::Classic => "classic",
            Mode::Moving => "moving",
            Mode::Precision => "precision",
        }
    }

    pub(crate) fn settings(self) -> Settings {
        let classic =
            Settings { arena: 2.0 * VIEW, radii: [5.0, 15.0, 25.0], spawn_ms: 500, speed: 0.0, shrink_ms: None };
        match self {
            Mode::Classic => classic,
            Mode::Moving => Settings { radii: [15.0, 25.0, 35.0], speed: 110.0, ..classic },
            Mode::Precision => Settings { arena: VIEW, radii: [36.0, 48.0, 60.0], shrink_ms: Some(2400), ..classic },
        }
    }

    pub(crate) fn arena(self) -> Vec2 {
        self.settings().arena
    }

    pub(crate) fn scrolls(self) -> bool {
        self.arena() != VIEW
    }
}
