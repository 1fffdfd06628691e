//! What a world's author has chosen beside its kinds' rules: how it is presented as a game, and their own drawings.

pub(crate) mod drawing;

use serde::{Deserialize, Serialize};

use super::kinds::rulebook::Rulebook;
use drawing::{Drawing, DrawingOwner};

pub(crate) const MOST_DRAWINGS: usize = 100;
/// The names of the readouts that every game has.
pub(crate) const SCORE: &str = "score";
pub(crate) const MOVES: &str = "moves";

/// Whether a game can show a figure of this name.
pub(crate) fn is_readout(rulebook: &Rulebook, name: &str) -> bool {
    let is_counter = rulebook.kinds.iter().any(|kind| kind.slot_named(name).is_some());
    name == SCORE || name == MOVES || is_counter || rulebook.kind_named(name).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TimeLimit {
    pub seconds: u32,
    /// Lasting this long finishes the level, where it would otherwise lose the game.
    pub is_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameSettings {
    pub title: String,
    pub instructions: String,
    /// It holds for each level by itself.
    pub time_limit: Option<TimeLimit>,
    /// What is shown during play: `score`, `moves`, a counter's name or a kind's.
    pub readouts: Vec<String>,
}

impl GameSettings {
    pub(crate) fn shows(&self, name: &str) -> bool {
        self.readouts.iter().any(|readout| readout == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Design {
    pub game: GameSettings,
    pub drawings: Vec<Drawing>,
}

impl Design {
    /// Without the drawings and readouts of kinds and counters that these rules don't have.
    pub(crate) fn under(&self, rulebook: &Rulebook) -> Self {
        let mut design = self.clone();
        design.game.readouts.retain(|name| is_readout(rulebook, name));
        design.drawings.retain(|drawing| match &drawing.owner {
            DrawingOwner::Kind(name) => rulebook.kind_named(name).is_some(),
            DrawingOwner::Ground(_) => true,
        });
        design
    }

    /// Whether `new` lacks a drawing of this design, or replaces settings that have been made.
    pub(crate) fn loses_work_to(&self, new: &Self) -> bool {
        let loses_settings = self.game != GameSettings::default() && self.game != new.game;
        loses_settings || self.drawings.iter().any(|drawing| !new.drawings.contains(drawing))
    }

    pub(crate) fn drawing(&self, owner: &DrawingOwner) -> Option<&Drawing> {
        self.drawings.iter().find(|drawing| drawing.owner.matches(owner))
    }

    pub(crate) fn remove_drawing(&mut self, owner: &DrawingOwner) {
        self.drawings.retain(|drawing| !drawing.owner.matches(owner));
    }

    /// Replaces the drawing of the same owner, or adds this one.
    pub(crate) fn put_drawing(&mut self, new: Drawing) {
        match self.drawings.iter_mut().find(|drawing| drawing.owner.matches(&new.owner)) {
            Some(old) => *old = new,
            None => self.drawings.push(new),
        }
    }
}
