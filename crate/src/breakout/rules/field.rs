//! One level in play: paddle, bricks and score. Balls move in `ball.rs`, and bonuses act in `powers.rs`.

use super::ball::Ball;
use super::body::Body;
use super::bricks::{Brick, Bricks, neighbours};
use super::kinds::{BRICKS, Bonus, Difficulty, Nature, PLAIN_BRICKS, Power};
use super::levels::Level;
use super::powers::{Drop, Effects};
use crate::engine::prelude::*;

pub const SIZE: Vec2 = vec2(640.0, 480.0);
/// Between the walls.
pub const COURT: Rect = Rect::new(40.0, 20.0, 560.0, 460.0);
pub const STEP_MS: u32 = 4;
pub const STEP_SECONDS: f64 = STEP_MS as f64 / 1000.0;
pub const PADDLE_TOP: f64 = 446.0;

const KEY_SPEEDS: (f64, f64) = (260.0, 680.0);
const KEY_ACCELERATION: f64 = 3200.0;
const FUSE_MS: u32 = 150;
const HITS_PER_COMBO_STEP: u32 = 4;
const HIGHEST_MULTIPLIER: u32 = 5;
/// With this few bricks left, lightning takes one whenever none has broken for `HELP_MS`.
const HELPED_BRICKS: usize = 4;
const HELP_MS: u32 = 7000;

#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    /// Left, still or right.
    Keys(i32),
    /// To this x.
    Pointer(f64),
}

/// What happened in a step, for sound and show.
#[derive(Clone, Copy)]
pub enum Event {
    Served,
    PaddleHit,
    WallHit,
    BrickHit(Brick),
    BrickBroken(Brick),
    Explosion(Vec2),
    Lightning(Vec2),
    Combo(u32, Vec2),
    Caught(&'static Bonus),
    Healed,
    Shot,
    BallRecalled,
    LifeLost,
}

pub struct Field {
    pub difficulty: &'static Difficulty,
    pub now_ms: u32,
    pub score: u32,
    pub lives: u32,
    pub paddle: Body,
    /// All that the paddle passed through in its last move.
    pub paddle_sweep: Body,
    pub paddle_moved_ms: u32,
    pub balls: Vec<Ball>,
    pub bricks: Bricks,
    pub drops: Vec<Drop>,
    pub shots: Vec<Body>,
    pub effects: Effects,
    /// Bricks broken since a ball last met the paddle.
    pub combo: u32,
    /// Hits since the serve; the ball gains speed with each.
    pub rally: u32,
    pub random: Random,
    pub events: Vec<Event>,
    key_speed: f64,
    /// Cells about to explode, and when.
    fuses: Vec<(IVec2, u32)>,
    ms_since_break: u32,
}

impl Field {
    pub fn new(level: &Level, difficulty: &'static Difficulty, random: Random) -> Self {
        let width = difficulty.paddle_width;
        let paddle = Body::filling((SIZE.x - width) / 2.0, PADDLE_TOP, width, 12.0);
        let mut field = Self {
            difficulty,
            now_ms: 0,
            score: 0,
            lives: difficulty.lives,
            paddle,
            paddle_sweep: paddle,
            paddle_moved_ms: 0,
            balls: Vec::new(),
            bricks: Bricks::of(level),
            drops: Vec::new(),
            shots: Vec::new(),
            effects: Effects::default(),
            combo: 0,
            rally: 0,
            random,
            events: Vec::new(),
            key_speed: 0.0,
            fuses: Vec::new(),
            ms_since_break: 0,
        };
        field.add_held_ball();
        field
    }

    pub fn is_cleared(&self) -> bool {
        self.bricks.breakable() == 0
    }

    pub fn awaits_serve(&self) -> bool {
        self.balls.iter().all(|ball| ball.held_at.is_some())
    }

    /// Whether nothing but a ball or the paddle could move or change.
    pub fn is_quiet(&self) -> bool {
        self.events.is_empty() && self.drops.is_empty() && self.shots.is_empty() && self.effects.0.is_empty()
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / HITS_PER_COMBO_STEP).min(HIGHEST_MULTIPLIER)
    }

    pub fn step(&mut self, steering: Steering) {
        self.now_ms += STEP_MS;
        self.move_paddle(steering);
        self.move_balls();
        self.run_powers();
        self.burn_fuses();
        if self.now_ms.is_multiple_of(100) && self.bricks.heal(self.now_ms) {
            self.events.push(Event::Healed);
        }
        self.help_with_last_bricks();
        if self.balls.is_empty() && !self.is_cleared() {
            self.lose_life();
        }
    }

