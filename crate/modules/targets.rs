//! The wasm module of Targets.

quad_arcade::export_game!(targets);
