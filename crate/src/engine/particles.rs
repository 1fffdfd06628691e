//! Sparks and rising labels. They have their own randomness and never touch a game's rules.

use std::f64::consts::TAU;

use super::geometry::{Rect, Vec2, vec2};
use super::paint::{Color, Painter, Pen, Shape};
use super::random::Random;

const MOST_SPARKS: usize = 240;
const MOST_LABELS: usize = 12;
const SPARK_SECONDS: f64 = 0.6;
const LABEL_SECONDS: f64 = 0.9;
const GRAVITY: Vec2 = vec2(0.0, 420.0);

struct Spark {
    from: Vec2,
    velocity: Vec2,
    size: f64,
    color: Color,
    age: f64,
}

struct Label {
    text: String,
    at: Vec2,
    pen: Pen,
    age: f64,
}

pub(crate) struct Particles {
    sparks: Vec<Spark>,
    labels: Vec<Label>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { sparks: Vec::new(), labels: Vec::new(), random: Random::new(0, "decoration", 0) }
    }
}

impl Particles {
    pub(crate) fn burst(&mut self, from: Vec2, color: Color, count: usize, speed: f64) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let velocity = Vec2::from_angle(self.random.between(0.0, TAU)) * self.random.between(0.3, 1.0) * speed;
            self.sparks.push(Spark { from, velocity, size: self.random.between(1.5, 3.5), color, age: 0.0 });
        }
    }

    pub(crate) fn label(&mut self, text: impl Into<String>, at: Vec2, pen: Pen) {
        if self.labels.len() == MOST_LABELS {
            self.labels.remove(0);
        }
        self.labels.push(Label { text: text.into(), at, pen, age: 0.0 });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.sparks.is_empty() && self.labels.is_empty()
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32) {
        let seconds = f64::from(elapsed_ms) / 1000.0;
        self.sparks.iter_mut().for_each(|spark| spark.age += seconds);
        self.labels.iter_mut().for_each(|label| label.age += seconds);
        self.sparks.retain(|spark| spark.age < SPARK_SECONDS);
        self.labels.retain(|label| label.age < LABEL_SECONDS);
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter) {
        let reduced_motion = painter.theme().reduced_motion;
        for spark in self.sparks.iter().filter(|_| !reduced_motion) {
            let at = spark.from + spark.velocity * spark.age + GRAVITY * spark.age * spark.age / 2.0;
            let half = spark.size * (1.0 - spark.age / SPARK_SECONDS);
            painter.fill(Shape::Rect(Rect::around(at, Vec2::splat(half))), spark.color);
        }
        for label in &self.labels {
            let progress = label.age / LABEL_SECONDS;
            let rise = if reduced_motion { 0.0 } else { 26.0 * progress };
            painter.push(label.at - vec2(0.0, rise), 1.0, (3.0 - 3.0 * progress).min(1.0));
            painter.text(&label.text, Vec2::ZERO, label.pen);
            painter.pop();
        }
    }
}
