//! Turns keys and the pointer into actions.

use crate::breakout::rules::court::WIDE;
use crate::breakout::rules::play::Action;
use crate::breakout::rules::run::{Phase, Run};
use crate::breakout::rules::step::Steering;
use crate::breakout::rules::terms::Mode;
use crate::engine::input::{HeldKeys, Point};
use crate::engine::prelude::*;

pub(crate) struct Controls {
    device: Device,
    /// Until a key or a pointer is pressed.
    pub uses_gamepad: bool,
    keys: HeldKeys,
    /// A press on the field serves as it is released, so that a finger can first drag the paddle.
    serves_on_release: bool,
    screen_width: f64,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            device: Device::default(),
            uses_gamepad: false,
            keys: HeldKeys::default(),
            serves_on_release: false,
            screen_width: WIDE.size.x,
        }
    }
}

impl Controls {
    /// A press that began in one phase does nothing in the next.
    pub(crate) fn forget_press(&mut self) {
        self.serves_on_release = false;
    }

    /// `purpose` is such as "to serve".
    pub(crate) fn hint(&self, purpose: &str) -> String {
        if self.uses_gamepad { format!("Press A {purpose}") } else { self.device.hint(purpose) }
    }

    pub(crate) fn hint_to_resume(&self) -> &'static str {
        if self.uses_gamepad { "Press Start to go on" } else { self.device.hint_to_resume() }
    }

    pub(crate) fn interpret(&mut self, input: Input, run: &Run) -> Option<Action> {
        let is_playing = run.phase == Phase::Playing;
        let scale = run.field.court.size.x / self.screen_width;
        let steer_to = |pixel: Point| Action::Steer(Steering::Pointer(pixel.vec().x * scale));
        self.uses_gamepad &= !input.resumes();
        self.keys.track(input);
        match input {
            Input::KeyDown(Key::Left | Key::Right) | Input::KeyUp(Key::Left | Key::Right) => {
                Some(Action::Steer(Steering::Keys(self.keys.newest_direction().map_or(0, |direction| direction.x))))
            }
            Input::KeyDown(Key::Action | Key::Up) => Some(Action::Proceed),
            Input::KeyDown(Key::Letter('p') | Key::Escape) => Some(Action::Pause),
            Input::KeyDown(Key::Letter(digit @ '1'..='3')) => Some(Action::Choose(digit as usize - '1' as usize)),
            Input::Blur => Some(Action::Leave),
            Input::Move(pixel) => is_playing.then(|| steer_to(pixel)),
            Input::Press(pixel) if is_playing => {
                self.serves_on_release = true;
                Some(steer_to(pixel))
            }
            // Its tally has buttons, and must not go at a stray tap.
            Input::Press(_) if run.mode() == Mode::Run => None,
            Input::Press(_) => Some(Action::Proceed),
            Input::Release(_) => std::mem::take(&mut self.serves_on_release).then_some(Action::Proceed),
            Input::Resize(size) => {
                self.screen_width = size.screen_size().x;
                None
            }
            Input::Device(device) => {
                self.device = device;
                None
            }
            Input::KeyDown(_) | Input::KeyUp(_) | Input::Cancel | Input::Pan(_) | Input::Zoom { .. } => None,
        }
    }
}
