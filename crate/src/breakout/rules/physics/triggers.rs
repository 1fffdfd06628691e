//! Fires the perks' triggers. One perk's reaction can be another's trigger, which is how upgrades combine.

use super::body::Body;
use super::field::{DROP_HALF, Event, Field, MOST_NETS};
use crate::breakout::rules::levels::kinds::Bonus;
use crate::breakout::rules::perks::{Reaction, Trigger};
use crate::engine::geometry::{Vec2, vec2};

/// When `Trigger::Opening` fires: too soon after the serve for a ball to have been lost.
const OPENING_MS: u32 = 600;
const OVERTIME_MS: u32 = 65_000;
const GRANTED_MS: u32 = 1000;
const PADDLE_GROWTH: f64 = 0.4;

/// The only bonus of points that a generated run drops.
pub(crate) const COIN: Bonus = Bonus::Points(200);
const GOOD_DROPS: [Bonus; 8] = [
    Bonus::ExtraBall,
    Bonus::ExtraBall,
    Bonus::ExtraBall,
    Bonus::Longer,
    Bonus::Gun,
    Bonus::Blaze,
    Bonus::Explosive,
    Bonus::Floor,
];
const BAD_DROPS: [Bonus; 5] = [Bonus::Shorter, Bonus::Fast, Bonus::Frozen, Bonus::Chaos, Bonus::Weak];

pub(super) fn fire_event_triggers(field: &mut Field) {
    // The loop is by index because a reaction adds events, which may fire further triggers.
    let mut next = 0;
    while let Some(&event) = field.events.get(next) {
        next += 1;
        if let Some((trigger, at)) = trigger_of(event, field.paddle.center) {
            fire(field, trigger, at);
        }
        if let Event::PaddleHit { is_centred: true } = event {
            fire(field, Trigger::SweetSpot, field.paddle.center);
        }
    }
}

pub(super) fn fire_timed_triggers(field: &mut Field) {
    let ms = field.played_ms;
    let over_paddle = vec2(field.paddle.center.x, field.dimensions.size.y / 3.0);
    if ms == OPENING_MS {
        fire(field, Trigger::Opening, over_paddle);
    }
    if ms.is_multiple_of(500) {
        fire(field, Trigger::HalfSecond, over_paddle);
        if ms >= OVERTIME_MS {
            fire(field, Trigger::Overtime, over_paddle);
        }
    }
}

fn trigger_of(event: Event, paddle: Vec2) -> Option<(Trigger, Vec2)> {
    match event {
        Event::PaddleHit { .. } => Some((Trigger::PaddleHit, paddle)),
        Event::Caught(_) => Some((Trigger::Caught, paddle)),
        Event::BallFell => Some((Trigger::BallFell, paddle)),
        Event::CeilingHit(at) => Some((Trigger::CeilingHit, at)),
        Event::BrickBroken { brick, .. } => Some((Trigger::BrickBroken, brick.body.center)),
        Event::Dent(at) => Some((Trigger::Dent, at)),
        Event::ShotHit(at) => Some((Trigger::ShotHit, at)),
        Event::Explosion { at, has_broken_brick } => has_broken_brick.then_some((Trigger::Explosion, at)),
        Event::Lightning(at) => Some((Trigger::Lightning, at)),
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

fn fire(field: &mut Field, trigger: Trigger, at: Vec2) {
    for reaction in field.perks.count_trigger(trigger) {
        match reaction {
            Reaction::Lightning | Reaction::PiercingLightning => {
                let chosen = field.random.index(field.bricks.breakable_count());
                let brick = field.bricks.iter().filter(|brick| brick.kind.behavior.is_breakable()).nth(chosen).copied();
                let Some(brick) = brick else { continue };
                field.events.push(Event::Lightning(brick.body.center));
                if reaction == Reaction::PiercingLightning {
                    field.break_brick(brick.cell)
                } else {
                    field.blast_brick(&brick)
                }
            }
            Reaction::Explode => field.light_fuse(field.dimensions.cell_at(at)),
            Reaction::Shoot => field.shoot(),
            Reaction::LaunchBall => field.launch_ball(),
            Reaction::SplitBall => field.split_ball(at),
            Reaction::DropCoin => field.add_drop(COIN, at),
            Reaction::AddNet => field.nets = (field.nets + 1).min(MOST_NETS),
            Reaction::DropGood => drop_one_of(&GOOD_DROPS, at, field),
            Reaction::DropBad => drop_one_of(&BAD_DROPS, at, field),
            Reaction::GrowPaddle => field.resize_paddle(PADDLE_GROWTH),
            Reaction::Grant(bonus) => field.active_bonuses.keep_active_for(bonus, GRANTED_MS),
        }
    }
}

/// Drops a random bonus, moved up if it would hide another drop.
fn drop_one_of(bonuses: &[Bonus], mut at: Vec2, field: &mut Field) {
    while field.drops.iter().any(|drop| drop.bonus != COIN && drop.body.overlaps(Body { center: at, half: DROP_HALF }))
    {
        at.y -= 2.5 * DROP_HALF.y;
    }
    let bonus = field.random.pick(bonuses);
    field.add_drop(bonus, at);
}
