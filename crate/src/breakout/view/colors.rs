//! The colours of the field and its bricks.

use crate::breakout::rules::levels::kinds::{Behavior, BrickKind};
use crate::breakout::rules::runs::upgrades::Family;
use crate::engine::paint::Color;

pub(crate) const GOOD: Color = Color::hex(0x5eea9a);
pub(crate) const BAD: Color = Color::hex(0xff5d73);
pub(crate) const GOLD: Color = Color::hex(0xffd257);
pub(crate) const PALE: Color = Color::hex(0xc9cdea);
pub(crate) const NIGHT: Color = Color::hex(0x11132a);

/// These match the families' colours in `generated-run.css`.
pub(crate) fn family_color(family: Family) -> Color {
    match family {
        Family::Balls => Color::hex(0x7cc4ff),
        Family::Blasts => Color::hex(0xff8f6b),
        Family::Guns => Color::hex(0xc9a6ff),
        Family::Greed => GOLD,
        Family::Guard => GOOD,
    }
}

pub(crate) fn brick_color(BrickKind { behavior, hits, variety }: BrickKind) -> Color {
    Color::hex(match behavior {
        Behavior::Plain => {
            [0xf0524f, 0xfb8c3c, 0xf9cf45, 0x4fcf74, 0x35c5dd, 0x4c82f7, 0xb06cf5, 0xe6e2f0][usize::from(variety)]
        }
        Behavior::Strong => [0xd9b896, 0xb5794a, 0x7d4536][usize::from(hits) - 1],
        Behavior::Healing => [0x9be3c6, 0x2fae8a, 0x13705f][usize::from(hits) - 1],
        Behavior::Hidden => 0x7d4536,
        Behavior::Bomb => 0x9f1d35,
        Behavior::Growing => 0x5f8f1e,
        Behavior::Steel => 0x8b95ab,
        Behavior::Bumper => 0x7770a8,
        Behavior::Wall => 0x3a4062,
    })
}