    fn move_paddle(&mut self, steering: Steering) {
        let from = self.paddle.center.x;
        let to = match steering {
            _ if self.effects.has(Power::Frozen) => from,
            Steering::Pointer(x) => x,
            Steering::Keys(direction) => {
                // Slow at first for a nudge, then fast enough to cross the court.
                let speed = self.key_speed * f64::from(direction) + KEY_ACCELERATION * STEP_SECONDS;
                self.key_speed = speed.clamp(KEY_SPEEDS.0, KEY_SPEEDS.1) * f64::from(direction);
                from + self.key_speed * STEP_SECONDS
            }
        };
        self.paddle.center.x = to.clamp(COURT.min.x + self.paddle.half.x, COURT.max.x - self.paddle.half.x);
        let back = vec2(from - self.paddle.center.x, 0.0) / 2.0;
        self.paddle_sweep = Body { center: self.paddle.center + back, half: self.paddle.half + back.abs() };
        if self.paddle.center.x != from {
            self.paddle_moved_ms = self.now_ms;
        }
    }

    /// Takes one hit off a brick. Returns whether that brought the level's end nearer.
    pub fn hit_brick(&mut self, cell: IVec2) -> bool {
        let Some(brick) = self.bricks.get_mut(cell) else { return false };
        let nature = brick.kind.nature;
        if !nature.is_breakable() {
            self.events.push(Event::WallHit);
            return false;
        }
        if brick.hits_left == 1 {
            self.break_brick(cell);
            return true;
        }
        (brick.hits_left, brick.changed_ms) = (brick.hits_left - 1, self.now_ms);
        self.events.push(Event::BrickHit(*brick));
        nature != Nature::Healing
    }

    pub fn break_brick(&mut self, cell: IVec2) {
        let Some(brick) = self.bricks.remove(cell) else { return };
        let (at, multiplier) = (brick.body.center, self.multiplier());
        self.score = self.score.saturating_add(brick.kind.score * multiplier);
        (self.combo, self.ms_since_break) = (self.combo + 1, 0);
        self.events.push(Event::BrickBroken(brick));
        if self.multiplier() > multiplier {
            self.events.push(Event::Combo(self.multiplier(), at));
        }
        self.drop_bonus(&brick);
        match brick.kind.nature {
            Nature::Bomb => self.light_fuse(cell),
            Nature::Seed => self.grow_around(cell),
            _ => {}
        }
    }

    pub fn light_fuse(&mut self, cell: IVec2) {
        self.fuses.push((cell, self.now_ms + FUSE_MS));
    }

    fn burn_fuses(&mut self) {
        while let Some(&(cell, _)) = self.fuses.first().filter(|(_, due_ms)| *due_ms <= self.now_ms) {
            self.fuses.remove(0);
            self.events.push(Event::Explosion(Brick::body_at(cell).center));
            for neighbour in neighbours(cell) {
                if self.bricks.get(neighbour).is_some_and(|brick| brick.kind.nature.is_breakable()) {
                    self.break_brick(neighbour);
                }
            }
        }
    }

    fn grow_around(&mut self, cell: IVec2) {
        for neighbour in neighbours(cell) {
            let brick = Brick::new(neighbour, &BRICKS[self.random.index(PLAIN_BRICKS)], None);
            if !self.balls.iter().any(|ball| ball.body.overlaps(brick.body)) {
                self.bricks.add(brick);
            }
        }
    }

    /// The brick that lightning is about to take, and how near it is to striking, up to 1.
    pub fn lightning(&self) -> Option<(&Brick, f64)> {
        let last = || self.bricks.iter().rfind(|brick| brick.kind.nature.is_breakable());
        let brick = (self.bricks.breakable() <= HELPED_BRICKS).then(last)??;
        Some((brick, f64::from(self.ms_since_break) / f64::from(HELP_MS)))
    }

    fn help_with_last_bricks(&mut self) {
        if !self.awaits_serve() {
            self.ms_since_break += STEP_MS;
        }
        if let Some((&brick, 1.0..)) = self.lightning() {
            self.events.push(Event::Lightning(brick.body.center));
            self.break_brick(brick.cell);
        }
    }

    fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(1);
        (self.combo, self.rally, self.effects) = (0, 0, Effects::default());
        self.paddle.half.x = self.difficulty.paddle_width / 2.0;
        self.drops.clear();
        self.shots.clear();
        self.events.push(Event::LifeLost);
        if self.lives > 0 {
            self.add_held_ball();
        }
    }
}
