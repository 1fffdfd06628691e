//! A valley that works badly, three pieces to mend it with, and the search for par.

pub(crate) mod par;
pub(crate) mod placing;
pub(crate) mod play;
mod survey;
pub(crate) mod valley;
