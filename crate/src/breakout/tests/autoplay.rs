//! An automatic player, and the checks that every step of its play must pass.

use crate::breakout::files::{CAMPAIGN, level_file};
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::kinds::Behavior;
use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::perks::ActivePerks;
use crate::breakout::rules::physics::ball::{Ball, RADIUS};
use crate::breakout::rules::physics::dimensions::{STEP_MS, WIDE};
use crate::breakout::rules::physics::field::{Event, Field};
use crate::breakout::rules::physics::step::Steering;
use crate::engine::prelude::*;

/// About as fast as a hand moves a mouse, in units a step.
const HAND_SPEED: f64 = 6.0;

#[derive(Debug)]
pub(crate) struct PlayResult {
    pub cleared: bool,
    pub seconds: u32,
    pub lives_lost: u32,
    /// The longest time in which no ball came down to the paddle and no brick changed.
    pub longest_idle_ms: u32,
}

pub(crate) fn assert_balls_are_free(field: &Field) {
    for ball in &field.balls {
        let at = ball.body.center;
        let inside = field.dimensions.inside.grown(1e-3 - RADIUS);
        assert!(inside.contains(at.min(vec2(at.x, field.dimensions.paddle_top))), "a ball left the field at {at}");
        assert!(
            !field.bricks.near(ball.body, Vec2::ZERO).any(|brick| brick.body.overlaps(ball.body)),
            "a ball is in a brick at {at}"
        );
    }
}

/// Follows the lowest falling ball, and meets it with a different part of the paddle each second.
fn steer(field: &Field, aim: f64) -> Steering {
    let urgency = |ball: &&Ball| (ball.body.center.y + if ball.heading.y > 0.0 { 500.0 } else { 0.0 }) as i32;
    let here = field.paddle.center.x;
    let goal =
        field.balls.iter().max_by_key(urgency).map_or(here, |ball| ball.body.center.x - aim * field.paddle.half.x);
    Steering::Pointer(goal.clamp(here - HAND_SPEED, here + HAND_SPEED))
}

pub(crate) fn play(level: &Level, difficulty: Difficulty, seed: u64, most_seconds: u32) -> PlayResult {
    let mut field =
        Field::new(level, &WIDE, difficulty.handling(), ActivePerks::default(), Random::new(seed, "breakout", 0));
    let mut random = Random::new(seed, "hand", 0);
    let mut aim = 0.0;
    let mut lives_lost = 0;
    let mut idle_ms = 0;
    let mut longest_idle_ms = 0;
    while !field.is_cleared() && field.now_ms < most_seconds * 1000 {
        if field.now_ms.is_multiple_of(1000) {
            aim = random.between(-0.85, 0.85);
            field.serve();
        }
        field.step(steer(&field, aim));
        if field.balls.is_empty() && !field.is_cleared() {
            lives_lost += 1;
            field.place_balls_on_paddle();
        }
        assert_balls_are_free(&field);
        let came_down = field.balls.iter().any(|ball| ball.body.center.y > field.dimensions.paddle_top - 2.0 * RADIUS);
        let made_headway = field.events.drain(..).any(|event| match event {
            Event::BrickHit(brick) => brick.kind.behavior != Behavior::Healing,
            other => matches!(other, Event::BrickBroken { .. }),
        });
        idle_ms = if came_down || made_headway { 0 } else { idle_ms + STEP_MS };
        longest_idle_ms = longest_idle_ms.max(idle_ms);
    }
    PlayResult { cleared: field.is_cleared(), seconds: field.now_ms / 1000, lives_lost, longest_idle_ms }
}

mod benchmarks {
    use super::*;

    /// Plays five minutes of every level of every set in the folder `LEVEL_SETS`, or of the campaign.
    #[test]
    #[ignore = "a benchmark"]
    fn the_ball_behaves_on_every_level() {
        let files: Vec<Vec<u8>> = match std::env::var_os("LEVEL_SETS") {
            Some(folder) => {
                std::fs::read_dir(folder).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
            }
            None => vec![CAMPAIGN.into()],
        };
        let sets = files
            .iter()
            .filter_map(|bytes| level_file::parse(&crate::file_detection::decoding::plain_text(bytes).ok()?).ok());
        let results: Vec<_> =
            sets.flat_map(|set| set.levels).map(|level| play(&level, Difficulty::Normal, 1, 300)).collect();
        let longest_idle_ms = results.iter().map(|result| result.longest_idle_ms).max().unwrap();
        let cleared = results.iter().filter(|result| result.cleared).count();
        println!(
            "\nBreakout: {} levels, {cleared} cleared in five minutes; longest idle ball {longest_idle_ms} ms",
            results.len()
        );
        assert!(longest_idle_ms <= 10_000);
    }
}
