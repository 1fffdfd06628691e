//! How far an item has come. Of two revisions either one follows the other, or they are rivals and both are kept.

use serde::{Deserialize, Serialize};

/// The progress of a try that has ended, and the most that any item has. JavaScript still holds it exactly.
pub(crate) const FINISHED: u64 = 1 << 52;

/// The progress of a try whose play has ended. It replaces any unfinished state of the try, and gives way to a result.
pub(crate) const AWAITS_RESULT: u64 = FINISHED - 1;

/// Edits form a tree, and a revision is a path in it. If two tabs edit `[a×3]` at once, the one that made it goes on to
/// `[a×4]` and the other to `[a×3, b×1]`. Neither path leads through the other, so neither edit is lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Revision {
    /// Empty for an item that is never edited, such as a round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Branch>,
    /// How far play has come, in a unit that suits the item. An edit carries it on.
    progress: u64,
    /// The progress at which the latest edit was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edited_at: Option<u64>,
}

/// Edits that one tab made in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Branch {
    pub id: u64,
    pub length: u32,
}

impl Revision {
    pub(crate) fn progress(&self) -> u64 {
        self.progress
    }

    /// How much of `earlier`'s progress this revision's edits have set aside, at least.
    pub(super) fn progress_undone(&self, earlier: &Self) -> u64 {
        if self.has_same_edits(earlier) { 0 } else { earlier.progress.saturating_sub(self.edited_at.unwrap_or(0)) }
    }

    pub(crate) fn has_same_edits(&self, other: &Self) -> bool {
        self.edits == other.edits
    }

    pub(crate) fn edit_count(&self) -> u64 {
        self.edits.iter().map(|branch| u64::from(branch.length)).sum()
    }

    /// Whether this revision is `other`, or came from it. An edit follows any amount of progress before it.
    pub(super) fn includes(&self, other: &Self) -> bool {
        if self.has_same_edits(other) {
            return self.progress >= other.progress;
        }
        let Some((last, earlier)) = other.edits.split_last() else { return true };
        let continues = |ours: &Branch| ours.id == last.id && ours.length >= last.length;
        self.edits.starts_with(earlier) && self.edits.get(earlier.len()).is_some_and(continues)
    }

    pub(super) fn last_branch(&self) -> Option<Branch> {
        self.edits.last().copied()
    }

    pub(crate) fn with_progress(&self, progress: u64) -> Self {
        Self { progress: progress.min(FINISHED), ..self.clone() }
    }

    /// The revision after one more edit. The edit lengthens the last branch if that has this id, or else begins one.
    pub(super) fn edited_on(&self, branch_id: u64) -> Self {
        Self { edited_at: Some(self.progress), ..self.copied_on(branch_id) }
    }

    /// Like `edited_on`, for a copy that changes nothing.
    pub(super) fn copied_on(&self, branch_id: u64) -> Self {
        let mut edits = self.edits.clone();
        match edits.last_mut() {
            Some(last) if last.id == branch_id => last.length = last.length.saturating_add(1),
            _ => edits.push(Branch { id: branch_id, length: 1 }),
        }
        Self { edits, ..*self }
    }
}
