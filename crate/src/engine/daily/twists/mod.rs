//! The twists that make each day's rounds different. A game reads its own table, and the Daily names them all.
//!
//! The stars of each are set by the benchmark `twist_stars` of its game.

pub(crate) mod breakout;
pub(crate) mod catan;
pub(crate) mod gaia;
pub(crate) mod targets;

use super::StarThresholds;
use super::day::Day;

pub(crate) struct Twist<Change> {
    /// A stored try has the name of its twist, so a name must not be given to a round that is scored differently.
    pub name: &'static str,
    pub summary: &'static str,
    pub change: Change,
    pub stars: StarThresholds,
}

const fn twist<Change>(
    name: &'static str,
    summary: &'static str,
    change: Change,
    stars: StarThresholds,
) -> Twist<Change> {
    Twist { name, summary, change, stars }
}

/// A game's twists for each weekday, from Monday's gentle ones to Sunday's hard ones. They take turns week by week.
pub(crate) struct Week<Change: 'static>([&'static [Twist<Change>]; 7]);

impl<Change> Week<Change> {
    pub(crate) fn on(&self, day: Day) -> &'static Twist<Change> {
        let twists = self.0[usize::from(day.days_from_monday())];
        &twists[day.week_number() % twists.len()]
    }

    /// None for a seed that is no date's.
    pub(crate) fn of_seed(&self, seed: u64) -> Option<&'static Twist<Change>> {
        Day::from_seed(seed).map(|day| self.on(day))
    }

    pub(crate) fn named(&self, name: &str) -> Option<&'static Twist<Change>> {
        self.all().find(|twist| twist.name == name)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &'static Twist<Change>> + use<Change> {
        self.0.into_iter().flatten()
    }
}
