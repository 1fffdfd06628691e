//! The pieces that a broken brick flies into.

use crate::engine::prelude::*;

const MOST_SHARDS: usize = 72;
const LIFETIME_SECONDS: f64 = 0.55;
const GRAVITY: Vec2 = vec2(0.0, 700.0);

struct Shard {
    from: Vec2,
    /// The corners, relative to the shard's middle.
    corners: [Vec2; 3],
    velocity: Vec2,
    /// How fast the shard turns, in radians a second.
    spin: f64,
    color: Color,
    age: f64,
}

#[derive(Default)]
pub(super) struct Shards {
    flying: Vec<Shard>,
    /// The number of bricks broken so far, which seeds the next brick's shards.
    broken: u64,
}

impl Shards {
    /// Splits a brick into four triangles that meet at a random point inside it.
    pub(super) fn shatter(&mut self, brick: Rect, color: Color) {
        self.broken += 1;
        let random = &mut Random::new(0, "shards", self.broken);
        let impact = brick.min + brick.size() * vec2(random.between(0.25, 0.75), random.between(0.3, 0.7));
        let outline = [brick.min, vec2(brick.max.x, brick.min.y), brick.max, vec2(brick.min.x, brick.max.y), brick.min];
        for (side, ends) in outline.windows(2).enumerate().take(MOST_SHARDS - self.flying.len()) {
            let from = (impact + ends[0] + ends[1]) / 3.0;
            self.flying.push(Shard {
                from,
                corners: [impact - from, ends[0] - from, ends[1] - from],
                velocity: (from - impact) * random.between(5.0, 11.0) - vec2(0.0, 50.0),
                spin: random.between(-9.0, 9.0),
                color: color.darker(0.1 * side as f64),
                age: 0.0,
            });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.flying.is_empty()
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32) {
        for shard in &mut self.flying {
            shard.age += f64::from(elapsed_ms) / 1000.0;
        }
        self.flying.retain(|shard| shard.age < LIFETIME_SECONDS);
    }

    pub(super) fn draw(&self, painter: &mut dyn Painter) {
        for &Shard { from, corners, velocity, spin, color, age } in &self.flying {
            let at = from + velocity * age + GRAVITY * age * age / 2.0;
            let turned_and_shrunk = Vec2::from_angle(spin * age) * (1.0 - age / LIFETIME_SECONDS);
            painter.fill(Shape::Polygon(&corners.map(|corner| at + turned_and_shrunk.rotate(corner))), color);
        }
    }
}
