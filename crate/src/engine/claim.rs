//! How a file finds its game, from a look at its beginning. Only that game then parses it.

/// How sure a game is that a file is its own. The strongest claim opens it, or explains the refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    None,
    /// Only reading it will tell.
    Possible,
    /// It is somewhat like the format.
    Near,
    /// It has words that the format uses.
    Keywords,
    /// Most of its lines have the format's shape.
    Shape,
    /// It has a mark that only this format has.
    Signature,
}

/// What a game that reads files tells the sorter. Names are in lower case.
pub(crate) struct Formats {
    pub claim: fn(head: &str) -> Claim,
    /// How much a file holds, by which the best of several in a folder is chosen.
    pub fullness: fn(head: &str) -> usize,
    /// What to look for in a folder, the likeliest first. A `*` in front stands for any beginning.
    pub usual_names: &'static [&'static str],
    /// The name of a file that belongs to another, and so is opened after it.
    pub companion: Option<&'static str>,
}

pub(crate) fn is_picture(path: &str) -> bool {
    let is_known =
        |ending: &str| ["bmp", "png", "jpg", "jpeg", "gif"].iter().any(|known| known.eq_ignore_ascii_case(ending));
    path.rsplit_once('.').is_some_and(|(_, ending)| is_known(ending))
}
