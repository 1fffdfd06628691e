//! Computer players, which see only what a person would. `docs/catan-engine.md` says how they decide.

pub(crate) mod bot;
mod expansion;
mod goals;
mod income;
pub(crate) mod opening;
mod robbing;
