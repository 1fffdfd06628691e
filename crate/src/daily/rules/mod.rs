//! Days, their four rounds, the first tries at those, and streaks.

pub(crate) mod day;
pub(crate) mod records;
pub(crate) mod round;
pub(crate) mod streak;

/// The version that links are checked against. The rounds themselves follow their own games' versions.
pub(crate) const VERSION: u32 = 1;
