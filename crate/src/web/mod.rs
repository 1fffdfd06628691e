//! The wasm exports. They are private to the shell in `www/`; `window.quad` is the public face.

mod canvas;
mod pictures;

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlImageElement, Performance};

use crate::arcade::{Arcade, Cabinet};
use crate::engine::game::parse_command;
use crate::engine::paint::Look;
use crate::engine::prelude::*;
use crate::engine::{random, text};

/// How much of a frame long work may take: half of one at 60 Hz.
const BUDGET_MS: f64 = 8.0;

/// A refusal reaches the shell as a thrown string; anything else that is thrown is a crash.
impl From<Diagnostic> for JsValue {
    fn from(diagnostic: Diagnostic) -> Self {
        diagnostic.to_string().into()
    }
}

#[wasm_bindgen]
pub struct Core {
    arcade: Arcade,
    pictures: pictures::Pictures,
    performance: Performance,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(sprite_sheet: HtmlImageElement) -> Self {
        std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
        Self {
            arcade: Arcade::new(random::fresh_seed()),
            pictures: pictures::Pictures::new(sprite_sheet),
            performance: web_sys::window().and_then(|window| window.performance()).expect("a page has a clock"),
        }
    }

    pub fn enter(&mut self, game: &str, query: &str) -> Outcome {
        self.arcade.enter(game, query)
    }

    pub fn tick(&mut self, now_ms: f64) {
        let deadline = self.performance.now() + BUDGET_MS;
        self.arcade.tick(now_ms, &mut || self.performance.now() < deadline);
    }

    /// Brings the game up to `now_ms` first, so that an input counts when it came, not at the next frame.
    pub fn input(&mut self, json: &str, now_ms: f64) -> Outcome {
        self.arcade.tick(now_ms, &mut || false);
        self.arcade.input(parse_command(json)?);
        Ok(())
    }

    /// `width` is the canvas's width in CSS pixels.
    pub fn render(
        &mut self,
        game: &str,
        surface: &str,
        canvas: &HtmlCanvasElement,
        width: f64,
        dark: bool,
        calm: bool,
    ) {
        let scale = f64::from(canvas.width()) / width;
        let mut painter = canvas::CanvasPainter::new(canvas, scale, Look { dark, calm }, &mut self.pictures);
        self.arcade.cabinet(game).game.draw(surface, &mut painter);
    }

    pub fn command(&mut self, game: &str, json: &str) -> Outcome {
        let Cabinet { game, out } = self.arcade.cabinet(game);
        game.command(json, out)
    }

    /// Refuses a file that is too large for any game, before the shell reads it.
    pub fn check_size(&self, bytes: f64) -> Outcome {
        text::check_size(bytes as usize, text::LARGEST_FILE, text::LARGEST_KIND)
    }

    pub fn open(&mut self, file_name: &str, bytes: &[u8]) -> Outcome<String> {
        self.arcade.open(file_name, bytes).map(String::from)
    }

    pub fn restore(&mut self, game: &str, stored: &str) -> Outcome {
        let Cabinet { game, out } = self.arcade.cabinet(game);
        game.restore(stored, out)
    }

    pub fn keep(&mut self, game: &str, stored: Option<String>) -> Outcome<String> {
        self.arcade.cabinet(game).game.keep(stored.as_deref())
    }

    /// Replaces the user's own pictures, which `Sprite::Image` counts from 0.
    pub fn set_images(&mut self, images: Vec<HtmlCanvasElement>) {
        self.pictures.images = images;
    }

    pub fn take_effects(&mut self) -> Option<String> {
        self.arcade.take_effects()
    }

    pub fn state(&self) -> String {
        self.arcade.state()
    }
}
