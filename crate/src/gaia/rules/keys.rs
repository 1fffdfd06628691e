//! The arrows and the button, as they are held and as they wait for each player's turn.

use std::collections::VecDeque;

use slotmap::SecondaryMap;

use super::entity::Id;
use super::map::grid::Step;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Arrow(Step),
    Button,
}

/// What the user asks of a player on one turn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pressed {
    pub arrow: Option<Step>,
    pub button: bool,
    pub(super) is_tap: bool,
}

impl Pressed {
    pub(super) fn is_any(self) -> bool {
        self.arrow.is_some() || self.button
    }
}

#[derive(Default)]
pub(super) struct PlayerInput {
    pub taps: VecDeque<Control>,
    /// The player follows no tap before this time.
    pub ready_ms: u64,
}

#[derive(Default)]
pub(crate) struct Steering {
    pub held: Option<Step>,
    pub is_button_held: bool,
    /// How many turns have been taken with a key to follow.
    pub steered_turns: u64,
    players: SecondaryMap<Id, PlayerInput>,
}

impl Steering {
    pub(super) fn input_of(&mut self, id: Id) -> &mut PlayerInput {
        self.players.entry(id).expect("the player is in the world").or_default()
    }
}
