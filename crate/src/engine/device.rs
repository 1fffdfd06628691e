//! What the player points with. Hints are worded for the device, and some records are kept apart by it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Device {
    /// A mouse or a touchpad, with a keyboard at hand.
    #[default]
    Mouse,
    /// A finger or a pen.
    Touch,
}

impl Device {
    /// Says how to act on this device. `purpose` ends the sentence, as "to serve" does.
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
