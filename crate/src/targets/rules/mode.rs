//! The modes, and what a custom round may change in them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::geometry::{Vec2, vec2};

pub(crate) const VIEW: Vec2 = vec2(800.0, 600.0);

pub(crate) const SIZES: RangeInclusive<u32> = 20..=160;
pub(crate) const COUNTS: RangeInclusive<u32> = 1..=6;
pub(crate) const SPEEDS: RangeInclusive<u32> = 0..=600;
pub(crate) const SECONDS: RangeInclusive<u32> = 10..=120;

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

pub(crate) const MODES: [Mode; 5] = [Mode::Classic, Mode::Moving, Mode::Precision, Mode::Flick, Mode::Track];

/// Of a round in an arena.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub size: Vec2,
    pub radii: [f64; 3],
    /// Units a second.
    pub speed: f64,
    /// How long a target takes to shrink to nothing, where it does.
    pub shrink_ms: Option<u32>,
}

/// Of a drill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tuning {
    /// A target's width.
    pub size: u32,
    pub count: u32,
    /// Units a second.
    pub speed: u32,
    pub seconds: u32,
}

/// What scores in a drill.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Hit,
    Follow,
}

#[derive(Clone, Copy)]
pub(crate) enum Plan {
    Arena(Settings),
    Drill(Goal, Tuning),
}

/// Rounds of one setup can be compared.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Setup {
    mode: Mode,
    custom: Option<Tuning>,
}

impl Mode {
    /// What links and records know it by.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Mode::Classic => "classic",
            Mode::Moving => "moving",
            Mode::Precision => "precision",
            Mode::Flick => "flick",
            Mode::Track => "track",
        }
    }

    fn plan(self) -> Plan {
        let classic = Settings { size: 2.0 * VIEW, radii: [5.0, 15.0, 25.0], speed: 0.0, shrink_ms: None };
        match self {
            Mode::Classic => Plan::Arena(classic),
            Mode::Moving => Plan::Arena(Settings { radii: [15.0, 25.0, 35.0], speed: 110.0, ..classic }),
            Mode::Precision => {
                Plan::Arena(Settings { size: VIEW, radii: [36.0, 48.0, 60.0], shrink_ms: Some(2400), ..classic })
            }
            Mode::Flick => Plan::Drill(Goal::Hit, Tuning { size: 72, count: 3, speed: 0, seconds: 30 }),
            Mode::Track => Plan::Drill(Goal::Follow, Tuning { size: 96, count: 1, speed: 260, seconds: 30 }),
        }
    }
}

impl Tuning {
    pub(crate) fn radius(self) -> f64 {
        f64::from(self.size) / 2.0
    }

    fn within_limits(self) -> Self {
        let within = |value: u32, limits: RangeInclusive<u32>| value.clamp(*limits.start(), *limits.end());
        Self {
            size: within(self.size, SIZES),
            count: within(self.count, COUNTS),
            speed: within(self.speed, SPEEDS),
            seconds: within(self.seconds, SECONDS),
        }
    }
}

impl Setup {
    /// Only a drill can be tuned, and its standard tuning makes no custom round.
    pub(crate) fn new(mode: Mode, tuning: Option<Tuning>) -> Self {
        let is_custom = |tuning: &Tuning| matches!(mode.plan(), Plan::Drill(_, standard) if standard != *tuning);
        Self { mode, custom: tuning.map(Tuning::within_limits).filter(is_custom) }
    }

    pub(crate) fn mode(self) -> Mode {
        self.mode
    }

    pub(crate) fn custom(self) -> Option<Tuning> {
        self.custom
    }

    pub(crate) fn plan(self) -> Plan {
        match self.mode.plan() {
            Plan::Arena(settings) => Plan::Arena(settings),
            Plan::Drill(goal, standard) => Plan::Drill(goal, self.custom.unwrap_or(standard)),
        }
    }

    /// None in an arena.
    pub(crate) fn tuning(self) -> Option<Tuning> {
        match self.plan() {
            Plan::Arena(_) => None,
            Plan::Drill(_, tuning) => Some(tuning),
        }
    }

    /// What records know it by.
    pub(crate) fn id(self) -> String {
        let mode = self.mode.id();
        match self.custom {
            Some(Tuning { size, count, speed, seconds }) => format!("{mode} {size} {count} {speed} {seconds}"),
            None => mode.into(),
        }
    }
}
