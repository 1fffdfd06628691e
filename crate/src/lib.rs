//! Quad Arcade's core: four games behind one contract. `docs/architecture.md` is the map.

#[cfg(feature = "cabinet")]
mod arcade;
#[cfg(any(feature = "breakout", feature = "sorter"))]
mod breakout;
#[cfg(any(feature = "catan", feature = "sorter"))]
mod catan;
#[cfg(feature = "cli")]
mod cli;
mod engine;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
#[cfg(any(feature = "gaia", feature = "sorter"))]
mod gaia;
#[cfg(feature = "sorter")]
mod sorter;
#[cfg(feature = "targets")]
mod targets;
#[cfg(test)]
mod tests;
mod web;

#[cfg(feature = "cli")]
pub use cli::run;
