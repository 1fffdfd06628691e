//! Days, their four rounds, the first tries at those, and streaks.

pub(crate) mod day_stars;
pub(crate) mod records;
pub(crate) mod round;
pub(crate) mod streak;
pub(crate) mod twist;

/// The version that links are checked against. The rounds themselves follow their own games' versions.
pub(crate) const VERSION: u32 = 1;
