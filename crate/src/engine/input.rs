//! What a player does, free of the browser's details.

use serde::Deserialize;

use super::device::Device;
use super::geometry::{IVec2, Vec2, ivec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    /// Space or Enter.
    Action,
    Escape,
    Shift,
    /// In lower case.
    Letter(char),
}

impl Key {
    pub(crate) fn direction(self) -> Option<IVec2> {
        match self {
            Key::Left => Some(ivec2(-1, 0)),
            Key::Right => Some(ivec2(1, 0)),
            Key::Up => Some(ivec2(0, -1)),
            Key::Down => Some(ivec2(0, 1)),
            Key::Action | Key::Escape | Key::Shift | Key::Letter(_) => None,
        }
    }
}

/// In CSS pixels from the screen's top left.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point(pub f64, pub f64);

impl Point {
    /// The point, clamped to the largest canvas so that no game's integers overflow.
    pub(crate) fn vec(self) -> Vec2 {
        vec2(self.0, self.1).clamp(Vec2::splat(-16_384.0), Vec2::splat(16_384.0))
    }

    /// The point as a screen's size: at least 1 × 1, so that it is safe to divide by.
    pub(crate) fn screen_size(self) -> Vec2 {
        self.vec().max(Vec2::ONE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Input {
    /// Sent once, however long the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Press(Point),
    /// The pointer moved, pressed or not, on the screen or off it.
    Move(Point),
    Release(Point),
    /// The press became something else, such as a scroll or a pinch.
    Cancel,
    /// Two fingers moved together, by so many pixels.
    Pan(Point),
    /// A notch of the wheel or a pinch: in when positive.
    Zoom {
        steps: i32,
        at: Point,
    },
    /// The screen's new size.
    Resize(Point),
    /// The device that later presses and moves come from.
    Device(Device),
    /// The player left the window, the tab or the game.
    Blur,
}

impl Input {
    /// Whether this input resumes a paused game. Shift doesn't, as it is half of Shift+Tab.
    pub(crate) fn resumes(self) -> bool {
        matches!(self, Input::KeyDown(_) | Input::Press(_)) && self != Input::KeyDown(Key::Shift)
    }
}

/// The keys that are down, oldest first.
#[derive(Default)]
pub(crate) struct HeldKeys(Vec<Key>);

impl HeldKeys {
    pub(crate) fn track(&mut self, input: Input) {
        self.0.retain(|&held| input != Input::Blur && input != Input::KeyUp(held));
        if let Input::KeyDown(key) = input
            && !self.holds(key)
        {
            self.0.push(key);
        }
    }

    pub(crate) fn holds(&self, key: Key) -> bool {
        self.0.contains(&key)
    }

    /// All held arrows, added up.
    pub(crate) fn direction(&self) -> IVec2 {
        self.0.iter().filter_map(|key| key.direction()).sum()
    }

    pub(crate) fn newest_direction(&self) -> Option<IVec2> {
        self.0.iter().rev().find_map(|key| key.direction())
    }
}
