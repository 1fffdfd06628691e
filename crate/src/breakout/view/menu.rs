//! When the menu is on show.

use super::contract::Stage;
use crate::breakout::rules::field;
use crate::breakout::rules::play::CHOICE_GUARD_MS;
use crate::breakout::rules::run::{Event, Phase, Run};
use crate::breakout::rules::terms::Mode;

#[derive(Default)]
pub(crate) struct Menu {
    /// It stays open while a level and a difficulty are chosen, though each begins a run that isn't paused.
    pub is_open: bool,
    /// The editor is on show, in place of the field.
    pub is_editing: bool,
    has_served: bool,
}

impl Menu {
    pub(crate) fn follow(&mut self, event: Event) {
        match event {
            Event::Paused => self.is_open = true,
            Event::Resumed => self.is_open = false,
            Event::LevelBegan | Event::LevelEnded => self.has_served = false,
            Event::OnField(event) => self.has_served |= matches!(event, field::Event::Served),
            Event::PassedRival => {}
        }
    }

    pub(crate) fn stage(&self, run: &Run) -> Stage {
        if self.is_editing {
            Stage::Editing
        } else if self.is_open || run.phase == Phase::Paused {
            Stage::Menu
        } else if run.phase == Phase::Playing && (self.has_served || !run.field.is_at_rest()) {
            Stage::Playing
        } else if run.mode() == Mode::Run && run.phase != Phase::Playing && run.phase_ms >= CHOICE_GUARD_MS {
            Stage::Outcome
        } else {
            Stage::Between
        }
    }
}
