//! Turns keys and the pointer into the session's actions.

use super::orientation::Orientation;
use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::targets::rules::mode::VIEW_SIZE;
use crate::targets::rules::round::Round;
use crate::targets::session::{Event, Phase, Session};

pub(crate) const REPEAT_DELAY_MS: u32 = 220;
pub(crate) const REPEAT_EVERY_MS: u32 = 70;

pub(super) struct Controls {
    held_keys: HeldKeys,
    until_repeat_ms: u32,
    /// The screen's size, in pixels.
    screen_size: Vec2,
    /// The pointer's pixel, or None while no finger is down.
    pointer: Option<Vec2>,
}

impl Default for Controls {
    fn default() -> Self {
        Self { held_keys: HeldKeys::default(), until_repeat_ms: REPEAT_DELAY_MS, screen_size: VIEW_SIZE, pointer: None }
    }
}

impl Controls {
    pub(super) fn orientation(&self) -> Orientation {
        Orientation::of_screen(self.screen_size)
    }

    pub(super) fn pointer_on_field(&self) -> Option<Vec2> {
        self.pointer.map(|pixel| self.pixel_to_field(pixel))
    }

    pub(super) fn handle(&mut self, session: &mut Session, input: Input) -> Option<Event> {
        self.track_pointer(input, session.device());
        let is_drill = session.round().is_drill();
        let restarts = is_drill && input == Input::KeyDown(Key::Letter('r'));
        // The key or press that resumes does nothing else, and doesn't count as held.
        if session.phase() == Phase::Paused && input.resumes() && !restarts {
            return session.resume();
        }
        self.held_keys.track(input);
        match input {
            _ if restarts => session.restart(),
            Input::KeyDown(Key::Escape) | Input::Blur => session.pause(),
            Input::KeyDown(key) if is_drill => key_in_drill(session, key),
            Input::KeyDown(key) => self.key_in_arena(session, key),
            Input::Press(pixel) => self.press(session, pixel.vec()),
            Input::Resize(size) => {
                self.screen_size = size.screen_size();
                None
            }
            Input::Device(device) => session.set_device(device),
            Input::KeyUp(_)
            | Input::Move(_)
            | Input::Release(_)
            | Input::Cancel
            | Input::Pan(_)
            | Input::Zoom { .. } => None,
        }
    }

    /// Scrolls once for each key repeat that falls within `elapsed_ms` and before the round's end.
    pub(super) fn repeat_held_arrows(&mut self, session: &mut Session, elapsed_ms: u32) {
        let mut left_ms = elapsed_ms.min(session.round().time_left_ms());
        while left_ms >= self.until_repeat_ms {
            left_ms -= self.until_repeat_ms;
            self.until_repeat_ms = REPEAT_EVERY_MS;
            session.scroll(self.held_keys.direction());
        }
        self.until_repeat_ms -= left_ms;
    }

    fn pixel_to_field(&self, pixel: Vec2) -> Vec2 {
        let orientation = self.orientation();
        orientation.to_field(pixel * orientation.shown_size() / self.screen_size)
    }

    /// A mouse is still pointing after its button is released, but a lifted finger is not.
    fn track_pointer(&mut self, input: Input, device: Device) {
        match input {
            Input::Press(pixel) | Input::Move(pixel) => self.pointer = Some(pixel.vec()),
            Input::Release(_) | Input::Cancel | Input::Blur if device == Device::Touch => self.pointer = None,
            _ => {}
        }
    }

    fn press(&self, session: &mut Session, pixel: Vec2) -> Option<Event> {
        match session.round() {
            Round::Arena(arena) => session.shoot(arena.view_corner + pixel * VIEW_SIZE / self.screen_size),
            Round::Drill(_) if session.phase() == Phase::Playing => session.shoot(self.pixel_to_field(pixel)),
            Round::Drill(_) => start_drill(session),
        }
    }

    fn key_in_arena(&mut self, session: &mut Session, key: Key) -> Option<Event> {
        if let Some(direction) = key.direction() {
            self.until_repeat_ms = REPEAT_DELAY_MS;
            session.scroll(direction);
        }
        match key {
            Key::Letter('p') => session.start(),
            Key::Letter('s') => session.return_to_start(),
            _ => None,
        }
    }
}

/// Classic's P and S start a drill too, for players who have that habit.
fn key_in_drill(session: &mut Session, key: Key) -> Option<Event> {
    match key {
        Key::Letter('p') if session.phase() == Phase::Playing => session.pause(),
        Key::Action | Key::Letter('p' | 's') => start_drill(session),
        _ => None,
    }
}

fn start_drill(session: &mut Session) -> Option<Event> {
    match session.phase() {
        Phase::Start => session.start(),
        Phase::Over => session.restart(),
        Phase::Playing | Phase::Paused | Phase::Ending => None,
    }
}
