//! Days, their four rounds, and the first tries at them.

pub(crate) mod day;
pub(crate) mod log;
pub(crate) mod round;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
