//! The modes, their settings, and what a custom round may change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::drill::field::Direction;
use crate::engine::geometry::{Vec2, vec2};

/// How much of an arena is in sight at once, in world units.
pub(crate) const VIEW_SIZE: Vec2 = vec2(800.0, 600.0);

pub(crate) const SIZE_LIMITS: RangeInclusive<u32> = 20..=160;
pub(crate) const COUNT_LIMITS: RangeInclusive<u32> = 1..=6;
pub(crate) const SPEED_LIMITS: RangeInclusive<u32> = 0..=600;
pub(crate) const SECONDS_LIMITS: RangeInclusive<u32> = 10..=120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Moving,
    Precision,
    Flick,
    Track,
}

#[derive(Clone, Copy)]
pub(crate) struct ArenaSettings {
    pub size: Vec2,
    /// The radii of small, medium and large targets.
    pub radii: [f64; 3],
    /// The targets' speed, in units a second.
    pub speed: f64,
    /// How long a target takes to shrink to nothing, or None if targets keep their size.
    pub shrink_ms: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DrillKind {
    /// Hits score, and misses cost.
    Flick,
    /// Time on a target scores.
    Track,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrillSettings {
    /// A target's width.
    pub size: u32,
    pub count: u32,
    /// The targets' speed, in units a second.
    pub speed: u32,
    pub seconds: u32,
    /// In Flick, each new target lies in this direction from the last one, wherever there is room for that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub towards: Option<Direction>,
}

#[derive(Clone, Copy)]
pub(crate) enum Settings {
    Arena(ArenaSettings),
    Drill(DrillKind, DrillSettings),
}

/// A mode and any custom settings. Only rounds with the same setup can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Setup {
    mode: Mode,
    custom: Option<DrillSettings>,
}

impl Mode {
    fn standard_settings(self) -> Settings {
        let classic = ArenaSettings { size: 2.0 * VIEW_SIZE, radii: [5.0, 15.0, 25.0], speed: 0.0, shrink_ms: None };
        let moving = ArenaSettings { radii: [15.0, 25.0, 35.0], speed: 110.0, ..classic };
        let precision = ArenaSettings { size: VIEW_SIZE, radii: [36.0, 48.0, 60.0], shrink_ms: Some(2400), ..classic };
        let flick = DrillSettings { size: 72, count: 3, speed: 0, seconds: 30, towards: None };
        let track = DrillSettings { size: 96, count: 1, speed: 260, seconds: 30, towards: None };
        match self {
            Mode::Classic => Settings::Arena(classic),
            Mode::Moving => Settings::Arena(moving),
            Mode::Precision => Settings::Arena(precision),
            Mode::Flick => Settings::Drill(DrillKind::Flick, flick),
            Mode::Track => Settings::Drill(DrillKind::Track, track),
        }
    }
}

impl DrillSettings {
    pub(crate) fn radius(self) -> f64 {
        f64::from(self.size) / 2.0
    }

    fn clamped(self) -> Self {
        let clamp = |value: u32, limits: RangeInclusive<u32>| value.clamp(*limits.start(), *limits.end());
        Self {
            size: clamp(self.size, SIZE_LIMITS),
            count: clamp(self.count, COUNT_LIMITS),
            speed: clamp(self.speed, SPEED_LIMITS),
            seconds: clamp(self.seconds, SECONDS_LIMITS),
            ..self
        }
    }
}

impl Setup {
    pub(crate) fn standard(mode: Mode) -> Self {
        Self { mode, custom: None }
    }

    /// Clamps `custom` to the limits. It is ignored for an arena, and where it equals the drill's standard settings.
    pub(crate) fn new(mode: Mode, custom: Option<DrillSettings>) -> Self {
        let Some(standard) = Self::standard(mode).drill_settings() else { return Self::standard(mode) };
        Self { mode, custom: custom.map(DrillSettings::clamped).filter(|&custom| custom != standard) }
    }

    pub(crate) fn mode(self) -> Mode {
        self.mode
    }

    pub(crate) fn custom(self) -> Option<DrillSettings> {
        self.custom
    }

    pub(crate) fn settings(self) -> Settings {
        match self.mode.standard_settings() {
            Settings::Arena(settings) => Settings::Arena(settings),
            Settings::Drill(kind, standard) => Settings::Drill(kind, self.custom.unwrap_or(standard)),
        }
    }

    /// Returns None for an arena.
    pub(crate) fn drill_settings(self) -> Option<DrillSettings> {
        match self.settings() {
            Settings::Arena(_) => None,
            Settings::Drill(_, settings) => Some(settings),
        }
    }
}
