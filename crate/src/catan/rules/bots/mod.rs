//! Computer players, which see only what a person would. `docs/catan-engine.md` says how they decide.

pub(crate) mod bargaining;
pub(crate) mod bot;
mod card_play;
mod choosing;
mod expansion;
mod goals;
mod income;
mod robbing;
mod spending;
pub(crate) mod table;
pub(crate) mod trading;
