//! Decides what the page shows around the field: nothing, the menu, a run's outcome or the editor.

use serde::Serialize;

use super::runs::CHOICE_GUARD_MS;
use crate::breakout::rules::physics::field;
use crate::breakout::rules::runs::run::{Event, Phase, Run};

/// The value of the page's `data-phase` attribute.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum PagePhase {
    /// Before a level's first serve, or after its end.
    Between,
    Playing,
    Menu,
    /// A generated run shows its offers or its result.
    Outcome,
    Editing,
}

#[derive(Default)]
pub(super) struct PageState {
    /// Separate from `Phase::Paused`, as choosing a level or a difficulty in the menu begins a run that isn't paused.
    pub is_menu_open: bool,
    /// Whether the editor is shown in place of the field.
    pub is_editing: bool,
    /// Whether a ball has been served in the current level.
    has_served: bool,
}

impl PageState {
    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Paused => self.is_menu_open = true,
            Event::Resumed => self.is_menu_open = false,
            Event::LevelBegan | Event::LevelEnded => self.has_served = false,
            Event::OnField(event) => self.has_served |= matches!(event, field::Event::Served),
            Event::ChallengeBeaten => {}
        }
    }

    pub(super) fn phase(&self, run: &Run) -> PagePhase {
        if self.is_editing {
            PagePhase::Editing
        } else if self.is_menu_open || run.phase == Phase::Paused {
            PagePhase::Menu
        } else if run.phase == Phase::Playing && (self.has_served || !run.field.is_at_rest()) {
            PagePhase::Playing
        } else if run.mode().is_generated() && run.phase != Phase::Playing && run.phase_ms >= CHOICE_GUARD_MS {
            PagePhase::Outcome
        } else {
            PagePhase::Between
        }
    }
}
