//! Quad Arcade's core: four games behind one contract. `docs/architecture.md` is the map.

// The page uses the games' play and drawing, the command their files; only the tests reach both.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod arcade;
mod breakout;
mod catan;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod gaia;
mod targets;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
