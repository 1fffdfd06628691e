//! What the file detection module exports.

use crate::engine::json;
use crate::file_detection::batch;
use crate::file_detection::step::{Reply, Step};
use crate::file_detection::uploads::{FileIndex, Upload, Uploads};

/// The files that a user gave at once. The shell calls `next_step` until that says to finish.
pub struct FileBatch {
    batch: batch::FileBatch,
    /// The file's text from the last `Open` or `Restore` step.
    text: String,
}

impl FileBatch {
    /// `sizes` are in bytes, one for each path.
    pub fn new(paths: Vec<String>, sizes: &[f64]) -> Self {
        let uploads = paths.into_iter().zip(sizes).map(|(path, &size)| Upload { path, size: size as usize });
        Self { batch: batch::FileBatch::new(Uploads(uploads.collect())), text: String::new() }
    }

    pub fn choose(&mut self, file: usize) {
        self.batch.choose(FileIndex(file));
    }

    /// Takes the result of the step before, and returns a `Step` as JSON.
    pub fn next_step(&mut self, bytes: Option<&[u8]>, accepted_by: Option<&str>) -> String {
        let mut step = self.batch.next_step(Reply { bytes, accepted_by });
        if let Step::Open { text, .. } | Step::Restore { text, .. } = &mut step {
            self.text = std::mem::take(text);
        }
        json::write(&step)
    }

    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}
