//! One level in play: what is on the field, and what a hit does. `step.rs` advances it.

use super::active_bonuses::{ActiveBonuses, Stacking};
use super::ball::{Ball, RADIUS};
use super::body::Body;
use super::bricks::{Brick, Bricks};
use super::dimensions::Dimensions;
use crate::breakout::rules::difficulty::Handling;
use crate::breakout::rules::levels::kinds::{Behavior, Bonus, BrickKind, VARIETIES};
use crate::breakout::rules::levels::level::{Cell, Level, positions_around};
use crate::breakout::rules::perks::{ActivePerks, Modifier};
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::random::Random;

pub(crate) const DROP_HALF: Vec2 = vec2(22.0, 9.0);
pub(crate) const SHOT_HALF: Vec2 = vec2(2.0, 6.0);
const HITS_TO_TOP_SPEED: u32 = 70;
const FUSE_MS: u32 = 150;
/// Under `Bonus::Ghost`, the paddle stays solid this long after it has moved.
const GHOST_SOLID_MS: u32 = 250;
const BRICKS_PER_COMBO_STEP: u32 = 4;
const HIGHEST_MULTIPLIER: u32 = 5;
/// With this few bricks left, lightning takes one whenever none has broken for `HELP_MS`.
pub(crate) const HELPED_BRICKS: usize = 4;
pub(crate) const MOST_NETS: i32 = 3;
const HELP_MS: i32 = 7000;

/// What happened in a step, for the run to count and the view to show.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Served,
    PaddleHit {
        is_centred: bool,
    },
    WallHit,
    CeilingHit(Vec2),
    BrickHit(Brick),
    BrickBroken {
        brick: Brick,
        points: u32,
    },
    Explosion {
        at: Vec2,
        has_broken_brick: bool,
    },
    Lightning(Vec2),
    Combo {
        multiplier: u32,
        at: Vec2,
    },
    Caught(Bonus),
    Healed,
    Shot,
    ShotHit(Vec2),
    /// A ball hit a brick that is still there. This follows its `BrickHit`.
    Dent(Vec2),
    BallRecalled,
    /// A ball fell off the field.
    BallFell,
    /// The last ball fell. The field has none until the run places another.
    BallLost,
}

impl Event {
    pub(crate) fn points(self) -> u32 {
        match self {
            Event::BrickBroken { points, .. } => points,
            Event::Caught(Bonus::Points(points)) => points.into(),
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub(crate) struct BonusDrop {
    pub body: Body,
    pub bonus: Bonus,
}

/// A cell that is about to explode.
#[derive(Clone)]
pub(crate) struct Fuse {
    pub cell: IVec2,
    pub due_ms: u32,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub dimensions: &'static Dimensions,
    pub handling: Handling,
    pub perks: ActivePerks,
    pub now_ms: u32,
    /// The time for which a ball has been in play.
    pub played_ms: u32,
    pub lives_lost: u32,
    /// How many more times the floor will save the last ball.
    pub nets: i32,
    pub paddle: Body,
    /// The area that the paddle passed through in its last move.
    pub paddle_sweep: Body,
    pub paddle_moved_ms: u32,
    pub balls: Vec<Ball>,
    pub bricks: Bricks,
    pub drops: Vec<BonusDrop>,
    pub shots: Vec<Body>,
    pub active_bonuses: ActiveBonuses,
    pub stacking: Stacking,
    /// Bricks broken since a ball last met the paddle.
    pub combo: u32,
    /// Hits since the serve; the ball gains speed with each.
    pub rally: u32,
    pub random: Random,
    /// `random` as it was when the level began.
    pub first_random: Random,
    pub events: Vec<Event>,
    pub fuses: Vec<Fuse>,
    pub ms_since_break: u32,
    /// The paddle's velocity while it is steered by keys.
    pub(super) key_speed: f64,
}

impl Field {
    pub(crate) fn new(
        level: &Level,
        dimensions: &'static Dimensions,
        handling: Handling,
        perks: ActivePerks,
        random: Random,
    ) -> Self {
        let width = handling.paddle_width;
        let paddle = Body::from_corner((dimensions.size.x - width) / 2.0, dimensions.paddle_top, width, 12.0);
        let mut field = Self {
            dimensions,
            handling,
            nets: perks.get(Modifier::Nets),
            perks,
            now_ms: 0,
            played_ms: 0,
            lives_lost: 0,
            paddle,
            paddle_sweep: paddle,
            paddle_moved_ms: 0,
            balls: Vec::new(),
            bricks: Bricks::of(level, dimensions),
            drops: Vec::new(),
            shots: Vec::new(),
            active_bonuses: ActiveBonuses::default(),
            stacking: Stacking::Renews,
            combo: 0,
            rally: 0,
            first_random: random.clone(),
            random,
            events: Vec::new(),
            key_speed: 0.0,
            fuses: Vec::new(),
            ms_since_break: 0,
        };
        field.place_balls_on_paddle();
        field
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.bricks.breakable_count() == 0
    }

    pub(crate) fn awaits_serve(&self) -> bool {
        self.balls.iter().all(|ball| ball.held_at.is_some())
    }

    /// Whether nothing but the paddle could move or change.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.awaits_serve() && self.drops.is_empty() && self.shots.is_empty() && self.active_bonuses.all().is_empty()
    }

    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.combo / BRICKS_PER_COMBO_STEP).min(HIGHEST_MULTIPLIER)
    }

