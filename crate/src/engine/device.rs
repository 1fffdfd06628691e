//! What the player points with. Words follow it, and so do records that it would make unfair to compare.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Device {
    /// Or a touchpad, with keys at hand.
    #[default]
    Mouse,
    /// A finger or a pen.
    Touch,
}

impl Device {
    pub(crate) fn choose<T>(self, for_mouse: T, for_touch: T) -> T {
        match self {
            Device::Mouse => for_mouse,
            Device::Touch => for_touch,
        }
    }
}
