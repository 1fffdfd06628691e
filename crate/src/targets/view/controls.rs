//! Turns keys and the pointer into actions.

use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::targets::rules::field::Turn;
use crate::targets::rules::mode::VIEW;
use crate::targets::rules::play::{Action, Phase, Play};
use crate::targets::rules::round::Round;

pub(crate) const REPEAT_DELAY_MS: u32 = 220;
pub(crate) const REPEAT_EVERY_MS: u32 = 70;

pub(crate) struct Controls {
    keys: HeldKeys,
    until_repeat_ms: u32,
    screen: Vec2,
    /// In pixels. None while no finger is down.
    pointer: Option<Vec2>,
}

impl Default for Controls {
    fn default() -> Self {
        Self { keys: HeldKeys::default(), until_repeat_ms: REPEAT_DELAY_MS, screen: VIEW, pointer: None }
    }
}

impl Controls {
    pub(crate) fn turn(&self) -> Turn {
        Turn::to_fit(self.screen)
    }

    pub(crate) fn pointer_on_field(&self) -> Option<Vec2> {
        self.pointer.map(|pixel| self.on_field(pixel))
    }

    fn on_field(&self, pixel: Vec2) -> Vec2 {
        self.turn().locate(pixel * self.turn().size() / self.screen)
    }

    pub(crate) fn interpret(&mut self, input: Input, play: &Play) -> Option<Action> {
        self.follow_pointer(input, play.device);
        let restarts = input == Input::KeyDown(Key::Letter('r')) && play.round.goal().is_some();
        // The key or press that resumes does nothing else, and doesn't count as held.
        if play.paused && input.resumes() && !restarts {
            return Some(Action::Resume);
        }
        self.keys.track(input);
        match input {
            _ if restarts => Some(Action::Restart),
            Input::KeyDown(Key::Escape) | Input::Blur => Some(Action::Pause),
            Input::KeyDown(key) => match play.round {
                Round::Arena(_) => self.key_in_arena(key),
                Round::Drill(_) => key_in_drill(key, play),
            },
            Input::Press(pixel) => match &play.round {
                Round::Arena(arena) => Some(Action::Shoot(arena.view + pixel.vec() * VIEW / self.screen)),
                Round::Drill(_) => begin_drill(play).or(Some(Action::Shoot(self.on_field(pixel.vec())))),
            },
            Input::Resize(size) => {
                self.screen = size.screen_size();
                None
            }
            Input::Device(device) => Some(Action::Use(device)),
            Input::KeyUp(_)
            | Input::Move(_)
            | Input::Release(_)
            | Input::Cancel
            | Input::Pan(_)
            | Input::Zoom { .. } => None,
        }
    }

    fn follow_pointer(&mut self, input: Input, device: Device) {
        if let Input::Press(pixel) | Input::Move(pixel) = input {
            self.pointer = Some(pixel.vec());
        } else if device == Device::Touch && matches!(input, Input::Release(_) | Input::Cancel | Input::Blur) {
            self.pointer = None;
        }
    }

    fn key_in_arena(&mut self, key: Key) -> Option<Action> {
        if let Some(direction) = key.direction() {
            self.until_repeat_ms = REPEAT_DELAY_MS;
            Some(Action::Scroll(direction))
        } else if key == Key::Letter('p') {
            Some(Action::Start)
        } else {
            (key == Key::Letter('s')).then_some(Action::Again)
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

/// Classic's keys work here too.
fn key_in_drill(key: Key, play: &Play) -> Option<Action> {
    let begins = matches!(key, Key::Action | Key::Letter('p' | 's'));
    begin_drill(play).filter(|_| begins).or((key == Key::Letter('p')).then_some(Action::Pause))
}

fn begin_drill(play: &Play) -> Option<Action> {
    match play.phase {
        Phase::Start => Some(Action::Start),
        Phase::Playing => None,
        Phase::Over => (!play.is_settling()).then_some(Action::Restart),
    }
}
