//! What a player does, free of the browser's details.

use serde::Deserialize;

use super::geometry::{IVec2, Vec2, ivec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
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
    pub fn direction(self) -> Option<IVec2> {
        match self {
            Key::Left => Some(ivec2(-1, 0)),
            Key::Right => Some(ivec2(1, 0)),
            Key::Up => Some(ivec2(0, -1)),
            Key::Down => Some(ivec2(0, 1)),
            _ => None,
        }
    }
}

/// In CSS pixels from the screen's top left.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn vec(self) -> Vec2 {
        vec2(self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Sent once, however long the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Press(Point),
    /// The pointer moved, pressed or not, on the screen or off it.
    Move(Point),
    Release(Point),
    /// The press became something else, such as a scroll or a pinch.
    Cancel,
    /// A notch of the wheel or a pinch: in when positive.
    Zoom {
        steps: i32,
        at: Point,
    },
    /// The screen's new size.
    Resize(Point),
    /// The player left the window, the tab or the game.
    Blur,
}

/// The keys that are down, oldest first.
#[derive(Default)]
pub struct HeldKeys(Vec<Key>);

impl HeldKeys {
    pub fn track(&mut self, input: Input) {
        match input {
            Input::KeyDown(key) if !self.holds(key) => self.0.push(key),
            Input::KeyUp(key) => self.0.retain(|held| *held != key),
            Input::Blur => self.0.clear(),
            _ => {}
        }
    }

    pub fn holds(&self, key: Key) -> bool {
        self.0.contains(&key)
    }

    /// All held arrows, added up.
    pub fn direction(&self) -> IVec2 {
        self.0.iter().filter_map(|key| key.direction()).sum()
    }

    pub fn newest_direction(&self) -> Option<IVec2> {
        self.0.iter().rev().find_map(|key| key.direction())
    }
}
