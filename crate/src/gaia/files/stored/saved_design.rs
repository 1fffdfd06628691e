//! A world's design, in a save or a link.

use serde::{Deserialize, Serialize};

use super::saved_entity::is_default;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::damaged;
use crate::gaia::files::language::design_text;
use crate::gaia::rules::design::drawing::{Drawing, DrawingOwner};
use crate::gaia::rules::design::{Design, GameSettings, MOST_DRAWINGS};
use crate::gaia::rules::kinds::rulebook::Rulebook;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedDesign {
    #[serde(skip_serializing_if = "is_default")]
    game: GameSettings,
    /// Each frame is a letter of the palette for each pixel, row by row.
    #[serde(skip_serializing_if = "is_default")]
    drawings: Vec<(DrawingOwner, Vec<String>)>,
}

impl SavedDesign {
    pub(super) fn of(design: &Design, rulebook: &Rulebook) -> Self {
        let Design { game, drawings } = design.under(rulebook);
        Self { game, drawings: drawings.iter().map(|drawing| (drawing.owner.clone(), drawing.letters())).collect() }
    }

    pub(super) fn read(&self) -> Outcome<Design> {
        let drawings = self.drawings.iter().map(|(owner, frames)| Drawing::from_letters(owner.clone(), frames));
        let drawings = drawings.collect::<Option<Vec<_>>>().filter(|drawings| drawings.len() <= MOST_DRAWINGS);
        Ok(Design {
            game: design_text::checked(self.game.clone()).map_err(|why| damaged(&why))?,
            drawings: drawings.ok_or_else(|| damaged("its drawings can't be read"))?,
        })
    }
}