    pub(crate) fn ball_speed(&self) -> f64 {
        let Handling { serving_speed: slowest, top_speed: fastest, .. } = self.handling;
        if self.active_bonuses.has(Bonus::Slow) {
            slowest * 0.8
        } else if self.active_bonuses.has(Bonus::Fast) {
            fastest * 1.1
        } else {
            slowest + (fastest - slowest) * f64::from(self.rally.min(HITS_TO_TOP_SPEED)) / f64::from(HITS_TO_TOP_SPEED)
        }
    }

    pub(crate) fn paddle_is_solid(&self) -> bool {
        !self.active_bonuses.has(Bonus::Ghost) || self.now_ms - self.paddle_moved_ms < GHOST_SOLID_MS
    }

    pub(crate) fn has_floor(&self) -> bool {
        self.active_bonuses.has(Bonus::Floor) || (self.nets > 0 && self.balls.len() == 1)
    }

    /// A new ball that sits on the paddle, at a random distance from its middle.
    pub(crate) fn new_held_ball(&mut self) -> Ball {
        let offset = self.paddle.half.x * self.random.between(0.15, 0.4) * self.random.pick(&[-1.0, 1.0]);
        let mut ball = Ball::new(vec2(self.paddle.center.x + offset, self.dimensions.paddle_top - RADIUS), Vec2::NEG_Y);
        ball.bounce_off(self.paddle);
        Ball { held_at: Some(offset), pierces: self.perks.get(Modifier::Pierces), ..ball }
    }

    /// Puts the balls for a serve on the paddle.
    pub(crate) fn place_balls_on_paddle(&mut self) {
        for _ in 0..=self.perks.get(Modifier::ExtraBalls) {
            let ball = self.new_held_ball();
            self.balls.push(ball);
        }
    }

    pub(crate) fn serve(&mut self) {
        for ball in self.balls.iter_mut().filter(|ball| ball.held_at.is_some()) {
            ball.held_at = None;
            self.events.push(Event::Served);
        }
    }

    /// Takes hits off a brick. Returns whether that brought the level's end nearer.
    pub(crate) fn hit_brick(&mut self, cell: IVec2, hits: u16) -> bool {
        let Some(brick) = self.bricks.get_mut(cell) else { return false };
        let behavior = brick.kind.behavior;
        if !behavior.is_breakable() {
            self.events.push(Event::WallHit);
            return false;
        }
        if brick.hits_left <= hits {
            self.break_brick(cell);
            return true;
        }
        brick.hits_left -= hits;
        brick.changed_ms = self.now_ms;
        self.events.push(Event::BrickHit(*brick));
        behavior != Behavior::Healing
    }

    pub(crate) fn break_brick(&mut self, cell: IVec2) {
        let Some(brick) = self.bricks.remove(cell) else { return };
        let at = brick.body.center;
        let multiplier = self.multiplier();
        self.combo += 1;
        self.ms_since_break = 0;
        let points = f64::from(brick.kind.score() * multiplier) * self.perks.factor(Modifier::ScorePercent);
        self.events.push(Event::BrickBroken { brick, points: points as u32 });
        if self.multiplier() > multiplier {
            self.events.push(Event::Combo { multiplier: self.multiplier(), at });
        }
        if let Some(bonus) = brick.bonus.or(self.active_bonuses.has(Bonus::Gold).then_some(Bonus::Points(1000))) {
            self.add_drop(bonus, at);
        }
        if brick.kind.behavior == Behavior::Bomb {
            self.light_fuse(cell);
        } else if brick.kind.behavior == Behavior::Growing {
            self.grow_around(cell);
        }
    }

    pub(crate) fn add_drop(&mut self, bonus: Bonus, center: Vec2) {
        self.drops.push(BonusDrop { body: Body { center, half: DROP_HALF }, bonus });
    }

    /// A blast or a bolt breaks any brick without armour, however strong. An armoured brick loses one hit.
    pub(super) fn blast_brick(&mut self, brick: &Brick) {
        self.hit_brick(brick.cell, if brick.armour() > 0 { 1 } else { u16::MAX });
    }

    pub(crate) fn light_fuse(&mut self, cell: IVec2) {
        self.fuses.push(Fuse { cell, due_ms: self.now_ms + FUSE_MS });
    }

    fn grow_around(&mut self, cell: IVec2) {
        for neighbour in positions_around(cell, 1) {
            let kind = BrickKind::plain(self.random.below(VARIETIES.into()) as u8);
            if !self.balls.iter().any(|ball| ball.body.overlaps(self.dimensions.body_at(neighbour))) {
                self.bricks.add(neighbour, Cell { kind, bonus: None }, kind.hits.into());
            }
        }
    }

    /// Among a level's last bricks, the one that lightning will break next, and a charge that strikes at 1.
    pub(crate) fn pending_lightning(&self) -> Option<(&Brick, f64)> {
        if self.bricks.breakable_count() > HELPED_BRICKS {
            return None;
        }
        let brick = self.bricks.iter().rfind(|brick| brick.kind.behavior.is_breakable())?;
        Some((brick, f64::from(self.ms_since_break) / f64::from(HELP_MS - self.perks.get(Modifier::HelpSoonerMs))))
    }
}
