//! What is stored, in the game's own types.

use crate::catan::files::links;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::practice::Practice;
use crate::engine::collection::revision::FINISHED;
use crate::engine::random::hash;

pub(crate) struct OpenBoard {
    pub saved: SavedBoard,
    /// A long run of dice that had not finished. The board's own dice are those from before that run.
    pub rolling: Option<Dice>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct SavedBoard {
    pub board: Board,
    pub dice: Dice,
}

/// The first try at a practice board from one seat.
pub(crate) struct FirstTry {
    pub fingerprint: u32,
    /// None for a try from version 2, which kept only the loss of all but its last few.
    pub draft: Option<Practice>,
    /// The mean cost of a pick, in tenths of a point, once the draft has been reviewed.
    pub loss: Option<u32>,
}

impl FirstTry {
    pub(crate) fn of(draft: &Practice, loss: Option<u32>) -> Self {
        Self { fingerprint: fingerprint(draft), draft: Some(draft.clone()), loss }
    }

    pub(crate) fn item_id(&self) -> String {
        format!("draft-{}", self.fingerprint)
    }

    pub(crate) fn progress(&self) -> u64 {
        let picks = self.draft.as_ref().map_or(0, |draft| draft.board.settled.len());
        if self.loss.is_some() { FINISHED } else { picks as u64 }
    }
}

/// Tells a practice board and seat from any other, however far its draft has come.
///
/// A result from version 2 has nothing else of its board, so no migration could recompute this. It therefore hashes the link
/// as rules version 1 writes it, whatever the current version is.
pub(crate) fn fingerprint(practice: &Practice) -> u32 {
    hash(&links::practice::write_for_rules(1, &practice.at_start())) as u32
}
