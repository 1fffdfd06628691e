//! What is stored, in the game's own types.

use crate::catan::files::links;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::practice::Practice;
use crate::engine::random::hash;

pub(crate) struct Stored {
    pub open: SavedBoard,
    /// A long run of dice that had not finished. The open board's own dice are those from before that run.
    pub rolling: Option<Dice>,
    /// Typed tiles that can't be read yet.
    pub invalid_text: Option<String>,
    /// The user's own boards, newest first.
    pub saved: Vec<SavedBoard>,
    /// The latest first tries at practice, finished or not, oldest first.
    pub first_tries: Vec<Practice>,
    /// What each finished first try cost, oldest first.
    pub results: Vec<PracticeResult>,
}

#[derive(Clone)]
pub(crate) struct SavedBoard {
    pub board: Board,
    pub dice: Dice,
}

/// What the first try at a practice board cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PracticeResult {
    pub fingerprint: u32,
    /// The mean cost of a pick, in tenths of a point.
    pub loss: u32,
}

/// Tells a practice board and seat from any other, however far its draft has come.
///
/// A stored result has nothing else of its board, so no migration could recompute this. It therefore hashes the link
/// as rules version 1 writes it, whatever the current version is.
pub(crate) fn fingerprint(practice: &Practice) -> u32 {
    hash(&links::practice::write_for_rules(1, &practice.at_start())) as u32
}
