//! Runs through several levels, with their lives, scores, upgrades and records.

pub(crate) mod build;
pub(crate) mod challenge;
pub(crate) mod generated;
pub(crate) mod handicaps;
pub(crate) mod level_plans;
pub(crate) mod records;
pub(crate) mod run;
pub(crate) mod set_record;
pub(crate) mod setup;
pub(crate) mod stats;
pub(crate) mod upgrades;
