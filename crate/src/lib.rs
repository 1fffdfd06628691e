//! Quad Arcade's core: four games behind one `Game` trait. `docs/architecture.md` is the map.

#[cfg(any(fuzzing, test))]
mod arcade;
mod breakout;
mod catan;
mod catan_play;
#[cfg(feature = "cli")]
mod cli;
mod daily;
mod engine;
mod file_detection;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod gaia;
mod puzzle;
mod saved_data;
mod targets;
#[cfg(test)]
mod tests;
pub mod web;

#[cfg(feature = "cli")]
pub use cli::run;
