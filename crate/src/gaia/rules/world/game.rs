//! A world as a game: how it ends, and what it shows.

use super::World;
use crate::gaia::rules::design::{MOVES, SCORE};
use crate::gaia::rules::progress::{Ending, GameResult, Progress};

/// A line stays on show for this long after it was last said.
const SAYING_MS: u64 = 3500;

impl World {
    /// Whether the world has a title or a way to end, and so opens as a game.
    pub(crate) fn is_game(&self) -> bool {
        let game = &self.design.game;
        self.rulebook().has_ending || game.time_limit.is_some() || !game.title.is_empty()
    }

    /// Whether this is the first moment of a game's first try.
    pub(crate) fn is_at_beginning(&self) -> bool {
        self.progress.level == self.progress.first_level && self.progress.earlier_ms + self.now_ms() == 0
    }

    /// Of two endings in one turn, the first holds.
    pub(crate) fn end(&mut self, ending: Ending) {
        let is_last_level = self.progress.level + 1 >= self.levels.len();
        let ending = if ending == Ending::LevelFinished && is_last_level { Ending::Won } else { ending };
        self.progress.ending.get_or_insert(ending);
    }

    pub(crate) fn time_limit_ms(&self) -> Option<u64> {
        self.design.game.time_limit.map(|limit| u64::from(limit.seconds) * 1000)
    }

    /// The line that the player is being told.
    pub(crate) fn saying(&self) -> Option<&str> {
        let saying = self.progress.saying.as_ref()?;
        (self.now_ms() < saying.at_ms.saturating_add(SAYING_MS)).then_some(&saying.text)
    }

    /// None until the game is over.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let Progress { level, earlier_ms, moves, ending, .. } = self.progress;
        let is_won = ending.filter(|&ending| ending != Ending::LevelFinished)? == Ending::Won;
        Some(GameResult { is_won, level, score: self.stats.delivered, moves, time_ms: earlier_ms + self.now_ms() })
    }

    /// The figure of that name: the score, the moves, a counter, or the number of a kind. A counter is summed over the
    /// players if a player's kind has it, and else over all that do.
    pub(crate) fn readout(&self, name: &str) -> Option<u64> {
        let has_counter = |is_player_only: bool| {
            self.kinds()
                .iter()
                .any(|kind| kind.slot_named(name).is_some() && (kind.behavior.is_steered || !is_player_only))
        };
        if has_counter(false) {
            let is_player_only = has_counter(true);
            let holders =
                self.entities().values().filter(|entity| self.kind(entity).behavior.is_steered || !is_player_only);
            let values = holders.filter_map(|entity| Some(entity.state.counters[self.kind(entity).slot_named(name)?]));
            return Some(values.map(u64::from).sum());
        }
        match name {
            SCORE => Some(self.stats.delivered),
            MOVES => Some(self.progress.moves),
            _ => self.kind_named(name).map(|kind| self.counts()[kind] as u64),
        }
    }
}
