//! Days, their four rounds, and the first tries at them.

pub(crate) mod day;
pub(crate) mod log;
pub(crate) mod round;
