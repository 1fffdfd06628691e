//! Where a board came from: how much of it is chance's, and which of the user's files were read for it.

use super::dealer::Style;

/// How much of a board was dealt at random. The rest is the user's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dealt {
    /// The first release's links don't name the style.
    Everything(Option<Style>),
    /// Their resources and their numbers.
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
    /// What its reader skipped or doubted.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Uploads {
    pub layout: Option<Upload>,
    pub deal: Option<Upload>,
}
