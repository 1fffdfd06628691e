//! How bots place in the draft: by the value of the whole opening that a pick leads to.

pub(crate) mod drafter;
pub(crate) mod openings;
