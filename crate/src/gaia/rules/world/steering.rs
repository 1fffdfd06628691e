//! How the user's arrows and button reach the players. A player has a turn as soon as a key goes down, but never acts on
//! keys more often than its pace allows.

use super::World;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::keys::{Control, Pressed};
use crate::gaia::rules::kinds::language::Test;

/// Taps that come quicker than a player's pace wait for it. Any more would run on after the user had stopped.
const MOST_WAITING_TAPS: usize = 3;
/// A key counts as held only after this long, so that an unhurried tap is one step.
const HOLD_MS: u64 = 190;

impl World {
    /// Whether the arrows steer anything just now.
    pub(crate) fn can_be_steered(&self) -> bool {
        self.has_player() && !self.is_start
    }

    /// Whether any kind that the world can have has a rule for the button.
    pub(crate) fn uses_button(&self) -> bool {
        self.possible_kinds()
            .into_iter()
            .any(|kind| self.kinds()[kind].tests().any(|test| matches!(test, Test::Button)))
    }

    /// Has every player follow this key once, as soon as it is ready.
    pub(crate) fn tap(&mut self, control: Control) {
        let players = self.entities.iter().filter(|(_, entity)| self.kind(entity).behavior.is_steered);
        for id in players.map(|(id, _)| id).collect::<Vec<_>>() {
            let input = self.steering.input_of(id);
            if input.taps.len() < MOST_WAITING_TAPS {
                input.taps.push_back(control);
            }
            // A timer of 0 would mean never.
            let turn_ms = input.ready_ms.max(self.now_ms).max(1);
            if turn_ms < self.entities[id].due_ms {
                self.set_timer(id, turn_ms);
            }
        }
    }

    /// Takes what a player is to follow on this turn: its next tap, and whatever is held.
    pub(crate) fn take_pressed(&mut self, id: Id) -> Pressed {
        let tap = self.steering.input_of(id).taps.pop_front();
        let pressed = Pressed {
            arrow: if let Some(Control::Arrow(step)) = tap { Some(step) } else { self.steering.held },
            button: tap == Some(Control::Button) || self.steering.is_button_held,
            is_tap: tap.is_some(),
        };
        self.steering.steered_turns += u64::from(pressed.is_any());
        pressed
    }

    /// Returns when a player's next turn is, given that its pace puts it at `due_ms`.
    pub(crate) fn end_players_turn(&mut self, id: Id, pressed: Pressed, is_resting: bool, due_ms: u64) -> u64 {
        let input = self.steering.input_of(id);
        if pressed.is_any() || is_resting {
            input.ready_ms = due_ms;
        }
        let waits_for_hold = pressed.is_tap && input.taps.is_empty() && due_ms > 0;
        if waits_for_hold { due_ms.max(self.now_ms + HOLD_MS) } else { due_ms }
    }
}
