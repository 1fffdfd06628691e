//! The small picture of a world that its item holds.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Thumbnail {
    /// The size of the world, in cells.
    pub cols: i32,
    pub rows: i32,
    /// The width of the picture, whose pixels are in `rgba` row by row, in Base64.
    width: u32,
    rgba: String,
}

impl Thumbnail {
    pub(crate) fn new(cols: i32, rows: i32, width: u32, rgba: &[u8]) -> Self {
        Self { cols, rows, width, rgba: BASE64_STANDARD.encode(rgba) }
    }

    pub(super) fn has_whole_rows(&self) -> bool {
        let bytes = BASE64_STANDARD.decode(&self.rgba).map_or(0, |bytes| bytes.len() as u64);
        bytes > 0 && bytes.is_multiple_of(4 * u64::from(self.width))
    }
}
