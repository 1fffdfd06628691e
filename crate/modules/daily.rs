//! The wasm module of the Daily.

quad_arcade::export_game!(daily);
