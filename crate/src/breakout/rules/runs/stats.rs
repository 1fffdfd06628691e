//! The statistics of a run, and the stars of a level.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::physics::field::{Event, Field};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// Levels, stars and seconds are added when a level ends.
    Levels,
    Stars,
    Seconds,
    Bricks,
    /// Good drops that were caught.
    Drops,
    MostBalls,
    LongestCombo,
}

pub(crate) const MEASURES: [Measure; 7] = [
    Measure::Levels,
    Measure::Stars,
    Measure::Seconds,
    Measure::Bricks,
    Measure::Drops,
    Measure::MostBalls,
    Measure::LongestCombo,
];

#[derive(Clone, Copy, Default)]
pub(crate) struct RunStats([u32; MEASURES.len()]);

impl Index<Measure> for RunStats {
    type Output = u32;

    fn index(&self, measure: Measure) -> &u32 {
        &self.0[measure as usize]
    }
}

impl IndexMut<Measure> for RunStats {
    fn index_mut(&mut self, measure: Measure) -> &mut u32 {
        &mut self.0[measure as usize]
    }
}

impl RunStats {
    pub(crate) fn add(&mut self, measure: Measure, amount: u32) {
        self[measure] = self[measure].saturating_add(amount);
    }

    pub(crate) fn raise(&mut self, measure: Measure, to: u32) {
        self[measure] = self[measure].max(to);
    }

    pub(crate) fn count(&mut self, event: Event, field: &Field) {
        self.add(Measure::Bricks, matches!(event, Event::BrickBroken { .. }).into());
        self.add(Measure::Drops, matches!(event, Event::Caught(bonus) if bonus.is_good()).into());
        self.raise(Measure::MostBalls, field.balls.len() as u32);
        self.raise(Measure::LongestCombo, field.combo);
    }
}

/// A level gives one star for clearing it, and one for each of these.
#[derive(Clone, Copy)]
pub(crate) struct Stars {
    pub is_in_time: bool,
    pub lost_no_life: bool,
}

impl Stars {
    pub(crate) const MOST: u32 = 3;

    pub(crate) fn count(self) -> u32 {
        1 + u32::from(self.is_in_time) + u32::from(self.lost_no_life)
    }
}

/// The time to beat on a level of the campaign or of a set, in steps of five seconds.
pub(crate) fn par_seconds(level: &Level) -> u32 {
    let breakable = level.bricks().filter(|(_, cell)| cell.kind.behavior.is_breakable());
    (20 + breakable.map(|(_, cell)| u32::from(cell.kind.hits)).sum::<u32>()).next_multiple_of(5)
}
