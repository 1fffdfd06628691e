//! The colours that the screen and the charts share.

use crate::engine::paint::Color;

pub(crate) const RED: Color = Color::hex(0xdc2626);
pub(crate) const INK: Color = Color::hex(0x1d2033);
pub(crate) const FLOOR: Color = Color::hex(0xe9eef2);
