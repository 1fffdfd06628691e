//! What the front page can offer from the stored items, without running the game.

use super::practice_history::PracticeHistory;
use super::workspace::stored_open_board;
use crate::catan::files::stored::items::Stored;
use crate::catan::rules::board::Board;
use crate::catan::rules::practice::Practice;
use crate::engine::collection::Collection;

pub(crate) struct Overview {
    /// The loss of the best practice draft, in tenths of a point.
    pub least_loss: Option<u32>,
    pub unfinished_practice: Option<Practice>,
    /// The open board, unless it has nothing of the user's on it.
    pub own_board: Option<Board>,
}

impl Overview {
    pub(crate) fn of(collection: &Collection<Stored>) -> Self {
        let mut history = PracticeHistory::default();
        history.follow(collection);
        Self {
            least_loss: history.losses().into_iter().min(),
            unfinished_practice: history.unfinished(),
            own_board: stored_open_board(collection).map(|open| open.saved.board).filter(Board::has_users_work),
        }
    }
}
