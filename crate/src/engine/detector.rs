//! How a game recognises its files from their beginning. Only the most confident game then parses a file.

/// How sure a game is that a file is its own. The variants are in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    None,
    /// Only parsing the file will tell.
    Possible,
    /// The file is somewhat like the format.
    Near,
    /// The file has words that the format uses.
    Keywords,
    /// Most of the file's lines have the format's shape.
    Shape,
    /// The file has a mark that only this format has.
    Signature,
}

/// What file detection needs from a game that reads files. File names are in lower case.
pub(crate) struct FileDetector {
    pub confidence: fn(head: &str) -> Confidence,
    /// How much a file holds. Of several in a folder, the fullest is opened.
    pub fullness: fn(head: &str) -> usize,
    /// The file names to look for in a folder, the likeliest first. A `*` in front stands for any beginning.
    pub usual_names: &'static [&'static str],
    /// The name of a file that adds to another, such as Gaia's `imagelist`, and so is opened after it.
    pub companion: Option<&'static str>,
}

pub(crate) fn is_picture(path: &str) -> bool {
    let is_known =
        |ending: &str| ["bmp", "png", "jpg", "jpeg", "gif"].iter().any(|known| known.eq_ignore_ascii_case(ending));
    path.rsplit_once('.').is_some_and(|(_, ending)| is_known(ending))
}
