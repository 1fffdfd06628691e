//! An open world as a game that fills the screen.

use serde::Serialize;

use super::OpenWorld;
use crate::gaia::rules::progress::Ending;
use crate::gaia::session::playback::REAL_TIME;

/// After an ending, its animations play for this long before the next level or the result is shown.
const ENDING_MS: u64 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Title,
    Playing,
    Paused,
    Over,
}

impl OpenWorld {
    pub(crate) fn is_full_screen(&self) -> bool {
        self.wants_full_screen && self.world().is_game() && !self.world().is_start
    }

    /// None unless the world fills the screen.
    pub(crate) fn phase(&self) -> Option<Phase> {
        let world = self.world();
        let paused = self.playback.paused;
        self.is_full_screen().then_some(match world.result() {
            Some(_) if paused || world.since_ending_ms >= ENDING_MS => Phase::Over,
            _ if !paused => Phase::Playing,
            _ if world.is_at_beginning() => Phase::Title,
            _ => Phase::Paused,
        })
    }

    /// Fills the screen with the world, which stands until the player is ready.
    pub(crate) fn enter_full_screen(&mut self) {
        self.wants_full_screen = true;
        self.set_speed(REAL_TIME);
        self.playback.set_paused(true);
    }

    pub(crate) fn leave_full_screen(&mut self) {
        self.wants_full_screen = false;
    }

    /// Lets a frame pass after an ending. Returns whether anything has moved.
    pub(super) fn wind_down(&mut self, elapsed_ms: u32) -> bool {
        if self.playback.paused {
            return false;
        }
        let world = &mut self.sandbox.world;
        let was_moving = world.since_ending_ms < ENDING_MS;
        world.since_ending_ms += u64::from(elapsed_ms);
        was_moving
    }

    /// Whether a level has been finished, and its animations are over.
    pub(crate) fn is_next_level_due(&self) -> bool {
        let world = self.world();
        world.progress.ending == Some(Ending::LevelFinished)
            && world.since_ending_ms >= ENDING_MS
            && !self.playback.paused
    }
}
