//! A valley that works badly, three pieces to mend it with, and the search for par.

mod maps;
pub(crate) mod par;
pub(crate) mod piece;
pub(crate) mod placement;
pub(crate) mod valley;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 3;
