//! Levels before they are played: their grids, their kinds of brick and bonus, and edits to them.

pub(crate) mod editing;
pub(crate) mod kinds;
pub(crate) mod level;
pub(crate) mod reachability;
