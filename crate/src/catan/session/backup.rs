//! Uses the stored data without running the game, for the front page and for backups.

use super::practice_history::PracticeHistory;
use super::saved_boards::index_in;
use crate::catan::files::stored;
use crate::catan::files::stored::contents::Stored;
use crate::catan::rules::board::Board;
use crate::catan::rules::practice::Practice;
use crate::engine::diagnostic::Outcome;

/// What the front page can offer from the stored data.
pub(crate) struct Overview {
    /// The loss of the best practice draft, in tenths of a point.
    pub least_loss: Option<u32>,
    pub unfinished_practice: Option<Practice>,
    /// The open board, unless it has nothing of the user's on it.
    pub own_board: Option<Board>,
}

impl Overview {
    pub(crate) fn read(text: &str) -> Outcome<Self> {
        let Stored { open, first_tries, results, .. } = stored::read(text)?;
        Ok(Self {
            least_loss: results.iter().map(|result| result.loss).min(),
            unfinished_practice: PracticeHistory::new(first_tries, results).unfinished(),
            own_board: Some(open.board).filter(Board::has_users_work),
        })
    }
}

/// Adds another device's boards and practice to ours, as older than our own. Our open board stays open.
pub(crate) fn merge(ours: &str, theirs: &str) -> Outcome<String> {
    let mut merged = stored::read(ours)?;
    let theirs = stored::read(theirs)?;
    for their_board in theirs.saved {
        if index_in(&merged.saved, &their_board.board).is_none() {
            merged.saved.push(their_board);
        }
    }
    let mut history = PracticeHistory::new(theirs.first_tries, theirs.results);
    history.append(merged.first_tries, merged.results);
    Ok(stored::write(&Stored {
        first_tries: history.first_tries().to_vec(),
        results: history.results().to_vec(),
        ..merged
    }))
}
