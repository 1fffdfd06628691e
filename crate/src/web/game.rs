//! A game's module. Each call that can have effects returns them, as JSON; whatever is thrown is a crash.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlImageElement, Performance};

use super::canvas::CanvasPainter;
use super::pictures::Pictures;
use crate::arcade::{Visitor, each_game};
use crate::engine::cabinet::{AnyCabinet, Cabinet, Request};
use crate::engine::game::Game;
use crate::engine::paint::Look;

struct Installer<'a> {
    game: &'a str,
    seed: u64,
    cabinet: Option<Box<dyn AnyCabinet>>,
    budget_ms: f64,
}

impl Visitor for Installer<'_> {
    fn visit<G: Game>(&mut self) {
        if G::NAME == self.game {
            self.cabinet = Some(Box::new(Cabinet::<G>::new(self.seed)));
            self.budget_ms = G::BUDGET_MS;
        }
    }
}

#[wasm_bindgen]
pub struct Core {
    cabinet: Box<dyn AnyCabinet>,
    budget_ms: f64,
    pictures: Pictures,
    performance: Performance,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Self {
        let mut installer = Installer { game, seed: seed.into(), cabinet: None, budget_ms: 0.0 };
        each_game(&mut installer);
        Self {
            cabinet: installer.cabinet.expect("a module is built with its game's feature"),
            budget_ms: installer.budget_ms,
            pictures: Pictures::new(sprite_sheet),
            performance: web_sys::window().and_then(|window| window.performance()).expect("a page has a clock"),
        }
    }

    pub fn enter(&mut self, query: &str) -> String {
        self.cabinet.serve(Request::Enter { query })
    }

    pub fn tick(&mut self, now_ms: f64) -> String {
        let deadline = self.performance.now() + self.budget_ms;
        self.cabinet.serve(Request::Tick { now_ms, budget: &mut || self.performance.now() < deadline })
    }

    pub fn input(&mut self, input: &str, now_ms: f64) -> String {
        self.cabinet.serve(Request::Input { input, now_ms })
    }

    pub fn command(&mut self, command: &str) -> String {
        self.cabinet.serve(Request::Command(command))
    }

    pub fn open(&mut self, name: &str, bytes: &[u8], doubt: Option<String>) -> String {
        self.cabinet.serve(Request::Open { name, bytes, doubt })
    }

    pub fn restore(&mut self, stored: &str) -> String {
        self.cabinet.serve(Request::Restore(stored))
    }

    pub fn store_over(&mut self, stored: Option<String>) -> String {
        self.cabinet.serve(Request::StoreOver(stored.as_deref()))
    }

    pub fn note_stored(&mut self) -> String {
        self.cabinet.serve(Request::NoteStored)
    }

    /// `width` is the canvas's width in CSS pixels.
    pub fn draw(&mut self, surface: &str, canvas: &HtmlCanvasElement, width: f64, dark: bool, calm: bool) -> String {
        let scale = f64::from(canvas.width()) / width;
        let painter = &mut CanvasPainter::new(canvas, scale, Look { dark, calm }, &mut self.pictures);
        self.cabinet.serve(Request::Draw { surface, painter })
    }

    /// Replaces the user's own pictures, which `Sprite::Image` counts from 0.
    pub fn set_images(&mut self, images: Vec<HtmlCanvasElement>) {
        self.pictures.images = images;
    }

    pub fn state(&self) -> String {
        self.cabinet.state()
    }
}
