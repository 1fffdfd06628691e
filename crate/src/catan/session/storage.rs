//! Keeps the session in step with storage, which other browser tabs write to as well.

use super::practice_history::PracticeHistory;
use super::workspace::Workspace;
use crate::catan::files::stored;
use crate::catan::files::stored::contents::{SavedBoard, Stored};
use crate::engine::diagnostic::Outcome;
use crate::engine::random::hash;

#[derive(Default)]
pub(super) struct StorageSync {
    /// The hash of the text that was last read or written, which need not be parsed and merged again.
    synced_hash: Option<u64>,
    /// The hash of the text that is on its way to storage.
    pending_hash: Option<u64>,
}

impl StorageSync {
    /// Takes in the saved boards and the practice of a stored text, and returns all that it holds.
    pub(super) fn merge(
        &mut self,
        text: &str,
        workspace: &mut Workspace,
        history: &mut PracticeHistory,
    ) -> Outcome<Stored> {
        let stored = stored::read(text)?;
        workspace.saved_boards_mut().merge(&stored.saved);
        history.merge(&stored);
        self.synced_hash = Some(hash(text));
        Ok(stored)
    }

    /// Returns the text to store in place of `found`. A text that can't be read is never overwritten.
    pub(super) fn write_over(
        &mut self,
        found: Option<&str>,
        workspace: &mut Workspace,
        history: &mut PracticeHistory,
    ) -> Outcome<String> {
        if let Some(text) = found.filter(|text| Some(hash(text)) != self.synced_hash) {
            self.merge(text, workspace, history)?;
        }
        let editor = workspace.own_editor();
        let text = stored::write(&Stored {
            open: SavedBoard { board: editor.board().clone(), dice: editor.dice().clone() },
            rolling: editor.rolling().cloned(),
            invalid_text: workspace.invalid_text().map(String::from),
            saved: workspace.saved_boards().list().to_vec(),
            first_tries: history.first_tries().to_vec(),
            results: history.results().to_vec(),
        });
        self.pending_hash = Some(hash(&text));
        Ok(text)
    }

    pub(super) fn note_stored(&mut self, workspace: &mut Workspace, history: &mut PracticeHistory) {
        self.synced_hash = self.pending_hash;
        workspace.saved_boards_mut().note_stored();
        history.note_stored();
    }
}
