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
}

/// Edits that one tab made in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Branch {
    pub id: u64,
    pub length: u32,
    #[serde(default, skip_serializing_if = "Replaces::is_any")]
    pub replaces: Replaces,
}

/// How far an item may have been played on elsewhere, and still be replaced by a branch that was made from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Replaces {
    #[default]
    Any,
    /// To this progress.
    UpTo(u64),
    /// The branch sets no limit of its own: the next one's holds, or else the revision's progress.
    NoFurther,
}

impl Replaces {
    fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

impl Revision {
    pub(crate) fn progress(&self) -> u64 {
        self.progress
    }

    pub(crate) fn has_same_edits(&self, other: &Self) -> bool {
        self.edits == other.edits
    }

    pub(crate) fn edit_count(&self) -> u64 {
        self.edits.iter().map(|branch| u64::from(branch.length)).sum()
    }

    /// Whether this revision is `other`, or came from it. The first limit since then says how far `other` may have gone on.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let Some(branches) = self.branches_since(other) else { return false };
        let most_progress = branches.iter().find_map(|branch| match branch.replaces {
            Replaces::Any => Some(FINISHED),
            Replaces::UpTo(progress) => Some(progress),
            Replaces::NoFurther => None,
        });
        other.progress <= most_progress.unwrap_or(self.progress)
    }

    /// The branches with the edits that `other` lacks, or None if this path doesn't lead through `other`'s.
    fn branches_since(&self, other: &Self) -> Option<&[Branch]> {
        let Some((last, earlier)) = other.edits.split_last() else { return Some(&self.edits) };
        let rest = self.edits.strip_prefix(earlier)?;
        let ours = rest.first().filter(|ours| ours.id == last.id && ours.length >= last.length)?;
        Some(if ours.length == last.length { &rest[1..] } else { rest })
    }

    pub(super) fn last_branch(&self) -> Option<Branch> {
        self.edits.last().copied()
    }

    pub(crate) fn with_progress(&self, progress: u64) -> Self {
        Self { edits: self.edits.clone(), progress: progress.min(FINISHED) }
    }

    /// What an edit of this revision replaces, if it may undo `most_undone` progress. Edits in quick succession get
    /// the same limit, so that they can share a branch.
    pub(super) fn limit_of_next_edit(&self, most_undone: u64) -> Replaces {
        match self.last_branch().map(|branch| branch.replaces) {
            Some(Replaces::UpTo(limit)) if limit >= self.progress + most_undone / 2 => Replaces::UpTo(limit),
            _ => Replaces::UpTo(self.progress + most_undone),
        }
    }

    /// The revision after one more edit. It lengthens the last branch if that has this id, or else begins one that `replaces`.
    pub(super) fn edited_on(&self, branch_id: u64, replaces: Replaces) -> Self {
        let mut edits = self.edits.clone();
        match edits.last_mut() {
            Some(last) if last.id == branch_id => last.length = last.length.saturating_add(1),
            _ => edits.push(Branch { id: branch_id, length: 1, replaces }),
        }
        Self { edits, progress: self.progress }
    }
}
