//! All that moves or counts down on a field, so that a stored run goes on exactly as if it had only been paused.

use serde::{Deserialize, Serialize};

use crate::breakout::files::letters;
use crate::breakout::rules::physics::active_bonuses::{ActiveBonuses, Stacking};
use crate::breakout::rules::physics::ball::Ball;
use crate::breakout::rules::physics::body::Body;
use crate::breakout::rules::physics::field::{Field, Fuse, SHOT_HALF};
use crate::engine::geometry::{Vec2, ivec2, vec2};

/// Stored counters are capped, so that playing on can't overflow them.
pub(super) const LARGEST_COUNTER: u32 = 1 << 30;
/// Far more than any level draws, and few enough to draw again at once.
const MOST_DRAWS: u32 = 1_000_000;

/// A float as its bits, in hexadecimal. JSON readers may round a decimal's last digit, and each bounce would double
/// that error.
#[derive(Clone, Serialize, Deserialize)]
struct Exact(String);

impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        Self(format!("{:x}", value.to_bits()))
    }
}

impl Exact {
    fn pair(point: Vec2) -> [Self; 2] {
        point.to_array().map(Self::from)
    }

    fn read(&self) -> Option<f64> {
        u64::from_str_radix(&self.0, 16).ok().map(f64::from_bits).filter(|value| value.is_finite())
    }

    fn read_pair([x, y]: &[Self; 2]) -> Option<Vec2> {
        Some(vec2(x.read()?, y.read()?))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredMotion {
    now_ms: u32,
    paddle_x: Exact,
    paddle_half_width: Exact,
    paddle_moved_ms: u32,
    balls: Vec<StoredBall>,
    /// Each drop's centre and its bonus's letter.
    drops: Vec<([Exact; 2], char)>,
    shots: Vec<[Exact; 2]>,
    /// Each active bonus's letter and the time that it has left, oldest first.
    bonuses: Vec<(char, u32)>,
    /// The column and row of each cell that is about to explode, and when it will.
    fuses: Vec<(i16, i16, u32)>,
    /// The column and row of each brick that has been hit or has healed, and when that last was.
    changed_bricks: Vec<(i32, i32, u32)>,
    combo: u32,
    rally: u32,
    ms_since_break: u32,
    /// How near each reaction of the perks is to being due.
    charges: Vec<u32>,
    /// How many random numbers the level has drawn since it began.
    draws: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredBall {
    center: [Exact; 2],
    heading: [Exact; 2],
    held_at: Option<Exact>,
    idle_ms: u32,
    pierces: i32,
    bounced_ms: u32,
}

impl StoredMotion {
    pub(super) fn of(field: &Field) -> Self {
        let ball = |&Ball { body, heading, held_at, idle_ms, pierces, bounced_ms }: &Ball| StoredBall {
            center: Exact::pair(body.center),
            heading: Exact::pair(heading),
            held_at: held_at.map(Exact::from),
            idle_ms,
            pierces,
            bounced_ms,
        };
        let changed_bricks = field.bricks.iter().filter(|brick| brick.changed_ms > 0);
        let bonuses = field.active_bonuses.all().iter();
        Self {
            now_ms: field.now_ms,
            paddle_x: field.paddle.center.x.into(),
            paddle_half_width: field.paddle.half.x.into(),
            paddle_moved_ms: field.paddle_moved_ms,
            balls: field.balls.iter().map(ball).collect(),
            drops: field
                .drops
                .iter()
                .map(|drop| (Exact::pair(drop.body.center), letters::of_bonus(drop.bonus)))
                .collect(),
            shots: field.shots.iter().map(|shot| Exact::pair(shot.center)).collect(),
            bonuses: bonuses.map(|active| (letters::of_bonus(active.bonus), active.left_ms)).collect(),
            fuses: field.fuses.iter().map(|fuse| (fuse.cell.x as i16, fuse.cell.y as i16, fuse.due_ms)).collect(),
            changed_bricks: changed_bricks.map(|brick| (brick.cell.x, brick.cell.y, brick.changed_ms)).collect(),
            combo: field.combo,
            rally: field.rally,
            ms_since_break: field.ms_since_break,
            charges: field.perks.charges().collect(),
            draws: field.random.draws_since(&field.first_random, MOST_DRAWS),
        }
    }

    /// Sets a field in motion whose level has just begun, and whose bricks are in place. None if the data is damaged.
    pub(super) fn apply_to(&self, field: &mut Field) -> Option<()> {
        let size = field.dimensions.size;
        let point = |at| Exact::read_pair(at).filter(|at| at.abs().cmple(4.0 * size).all());
        let counter = |count: u32| count.min(LARGEST_COUNTER);
        let now_ms = counter(self.now_ms);
        let past = |ms: u32| ms.min(now_ms);

        field.now_ms = now_ms;
        field.paddle.center.x = self.paddle_x.read()?.clamp(0.0, size.x);
        field.paddle.half.x = self.paddle_half_width.read()?.clamp(1.0, size.x / 3.0);
        field.paddle_sweep = field.paddle;
        field.paddle_moved_ms = past(self.paddle_moved_ms);
        field.balls.clear();
        for ball in &self.balls {
            let heading = Exact::read_pair(&ball.heading).filter(|heading| heading.is_normalized())?;
            let held_at = match &ball.held_at {
                Some(offset) => Some(offset.read()?.clamp(-size.x, size.x)),
                None => None,
            };
            field.balls.push(Ball {
                held_at,
                idle_ms: counter(ball.idle_ms),
                pierces: ball.pierces.clamp(0, LARGEST_COUNTER as i32),
                bounced_ms: past(ball.bounced_ms),
                ..Ball::new(point(&ball.center)?, heading)
            });
        }
        for (center, letter) in &self.drops {
            field.add_drop(letters::bonus(*letter)?, point(center)?);
        }
        for center in &self.shots {
            field.shots.push(Body { center: point(center)?, half: SHOT_HALF });
        }
        field.active_bonuses = ActiveBonuses::default();
        for &(letter, left_ms) in &self.bonuses {
            field.active_bonuses.start(letters::bonus(letter)?, left_ms, Stacking::Renews);
        }
        for &(column, row, due_ms) in &self.fuses {
            field.fuses.push(Fuse { cell: ivec2(column.into(), row.into()), due_ms });
        }
        for &(column, row, changed_ms) in &self.changed_bricks {
            field.bricks.get_mut(ivec2(column, row))?.changed_ms = past(changed_ms);
        }
        field.combo = counter(self.combo);
        field.rally = counter(self.rally);
        field.ms_since_break = counter(self.ms_since_break);
        field.perks.set_charges(self.charges.iter().copied());
        field.random = field.first_random.after_draws(self.draws.min(MOST_DRAWS));
        Some(())
    }
}
