//! Quad Arcade's core: four games behind one contract. `docs/architecture.md` is the map.

#[cfg(feature = "cabinet")]
mod arcade;
#[cfg(any(feature = "breakout", feature = "lobby", feature = "sorter"))]
mod breakout;
#[cfg(any(feature = "catan", feature = "lobby", feature = "sorter"))]
mod catan;
#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "daily", feature = "lobby"))]
mod daily;
mod engine;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
#[cfg(any(feature = "gaia", feature = "lobby", feature = "puzzle", feature = "sorter"))]
mod gaia;
#[cfg(feature = "lobby")]
mod lobby;
#[cfg(feature = "puzzle")]
mod puzzle;
#[cfg(feature = "sorter")]
mod sorter;
#[cfg(any(feature = "targets", feature = "lobby"))]
mod targets;
#[cfg(test)]
mod tests;
mod web;

#[cfg(feature = "cli")]
pub use cli::run;
