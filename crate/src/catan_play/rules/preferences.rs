//! What the player has chosen for all their games. These types are part of version 1 of the stored format.

use serde::{Deserialize, Serialize};

use super::opponents::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// How long something lasts that takes `normal_ms` at the normal speed.
    pub(crate) fn scale(self, normal_ms: u32) -> u32 {
        match self {
            Speed::Slow => normal_ms * 17 / 10,
            Speed::Normal => normal_ms,
            Speed::Fast => normal_ms * 2 / 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preferences {
    /// These two are the last game's.
    pub level: Level,
    pub players: usize,
    pub speed: Speed,
    /// Until this is chosen, tips show in the first game alone.
    pub shows_tips: Option<bool>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { level: Level::default(), players: 4, speed: Speed::default(), shows_tips: None }
    }
}
