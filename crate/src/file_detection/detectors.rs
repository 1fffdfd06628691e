//! The games that read files.

use crate::engine::detector::FileDetector;
use crate::{breakout, catan, catan_play, gaia};

/// The order breaks ties. Of games that are equally confident about a file's content, the first gets the file.
/// In a folder, the last game's usual file names are looked for first.
pub(super) static DETECTORS: [(&str, FileDetector); 4] = [
    ("breakout", breakout::files::FILE_DETECTOR),
    ("catan", catan::files::FILE_DETECTOR),
    ("catan_play", catan_play::files::FILE_DETECTOR),
    ("gaia", gaia::files::FILE_DETECTOR),
];
