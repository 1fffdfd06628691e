//! What the front page says of the kept games.

use crate::catan_play::session::kept_games::GameSummary;
use crate::engine::save_summary::{Resume, SaveSummary};

/// `games` are oldest first.
pub(crate) fn summarize(games: &[GameSummary]) -> SaveSummary {
    let is_fair_win = |game: &&GameSummary| game.counts() && game.is_won == Some(true) && !game.marks.has_hints;
    let hardest = games.iter().filter(is_fair_win).map(|game| game.level).max();
    let unfinished = games.last().filter(|game| game.is_won.is_none());
    SaveSummary {
        bests: hardest.map(|level| format!("Beat {}", level.name())).into_iter().collect(),
        resume: unfinished
            .map(|game| Resume { summary: format!("Your game, in round {}", game.round), query: "mode=play".into() }),
    }
}
