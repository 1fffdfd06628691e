//! The wasm module of Catan.

quad_arcade::export_game!(catan);
