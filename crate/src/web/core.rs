//! A running game, as the shell sees it. Calls return their effects as JSON, and throw only in a crash.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Date;
use web_sys::{HtmlCanvasElement, HtmlImageElement, Performance};

use super::canvas::CanvasPainter;
use super::pictures::Pictures;
use crate::engine::game::Game;
use crate::engine::host::{AnyHost, GameHost, Request};
use crate::engine::json;
use crate::engine::paint::Theme;

#[wasm_bindgen]
pub struct Core {
    host: Box<dyn AnyHost>,
    budget_ms: f64,
    pictures: Pictures,
    performance: Performance,
}

impl Core {
    pub(super) fn new<G: Game>(seed: u32, sprite_sheet: Option<HtmlImageElement>) -> Self {
        Self {
            host: Box::new(GameHost::<G>::new(seed.into())),
            budget_ms: G::BUDGET_MS,
            pictures: Pictures::new(sprite_sheet),
            performance: web_sys::window().and_then(|window| window.performance()).expect("a page has a clock"),
        }
    }

    fn handle(&mut self, request: Request) -> String {
        self.host.handle(request, date_ms())
    }
}

fn date_ms() -> u64 {
    Date::now() as u64
}

#[wasm_bindgen]
impl Core {
    pub fn enter(&mut self, query: &str) -> String {
        self.handle(Request::Enter { query })
    }

    pub fn tick(&mut self, now_ms: f64) -> String {
        let deadline = self.performance.now() + self.budget_ms;
        self.host.handle(Request::Tick { now_ms, budget: &mut || self.performance.now() < deadline }, date_ms())
    }

    pub fn input(&mut self, input: &str, now_ms: f64) -> String {
        self.handle(Request::Input { input, now_ms })
    }

    pub fn command(&mut self, command: &str) -> String {
        self.handle(Request::Command(command))
    }

    pub fn open(&mut self, name: &str, text: &str, error_override: Option<String>) -> String {
        self.handle(Request::Open { name, text, error_override })
    }

    /// Takes `StoredRows`.
    pub fn load(&mut self, rows: &str) -> String {
        self.handle(Request::Load(json::read(rows).expect("the shell sends rows")))
    }

    /// Takes a list of `Row`s.
    pub fn merge(&mut self, rows: &str) -> String {
        self.handle(Request::Merge(json::read(rows).expect("the shell sends rows")))
    }

    /// `width` is the canvas's width in CSS pixels.
    pub fn draw(
        &mut self,
        surface: &str,
        canvas: &HtmlCanvasElement,
        width: f64,
        dark: bool,
        reduced_motion: bool,
    ) -> String {
        let scale = f64::from(canvas.width()) / width;
        let painter = &mut CanvasPainter::new(canvas, scale, Theme { dark, reduced_motion }, &mut self.pictures);
        self.host.handle(Request::Draw { surface, painter }, date_ms())
    }

    /// Replaces the user's own pictures, which `Sprite::Image` counts from 0.
    pub fn set_images(&mut self, images: Vec<HtmlCanvasElement>) {
        self.pictures.images = images;
    }

    pub fn state(&self) -> String {
        self.host.state()
    }
}
