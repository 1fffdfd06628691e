//! A constructor for each game. A module exports one of them, and the linker drops the other games.

use web_sys::HtmlImageElement;

use super::Core;

/// Exports the named constructor of this file as the module's `start`.
#[macro_export]
macro_rules! export_game {
    ($game:ident) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn start(seed: u32, sprite_sheet: Option<web_sys::HtmlImageElement>) -> $crate::web::Core {
            $crate::web::games::$game(seed, sprite_sheet)
        }
    };
}

pub fn targets(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::targets::Targets>(seed, sprite_sheet)
}

pub fn breakout(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::breakout::Breakout>(seed, sprite_sheet)
}

pub fn catan(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::catan::Catan>(seed, sprite_sheet)
}

pub fn catan_play(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::catan_play::CatanPlay>(seed, sprite_sheet)
}

pub fn gaia(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::gaia::Gaia>(seed, sprite_sheet)
}

pub fn puzzle(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::puzzle::Puzzle>(seed, sprite_sheet)
}

pub fn daily(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Core {
    Core::new::<crate::daily::Daily>(seed, sprite_sheet)
}
