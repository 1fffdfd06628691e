//! Sets perks off by what has happened in a step. What one does can set off the next, which is how they combine.

use super::body::Body;
use super::field::{DROP_HALF, Event, Field};
use super::kinds::Power;
use super::perks::{Cue, Deed};
use crate::engine::geometry::{Vec2, vec2};

/// Sooner than a ball can be lost.
const OPENING_MS: u32 = 600;
pub(crate) const OVERTIME_MS: u32 = 65_000;
const FLARE_MS: u32 = 1000;
const PADDLE_GROWTH: f64 = 0.4;

const GOOD_DROPS: [Power; 8] = [
    Power::ExtraBall,
    Power::ExtraBall,
    Power::ExtraBall,
    Power::Longer,
    Power::Gun,
    Power::Energy,
    Power::Explosive,
    Power::Floor,
];
const BAD_DROPS: [Power; 5] = [Power::Shorter, Power::Fast, Power::Frozen, Power::Chaos, Power::Weak];

pub(super) fn follow_step(field: &mut Field) {
    let mut next = 0;
    while let Some(&event) = field.events.get(next) {
        next += 1;
        if let Some((cue, at)) = cue_of(event, field.paddle.center) {
            set_off(field, cue, at);
        }
        if let Event::PaddleHit { is_centred: true } = event {
            set_off(field, Cue::SweetSpot, field.paddle.center);
        }
    }
}

pub(super) fn follow_clock(field: &mut Field) {
    let ms = field.played_ms;
    let is_half_second = ms.is_multiple_of(500);
    let cues = [
        (ms == OPENING_MS, Cue::Opening),
        (is_half_second, Cue::HalfSecond),
        (is_half_second && ms >= OVERTIME_MS, Cue::Overtime),
    ];
    for (_, cue) in cues.into_iter().filter(|&(is_due, _)| is_due) {
        let over_paddle = vec2(field.paddle.center.x, field.court.size.y / 3.0);
        set_off(field, cue, over_paddle);
    }
}

fn cue_of(event: Event, paddle: Vec2) -> Option<(Cue, Vec2)> {
    match event {
        Event::PaddleHit { .. } => Some((Cue::PaddleHit, paddle)),
        Event::Caught(_) => Some((Cue::Caught, paddle)),
        Event::BallFell => Some((Cue::BallFell, paddle)),
        Event::CeilingHit(at) => Some((Cue::CeilingHit, at)),
        Event::BrickBroken { brick, .. } => Some((Cue::BrickBroken, brick.body.center)),
        Event::Explosion(at) => Some((Cue::Explosion, at)),
        Event::Lightning(at) => Some((Cue::Lightning, at)),
        Event::Served
        | Event::WallHit
        | Event::BrickHit(_)
        | Event::Combo { .. }
        | Event::Healed
        | Event::Shot
        | Event::BallRecalled
        | Event::BallLost => None,
    }
}

fn set_off(field: &mut Field, cue: Cue, at: Vec2) {
    for deed in field.kit.answer(cue) {
        match deed {
            Deed::Lightning | Deed::Smite => {
                let chosen = field.random.index(field.bricks.breakable());
                let brick = field.bricks.iter().filter(|brick| brick.kind.nature.is_breakable()).nth(chosen).copied();
                let Some(brick) = brick else { continue };
                field.events.push(Event::Lightning(brick.body.center));
                if deed == Deed::Smite { field.break_brick(brick.cell) } else { field.smash(&brick) }
            }
            Deed::Explode => field.light_fuse(field.court.cell_at(at)),
            Deed::Shoot => field.shoot(),
            Deed::LaunchBall => field.launch_ball(),
            Deed::DropGood => drop_one_of(&GOOD_DROPS, at, field),
            Deed::DropBad => drop_one_of(&BAD_DROPS, at, field),
            Deed::GrowPaddle => field.resize_paddle(PADDLE_GROWTH),
            Deed::Flare => field.effects.hold(Power::Energy, FLARE_MS),
        }
    }
}

/// Above any other that it would hide.
fn drop_one_of(powers: &[Power], mut at: Vec2, field: &mut Field) {
    while field.drops.iter().any(|drop| drop.body.overlaps(Body { center: at, half: DROP_HALF })) {
        at.y -= 2.5 * DROP_HALF.y;
    }
    let power = field.random.pick(powers);
    field.add_drop(power, at);
}
