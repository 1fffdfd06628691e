//! Finding targets and the paths to them, and the data that makes this quick.

pub(crate) mod distance_map;
pub(crate) mod regions;
pub(crate) mod scratch;
pub(crate) mod search;
pub(crate) mod search_budget;
pub(crate) mod target_index;
