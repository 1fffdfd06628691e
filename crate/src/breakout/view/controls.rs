//! Turns keys and the pointer into actions.

use crate::breakout::rules::court::WIDE;
use crate::breakout::rules::play::Action;
use crate::breakout::rules::run::Phase;
use crate::breakout::rules::step::Steering;
use crate::engine::input::{HeldKeys, Point};
use crate::engine::prelude::*;

pub(crate) struct Controls {
    pub device: Device,
    keys: HeldKeys,
    /// A press on the field serves as it is released, so that a finger can first drag the paddle.
    serves_on_release: bool,
    screen_width: f64,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            device: Device::default(),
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

    pub(crate) fn interpret(&mut self, input: Input, phase: Phase) -> Option<Action> {
        self.keys.track(input);
        match input {
            Input::KeyDown(Key::Left | Key::Right) | Input::KeyUp(Key::Left | Key::Right) => {
                Some(Action::Steer(Steering::Keys(self.keys.newest_direction().map_or(0, |direction| direction.x))))
            }
            Input::KeyDown(Key::Action | Key::Up) => Some(Action::Proceed),
            Input::KeyDown(Key::Letter('p') | Key::Escape) => Some(Action::Pause),
            Input::Blur => Some(Action::Leave),
            Input::Move(pixel) => (phase == Phase::Playing).then(|| self.steer_to(pixel)),
            Input::Press(pixel) if phase == Phase::Playing => {
                self.serves_on_release = true;
                Some(self.steer_to(pixel))
            }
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

    fn steer_to(&self, pixel: Point) -> Action {
        Action::Steer(Steering::Pointer(pixel.vec().x * WIDE.size.x / self.screen_width))
    }
}
