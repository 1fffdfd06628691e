//! A valley that works badly, three pieces to mend it with, and the search for par.

pub(crate) mod par;
pub(crate) mod placing;
pub(crate) mod play;
mod survey;
pub(crate) mod valley;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
