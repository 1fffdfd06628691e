//! A game's record, to be watched turn by turn.

use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::state::GameState;

const TURN_MS: u32 = 160;

pub(crate) struct Replay {
    /// The state at the end of each turn. The last one has a winner.
    turns: Vec<GameState>,
    elapsed_ms: u32,
}

impl Replay {
    /// Returns None if the record breaks a rule.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let mut turns: Vec<GameState> = Vec::new();
        let keep_turns_end = |_, game: &GameState| {
            // A turn is shown from its roll on.
            if game.public.roll.is_some() || game.public.phase == Phase::Won {
                turns.pop_if(|last| last.public.turns == game.public.turns);
                turns.push(*game);
            }
        };
        record.replay(keep_turns_end).ok()?;
        Some(Self { turns, elapsed_ms: 0 })
    }

    fn turn(&self) -> usize {
        ((self.elapsed_ms / TURN_MS) as usize).min(self.turns.len() - 1)
    }

    pub(crate) fn now(&self) -> &GameState {
        &self.turns[self.turn()]
    }

    /// The state one turn earlier than `now`.
    pub(crate) fn before(&self) -> &GameState {
        &self.turns[self.turn().saturating_sub(1)]
    }

    /// Returns whether another turn has come.
    pub(crate) fn advance(&mut self, ms: u32) -> bool {
        let before = self.turn();
        self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        self.turn() != before
    }
}
