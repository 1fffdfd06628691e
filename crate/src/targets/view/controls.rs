//! Turns keys and presses into actions.

use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::targets::rules::mode::VIEW;
use crate::targets::rules::play::{Action, Play};

pub(crate) const REPEAT_DELAY_MS: u32 = 220;
pub(crate) const REPEAT_EVERY_MS: u32 = 70;

pub(crate) struct Controls {
    keys: HeldKeys,
    until_repeat_ms: u32,
    screen: Vec2,
}

impl Default for Controls {
    fn default() -> Self {
        Self { keys: HeldKeys::default(), until_repeat_ms: REPEAT_DELAY_MS, screen: VIEW }
    }
}

impl Controls {
    pub(crate) fn interpret(&mut self, input: Input, play: &Play) -> Option<Action> {
        // The key or press that resumes does nothing else, and doesn't count as held.
        if play.paused && input.resumes() {
            return Some(Action::Resume);
        }
        self.keys.track(input);
        match input {
            Input::KeyDown(Key::Letter('p')) => Some(Action::Start),
            Input::KeyDown(Key::Letter('s')) => Some(Action::Again),
            Input::KeyDown(key) => {
                let direction = key.direction()?;
                self.until_repeat_ms = REPEAT_DELAY_MS;
                Some(Action::Scroll(direction))
            }
            Input::Press(pixel) | Input::SecondPress(pixel) => Some(Action::Shoot(pixel.vec() * VIEW / self.screen)),
            Input::Blur => Some(Action::Pause),
            Input::Resize(size) => {
                self.screen = size.screen_size();
                None
            }
            Input::KeyUp(_)
            | Input::Move(_)
            | Input::Release(_)
            | Input::Cancel
            | Input::Pan(_)
            | Input::Zoom { .. } => None,
        }
    }

    /// What the held arrows ask for while so much time passes.
    pub(crate) fn repeats(&mut self, mut elapsed_ms: u32) -> impl Iterator<Item = Action> {
        std::iter::from_fn(move || {
            let Some(rest) = elapsed_ms.checked_sub(self.until_repeat_ms) else {
                self.until_repeat_ms -= std::mem::take(&mut elapsed_ms);
                return None;
            };
            elapsed_ms = rest;
            self.until_repeat_ms = REPEAT_EVERY_MS;
            Some(Action::Scroll(self.keys.direction()))
        })
    }
}
