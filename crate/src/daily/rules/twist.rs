//! A round's twist, as far as the Daily needs to know it.

use super::round::Round;
use crate::engine::daily::StarThresholds;
use crate::engine::daily::day::Day;
use crate::engine::daily::twists::Twist;
use crate::engine::daily::twists::breakout::BREAKOUT;
use crate::engine::daily::twists::catan::CATAN;
use crate::engine::daily::twists::gaia::GAIA;
use crate::engine::daily::twists::targets::{DailyDrill, DrillMode, TARGETS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundTwist {
    pub name: &'static str,
    pub summary: &'static str,
    pub stars: StarThresholds,
    pub scores_milliseconds: bool,
}

impl RoundTwist {
    fn new<Change>(&Twist { name, summary, stars, .. }: &Twist<Change>) -> Self {
        Self { name, summary, stars, scores_milliseconds: false }
    }

    fn of_targets(twist: &Twist<DailyDrill>) -> Self {
        Self { scores_milliseconds: twist.change.mode == DrillMode::Track, ..Self::new(twist) }
    }

    pub(crate) fn on(day: Day, round: Round) -> Self {
        match round {
            Round::Targets => Self::of_targets(TARGETS.on(day)),
            Round::Breakout => Self::new(BREAKOUT.on(day)),
            Round::Catan => Self::new(CATAN.on(day)),
            Round::Gaia => Self::new(GAIA.on(day)),
        }
    }

    /// None for a name that this release doesn't have.
    pub(crate) fn named(name: &str, round: Round) -> Option<Self> {
        match round {
            Round::Targets => TARGETS.named(name).map(Self::of_targets),
            Round::Breakout => BREAKOUT.named(name).map(Self::new),
            Round::Catan => CATAN.named(name).map(Self::new),
            Round::Gaia => GAIA.named(name).map(Self::new),
        }
    }
}
