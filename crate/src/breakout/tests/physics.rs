//! Collisions: a ball never tunnels, sticks, reflects twice or stays out of reach.

use proptest::prelude::*;

use super::autoplay::assert_balls_are_free;
use crate::breakout::files::level_file::{self, tests::level_text};
use crate::breakout::rules::difficulty::{Difficulty, Handling};
use crate::breakout::rules::perks::ActivePerks;
use crate::breakout::rules::physics::ball::{Ball, RADIUS};
use crate::breakout::rules::physics::dimensions::{STEP_MS, WIDE};
use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::physics::step::Steering;
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

/// Fast balls, with the steps that each needs to arrive. The second passes a whole brick in one, so only a sweep stops it.
static BULLETS: [(Handling, u32); 2] = [(bullet(2700.0), 6), (bullet(27_000.0), 1)];

const fn bullet(speed: f64) -> Handling {
    Handling { paddle_width: 88.0, serving_speed: speed, top_speed: speed }
}

pub(crate) fn field_with(bricks: &[&str], ball: Vec2, heading: Vec2) -> Field {
    let level = &level_file::parse(&level_text(bricks, &[])).unwrap().levels[0];
    let mut field =
        Field::new(level, &WIDE, Difficulty::Normal.handling(), ActivePerks::default(), Random::new(1, "test", 0));
    field.balls = vec![Ball::new(ball, heading.normalize())];
    field
}

pub(crate) fn step_for(field: &mut Field, ms: u32) {
    for _ in 0..ms / STEP_MS {
        field.step(Steering::Keys(0));
        assert_balls_are_free(field);
    }
}

#[test]
fn two_bricks_hit_at_once_both_break_and_reflect_once() {
    let mut field = field_with(&["dd......d"], vec2(78.0, 56.0), vec2(0.2, -1.0));
    step_for(&mut field, 60);
    assert_eq!(field.bricks.breakable_count(), 1);
    assert!(field.balls[0].heading.abs_diff_eq(vec2(0.2, 1.0).normalize(), 1e-9));
}

#[test]
fn a_bounce_goes_on_with_the_time_left_and_a_broken_brick_is_not_there() {
    let mut field = field_with(&["", "", "d.d"], vec2(60.0, 86.5), vec2(0.0, -1.0));
    step_for(&mut field, STEP_MS);
    assert!((field.balls[0].body.center.distance(vec2(60.0, 86.0)) - (1.12 - 0.5)).abs() < 1e-9);
    field.balls = vec![Ball::new(vec2(60.0, 90.0), vec2(0.0, -1.0))];
    step_for(&mut field, 160);
    assert!(field.balls[0].body.center.y < 50.0);
}

#[test]
fn where_the_ball_meets_the_paddle_steers_it() {
    let slants = [-40.0, -15.0, 15.0, 40.0].map(|offset| {
        let mut field = field_with(&["d"], vec2(320.0 + offset, 430.0), Vec2::Y);
        step_for(&mut field, 60);
        assert!(field.balls[0].heading.y < 0.0);
        field.balls[0].heading.x
    });
    assert!(slants.is_sorted() && slants[1] < 0.0 && slants[2] > 0.0 && slants[3] > 0.7, "{slants:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_fast_ball_bounces_off_the_paddle_and_off_one_brick(aim in -19.0..19.0, slant in -1.0..1.0, gap in 1.0..40.0, bullet in 0..2usize) {
        for (face, heading) in [(vec2(320.0, WIDE.paddle_top - RADIUS), vec2(slant, 1.0)), (vec2(300.0, 86.0), vec2(slant, -1.0))] {
            let mut field = field_with(&["", "", "......c"], face + vec2(aim, 0.0) - heading * gap, heading);
            field.handling = BULLETS[bullet].0;
            step_for(&mut field, BULLETS[bullet].1 * STEP_MS);
            prop_assert!(field.balls[0].heading.y * heading.y < 0.0);
        }
    }

    #[test]
    fn a_paddle_swept_into_the_ball_never_traps_it(x in prop_oneof![46.0..60.0, 60.0..250.0], y in 441.0..460.0, speed in 1.0..200.0) {
        let mut field = field_with(&["d"], vec2(x, y), vec2(-0.3, 1.0));
        field.paddle.center.x = x + RADIUS + field.paddle.half.x + 0.5;
        for _ in 0..50 {
            field.step(Steering::Pointer(field.paddle.center.x - speed));
            assert_balls_are_free(&field);
            prop_assert!(!field.balls[0].body.overlaps(field.paddle));
        }
        prop_assert!(field.balls[0].body.center.y < WIDE.paddle_top - 3.0 * RADIUS);
    }

    #[test]
    fn a_flat_or_shut_in_ball_comes_back_within_ten_seconds(
        rows in prop::collection::vec("[.E#@]{14}", 0..8), x in 60.0..580.0, sideways in prop_oneof![Just(300.0), -300.0..300.0],
    ) {
        let mut bricks = vec!["EEEEEEEEEEEEEE", "EdddddEEEEEEEE", "EEEEEEEEEEEEEE", ""];
        bricks.extend(rows.iter().map(String::as_str));
        let mut field = field_with(&bricks, vec2(x, 90.0), vec2(sideways, 0.5));
        while field.balls[0].body.center.y < WIDE.paddle_top - 2.0 * RADIUS {
            step_for(&mut field, STEP_MS);
            prop_assert!(field.now_ms <= 10_000);
        }
    }
}
