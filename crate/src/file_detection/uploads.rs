//! The files that a user gave at once. Their bytes stay with the browser until they are asked for.

use std::cmp::Reverse;
use std::ops::Index;

use serde::Serialize;

/// A file's position in the list that the shell gave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileIndex(pub usize);

pub(crate) struct Upload {
    /// Contains a `/` only if the user gave a folder.
    pub path: String,
    /// The size, in bytes.
    pub size: usize,
}

impl Upload {
    pub(super) fn name(&self) -> &str {
        self.path.rsplit_once('/').map_or(&self.path, |(_, name)| name)
    }

    /// The folders that the file is in, outermost first.
    fn folders(&self) -> impl Iterator<Item = &str> {
        self.path.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'))
    }

    fn folders_shared_with(&self, other: &Upload) -> usize {
        self.folders().zip(other.folders()).take_while(|(ours, theirs)| ours == theirs).count()
    }
}

pub(crate) struct Uploads(pub Vec<Upload>);

impl Uploads {
    pub(super) fn indices(&self) -> impl Iterator<Item = FileIndex> {
        (0..self.0.len()).map(FileIndex)
    }

    pub(super) fn is_single_file(&self) -> bool {
        self.0.len() == 1
    }

    pub(super) fn has_folder(&self) -> bool {
        self.0.iter().any(|upload| upload.path.contains('/'))
    }

    /// Puts the files that share the most folders with `target` first.
    pub(super) fn nearest_first(&self, mut files: Vec<FileIndex>, target: Option<FileIndex>) -> Vec<FileIndex> {
        if let Some(target) = target {
            files.sort_by_key(|&file| Reverse(self[file].folders_shared_with(&self[target])));
        }
        files
    }
}

impl Index<FileIndex> for Uploads {
    type Output = Upload;

    fn index(&self, file: FileIndex) -> &Upload {
        &self.0[file.0]
    }
}
