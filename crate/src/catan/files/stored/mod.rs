//! The stored format, `quad-catan`: an item for each saved board, practice draft and invalid text, and one for the open board.

pub(crate) mod contents;
pub(crate) mod items;
mod migrations;

use self::items::Stored;
use crate::engine::collection::item::ItemData;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::Format;

impl ItemData for Stored {
    const FORMAT: Format = Format { name: "quad-catan", migrations: &[migrations::v1_to_v2, migrations::v2_to_v3] };

    fn check(&self) -> Outcome {
        match self {
            Stored::OpenBoard(open) => open.read().map(drop),
            Stored::Board(saved) => saved.read().map(drop),
            Stored::FirstTry(first_try) => first_try.read().map(drop),
            Stored::InvalidText(_) => Ok(()),
        }
    }
}
