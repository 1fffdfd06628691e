//! Where a board came from: how much of it was dealt at random, and which of the user's files were read for it.

use serde::{Deserialize, Serialize};

use super::dealer::Style;

/// How much of a board was dealt at random. The rest is the user's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Dealt {
    /// The style is None if the board came from a link that doesn't name it.
    Everything(Option<Style>),
    /// The tiles' resources and numbers were dealt, but not the harbours.
    Tiles,
    Resources,
    Nothing,
}

impl Dealt {
    pub(crate) fn style(self) -> Option<Style> {
        match self {
            Dealt::Everything(style) => style,
            Dealt::Tiles | Dealt::Resources | Dealt::Nothing => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Upload {
    pub name: String,
    /// What the file's reader skipped or found odd.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Uploads {
    pub layout: Option<Upload>,
    pub deal: Option<Upload>,
}
