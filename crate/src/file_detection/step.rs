//! What a `FileBatch` asks the shell to do, and what the shell answers.

use serde::Serialize;

use super::uploads::FileIndex;
use crate::engine::outbox::Refusal;

/// A file's text is left out of the JSON, because it may have 64 MB. The shell fetches it with `take_text`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Read the first `length` bytes of a file, and reply with them.
    Read { file: FileIndex, length: usize },
    /// Open a file in a game, and reply with the game's name if it accepts the file.
    Open {
        game: &'static str,
        name: String,
        #[serde(skip)]
        text: String,
        error_override: Option<String>,
    },
    /// Offer these pictures to the running games, and reply with the name of one that uses them.
    OfferPictures(Vec<FileIndex>),
    /// Merge a backup into what the browser has stored.
    Restore {
        name: String,
        #[serde(skip)]
        text: String,
    },
    /// Tell the user why one file can't be used.
    Refuse(Refusal),
    /// Show an error that is about the whole batch.
    ShowError(&'static str),
    /// The last step.
    Finish(BatchResult),
}

/// The result of the step before. It is empty if that step failed or has no result.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reply<'a> {
    pub bytes: Option<&'a [u8]>,
    pub accepted_by: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BatchResult {
    /// The game to show, which is the last one that accepted a file.
    pub game: Option<String>,
    /// A new menu to show.
    pub menu: Option<Menu>,
}

/// The documents that the user can switch between.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Menu {
    pub label: String,
    pub choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choice {
    pub file: FileIndex,
    pub path: String,
    pub is_open: bool,
}
