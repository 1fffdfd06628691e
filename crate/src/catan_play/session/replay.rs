//! A record that is being reviewed, and the move of it that is on the board.

use super::events::{Event, Moved};
use super::play::pause_after;
use crate::catan::rules::game::moves::{Phase, PlayedMove};
use crate::catan::rules::game::state::GameState;
use crate::catan_play::rules::player_game::{Marks, PlayerGame};
use crate::catan_play::rules::preferences::Speed;

pub(crate) struct Replay {
    /// The id of the kept game, unless the record came in a file or a link.
    pub(super) id: Option<String>,
    pub game: PlayerGame,
    cursor: usize,
    state: GameState,
    /// The time until the next move, while the replay is running.
    wait_ms: Option<u32>,
}

impl Replay {
    /// Opens at the end of the record.
    pub(super) fn new(id: Option<String>, game: PlayerGame) -> Self {
        Self { id, cursor: game.table.record().moves.len(), state: *game.table.state(), game, wait_ms: None }
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.id.is_some()
    }

    pub(crate) fn moves(&self) -> &[PlayedMove] {
        &self.game.table.record().moves
    }

    /// How many moves have been made on the board.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn state(&self) -> &GameState {
        &self.state
    }

    pub(crate) fn is_running(&self) -> bool {
        self.wait_ms.is_some()
    }

    pub(super) fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves().len());
        self.state = self.game.table.record().up_to(self.cursor).last_state();
        self.wait_ms = None;
    }

    /// Starts again from the draft, if it is at the end.
    pub(super) fn toggle_running(&mut self) {
        let was_running = self.is_running();
        self.seek(if self.cursor == self.moves().len() { 0 } else { self.cursor });
        self.wait_ms = (!was_running).then_some(0);
    }

    /// Returns whether another move has been made, or the replay has come to its end.
    pub(super) fn tick(&mut self, elapsed_ms: u32, speed: Speed, events: &mut Vec<Event>) -> bool {
        let Some(wait_ms) = self.wait_ms else { return false };
        self.wait_ms = wait_ms.checked_sub(elapsed_ms);
        if self.wait_ms.is_some() {
            return false;
        }
        if let Some(&played) = self.moves().get(self.cursor) {
            let before = self.state;
            self.seek(self.cursor + 1);
            self.wait_ms = Some(speed.scale(pause_after(played.chosen)) / 2);
            events.push(Event::Moved(Box::new(Moved { played, before, after: self.state })));
        }
        true
    }

    pub(crate) fn can_try_again(&self) -> bool {
        self.state.public.phase != Phase::Won
    }

    /// A new game from the move that is on the board, with the same dice to come.
    pub(super) fn try_again(&self) -> PlayerGame {
        let PlayerGame { table, seat, level, given_picks, .. } = &self.game;
        PlayerGame {
            given_picks: *given_picks,
            marks: Marks { has_hints: false, is_retry: true },
            ..PlayerGame::going_on_from(table.record().up_to(self.cursor), *seat, *level, table.seed())
        }
    }
}
