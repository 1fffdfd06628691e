//! The wasm module of Gaia's puzzle.

quad_arcade::export_game!(puzzle);
