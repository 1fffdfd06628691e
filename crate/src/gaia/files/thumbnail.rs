//! The small picture of a world that its record and a backup hold.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Thumbnail {
    /// The size of the world, in cells.
    pub cols: i32,
    pub rows: i32,
    /// The width of the picture, whose pixels are in `rgba` row by row.
    pub width: i32,
    pub rgba: Vec<u8>,
}
