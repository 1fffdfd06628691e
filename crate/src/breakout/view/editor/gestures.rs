//! Turns the mouse, a finger or the keys into strokes across the grid.

use crate::breakout::rules::levels::level::{GRID, cell_index};
use crate::engine::input::{HeldKeys, Point};
use crate::engine::prelude::*;

/// A held arrow begins to repeat after this delay.
const REPEAT_DELAY_MS: u32 = 280;
const REPEAT_MS: u32 = 60;

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Begin(IVec2),
    /// The cursor moved from one position to another, with or without a stroke.
    Move(IVec2, IVec2),
    End,
    Cancel,
}

#[derive(Default)]
pub(super) struct Gestures {
    /// The highlighted cell. None once the pointer has left, or a finger has lifted.
    pub cursor: Option<IVec2>,
    /// Where the pointer or the cursor last was, on the grid or just off it.
    last: IVec2,
    keys: HeldKeys,
    held_ms: u32,
    device: Device,
    screen_size: Vec2,
}

impl Gestures {
    pub(super) fn interpret(&mut self, input: Input) -> Option<Gesture> {
        self.keys.track(input);
        match input {
            Input::Press(pixel) => {
                self.go_to(self.position_of(pixel));
                return Some(Gesture::Begin(self.last));
            }
            Input::Move(pixel) if self.position_of(pixel) != self.last => {
                return Some(self.go_to(self.position_of(pixel)));
            }
            Input::KeyDown(Key::Action) => {
                self.step(IVec2::ZERO);
                return Some(Gesture::Begin(self.last));
            }
            Input::KeyDown(key) => {
                self.held_ms = 0;
                return key.direction().map(|direction| self.step(direction));
            }
            Input::Release(_) => {
                self.cursor = self.cursor.filter(|_| self.device == Device::Mouse);
                return Some(Gesture::End);
            }
            Input::KeyUp(Key::Action) | Input::Blur => return Some(Gesture::End),
            Input::Cancel => return Some(Gesture::Cancel),
            Input::Resize(size) => self.screen_size = size.screen_size(),
            Input::Device(device) => self.device = device,
            Input::Move(_) | Input::KeyUp(_) | Input::Pan(_) | Input::Zoom { .. } => {}
        }
        None
    }

    pub(super) fn repeat(&mut self, elapsed_ms: u32) -> Option<Gesture> {
        let direction = self.keys.newest_direction()?;
        self.held_ms += elapsed_ms;
        (self.held_ms >= REPEAT_DELAY_MS).then(|| {
            self.held_ms = REPEAT_DELAY_MS - REPEAT_MS;
            self.step(direction)
        })
    }

    fn position_of(&self, pixel: Point) -> IVec2 {
        (pixel.vec() / self.screen_size.max(Vec2::ONE) * GRID.as_dvec2()).floor().as_ivec2().clamp(IVec2::NEG_ONE, GRID)
    }

    fn step(&mut self, direction: IVec2) -> Gesture {
        self.go_to((self.last + direction).clamp(IVec2::ZERO, GRID - 1))
    }

    fn go_to(&mut self, position: IVec2) -> Gesture {
        self.cursor = cell_index(position).map(|_| position);
        Gesture::Move(std::mem::replace(&mut self.last, position), position)
    }
}
