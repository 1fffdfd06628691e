//! The wasm module of Breakout.

quad_arcade::export_game!(breakout);
