//! How a file finds its game, from a look at its beginning. Only that game then parses it.

/// How sure a game is that a file is its own. The strongest claim opens it, or explains the refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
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
