//! Helpers for the games' tests.

use proptest::test_runner::{Config, RngSeed};

use super::game::{Game, SCREEN};
use super::input::Point;
use super::link::Link;
use super::outbox::Effect;
use super::paint::{Layer, Look, Sprite};
use super::prelude::*;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|more| more.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 20, ..Config::default() }
}

/// The names of the sprite sheet's rows, from the top.
pub fn sheet_rows() -> Vec<&'static str> {
    include_str!("../../../assets/sprites.svg")
        .split("data-row=\"")
        .skip(1)
        .map(|row| row.split('"').next().unwrap())
        .collect()
}

/// A painter that notes what it was asked to draw, in the units of the call.
#[derive(Default)]
pub struct Sketch {
    pub look: Look,
    pub texts: Vec<(String, Vec2, Color)>,
    pub circles: Vec<(Vec2, f64, Color)>,
    pub rects: Vec<(Rect, Color)>,
    pub sprites: Vec<Sprite>,
    pub layers: Vec<(&'static str, u32)>,
}

impl Sketch {
    pub fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|(text, ..)| text.contains(words))
    }
}

impl Painter for Sketch {
    fn size(&self) -> Vec2 {
        vec2(800.0, 600.0)
    }
    fn look(&self) -> Look {
        self.look
    }
    fn push(&mut self, _: Vec2, _: f64, _: f64) {}
    fn pop(&mut self) {}
    fn fill(&mut self, shape: Shape, color: Color) {
        match shape {
            Shape::Circle(center, radius) => self.circles.push((center, radius, color)),
            Shape::Rect(rect) => self.rects.push((rect, color)),
            _ => {}
        }
    }
    fn stroke(&mut self, _: Shape, _: Color, _: f64) {}
    fn gradient(&mut self, rect: Rect, top: Color, _: Color) {
        self.rects.push((rect, top));
    }
    fn text(&mut self, text: &str, at: Vec2, pen: Pen) {
        self.texts.push((text.into(), at, pen.color));
    }
    fn sprite(&mut self, sprite: Sprite, _: Rect, _: bool) {
        self.sprites.push(sprite);
    }
    fn layer(&mut self, layer: Layer, _: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        self.layers.push((layer.name, layer.index));
        draw(self);
    }
    fn bitmap(&mut self, layer: Layer, _: Rect, pixels: IVec2, color_at: &dyn Fn(IVec2) -> Color) {
        self.layers.push((layer.name, layer.index));
        color_at(pixels - 1);
    }
}

/// Plays a game through its contract, on a screen of 800 × 600.
pub struct Player<G> {
    pub game: G,
    pub out: Outbox,
}

impl<G: Game> Player<G> {
    pub fn new(game: G, query: &str) -> Self {
        let mut player = Self { game, out: Outbox::default() };
        player.input(Input::Resize(Point(800.0, 600.0)));
        player.game.enter(&Link::parse(query).unwrap(), &mut player.out).unwrap();
        player
    }

    pub fn input(&mut self, input: Input) {
        self.game.input(input, &mut self.out);
    }

    pub fn press(&mut self, key: Key) {
        self.input(Input::KeyDown(key));
        self.input(Input::KeyUp(key));
    }

    pub fn click(&mut self, at: Vec2) {
        self.input(Input::Press(Point(at.x, at.y)));
        self.input(Input::Release(Point(at.x, at.y)));
    }

    pub fn wait(&mut self, ms: u32) {
        self.game.tick(ms, &mut || true, &mut self.out);
    }

    pub fn command(&mut self, json: &str) {
        self.game.command(json, &mut self.out).unwrap();
    }

    pub fn open(&mut self, text: &str) -> Outcome {
        self.game.open("file", text, &mut self.out)
    }

    pub fn state(&self) -> serde_json::Value {
        serde_json::from_str(&self.game.state()).unwrap()
    }

    /// The newest view of that name.
    pub fn view(&self, name: &str) -> serde_json::Value {
        let newest = self.out.effects.iter().rev().find_map(|effect| match effect {
            Effect::View(sent, data) if *sent == name => Some(data.get()),
            _ => None,
        });
        serde_json::from_str(newest.unwrap()).unwrap()
    }

    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        self.game.draw(SCREEN, &mut sketch);
        sketch
    }
}
