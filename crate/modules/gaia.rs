//! The wasm module of Gaia.

quad_arcade::export_game!(gaia);
