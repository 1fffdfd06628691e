//! The wasm exports. They are private to the shell in `www/`; `window.quad` is the public face.
//! They compile for every target, so that one native build sees all of the crate in use.

#[cfg(feature = "cabinet")]
mod canvas;
#[cfg(feature = "cabinet")]
mod game;
#[cfg(feature = "lobby")]
#[expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
mod lobby;
#[cfg(feature = "cabinet")]
mod pictures;
#[cfg(feature = "sorter")]
#[expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
mod sorter;
#[cfg(feature = "catan")]
#[expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
mod trials;

use wasm_bindgen::prelude::*;

/// A panic reaches the shell as a bare trap, so its message has to be logged first.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[cfg(all(target_arch = "wasm32", feature = "cabinet"))]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
