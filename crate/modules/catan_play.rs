//! The wasm module of a whole game of Catan.

quad_arcade::export_game!(catan_play);
