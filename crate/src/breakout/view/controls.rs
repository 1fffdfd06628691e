//! Turns keys and the pointer on the field into the session's actions.

use super::contract::{Out, Surface};
use crate::breakout::rules::physics::dimensions::WIDE;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::run::Phase;
use crate::breakout::session::Session;
use crate::breakout::session::page_phase::PagePhase;
use crate::engine::input::{HeldKeys, Point};
use crate::engine::prelude::*;

pub(crate) struct Controls {
    device: Device,
    /// Hints name the gamepad's buttons from when it is used until a key or a pointer is pressed.
    uses_gamepad: bool,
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
    pub(super) fn note_gamepad(&mut self) {
        self.uses_gamepad = true;
    }

    /// A press that began in one phase of the run must do nothing in the next.
    pub(super) fn forget_press(&mut self) {
        self.serves_on_release = false;
    }

    /// `purpose` is a phrase such as "to serve".
    pub(super) fn hint(&self, purpose: &str) -> String {
        if self.uses_gamepad { format!("Press A {purpose}") } else { self.device.hint(purpose) }
    }

    pub(super) fn hint_to_resume(&self) -> &'static str {
        if self.uses_gamepad { "Press Start to go on" } else { self.device.hint_to_resume() }
    }

    pub(super) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        if session.page_phase() == PagePhase::Menu && input.resumes() {
            session.resume();
            // An arrow that closes the menu also steers, as the ball is moving again. Any other input only closes it.
            if !matches!(input, Input::KeyDown(Key::Left | Key::Right)) {
                return;
            }
        }
        if input.resumes() {
            self.uses_gamepad = false;
        }
        self.keys.track(input);
        let is_playing = session.run().phase == Phase::Playing;
        match input {
            Input::KeyDown(Key::Left | Key::Right) | Input::KeyUp(Key::Left | Key::Right) => {
                session.steer(Steering::Keys(self.keys.newest_direction().map_or(0, |direction| direction.x)));
            }
            Input::KeyDown(Key::Action | Key::Up) => session.proceed(),
            Input::KeyDown(Key::Letter('p') | Key::Escape) => session.pause(),
            Input::KeyDown(Key::Letter(digit @ '1'..='3')) => session.choose_upgrade(digit as usize - '1' as usize),
            Input::Blur => session.lose_focus(),
            Input::Move(pixel) if is_playing => self.steer_to(session, pixel),
            Input::Press(pixel) if is_playing => {
                self.serves_on_release = true;
                self.steer_to(session, pixel);
            }
            // A generated run's result has its own buttons, and a stray tap must not dismiss it.
            Input::Press(_) if session.run().mode().is_generated() => {}
            Input::Press(_) => session.proceed(),
            Input::Release(_) if self.serves_on_release => {
                self.serves_on_release = false;
                session.proceed();
            }
            Input::Resize(size) => self.screen_width = size.screen_size().x,
            Input::Device(device) => {
                self.device = device;
                out.redraw(Surface::Screen);
            }
            Input::KeyDown(_) | Input::KeyUp(_) | Input::Move(_) | Input::Release(_) => {}
            Input::Cancel | Input::Pan(_) | Input::Zoom { .. } => {}
        }
    }

    fn steer_to(&self, session: &mut Session, pixel: Point) {
        let scale = session.run().field.dimensions.size.x / self.screen_width;
        session.steer(Steering::Pointer(pixel.vec().x * scale));
    }
}
