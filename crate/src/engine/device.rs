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
    /// `purpose` is such as "to serve".
    pub(crate) fn hint(self, purpose: &str) -> String {
        match self {
            Device::Mouse => format!("Click or press Space {purpose}"),
            Device::Touch => format!("Tap {purpose}"),
        }
    }

    pub(crate) fn hint_to_resume(self) -> &'static str {
        match self {
            Device::Mouse => "Click or press any key to go on",
            Device::Touch => "Tap to go on",
        }
    }
}
