//! How far a run has come as a game: its level, what it has said, and how it has ended.

use serde::{Deserialize, Serialize};

/// Why a world's clock has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Won,
    /// Another level follows.
    LevelFinished,
    Lost,
    OutOfTime,
    PlayerGone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saying {
    pub text: String,
    pub at_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Levels count from 0. An author may begin a run at a later one, to try it out.
    pub level: usize,
    pub first_level: usize,
    /// The score with which this level began.
    pub earlier_score: u64,
    /// The time that earlier levels, and earlier tries of this one, have taken.
    pub earlier_ms: u64,
    /// The steps that players have taken, in all levels and tries.
    pub moves: u64,
    pub saying: Option<Saying>,
    pub ending: Option<Ending>,
    /// The user has built in this run, so it holds work that its start doesn't.
    pub is_built_on: bool,
    /// Part of the game has been played or built on in the editor, so its result sets no best.
    pub is_practice: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub is_won: bool,
    pub level: usize,
    pub score: u64,
    pub moves: u64,
    pub time_ms: u64,
}

impl GameResult {
    /// A win comes first, then the further level, and then the higher score. Of equal wins, the better has the fewer
    /// moves if the game `counts_moves`, and then the shorter time.
    pub(crate) fn beats(self, other: Self, counts_moves: bool) -> bool {
        let rank = |result: Self| {
            let cost = result.is_won.then_some((if counts_moves { result.moves } else { 0 }, result.time_ms));
            (result.is_won, result.level, result.score, std::cmp::Reverse(cost))
        };
        rank(self) > rank(other)
    }
}
