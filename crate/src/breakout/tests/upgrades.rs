//! What upgrades do, alone and together.

use proptest::prelude::*;

use super::autoplay::assert_balls_are_free;
use super::human::{Human, SKILLS, built_in};
use crate::breakout::rules::perks::{Reaction, Trigger};
use crate::breakout::rules::physics::ball::Ball;
use crate::breakout::rules::physics::dimensions::STEP_MS;
use crate::breakout::rules::physics::field::Event;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::run::Run;
use crate::breakout::rules::runs::upgrades::{Family, UPGRADES, Upgrade};
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

fn run_with(ids: &[&str], seed: u64, level_index: usize) -> Run {
    let mut run = Run::new(built_in().generated(seed, RunOptions { is_endless: true, ..RunOptions::default() }));
    run.build = ids.iter().map(|id| Upgrade::by_id(id).unwrap()).collect();
    run.begin_level(level_index);
    run
}

#[test]
fn every_upgrade_changes_how_a_level_goes() {
    let outcome = |upgrade: Option<&'static Upgrade>, seed| {
        let mut run = run_with(&[], seed, 0);
        match upgrade {
            Some(upgrade) => run.choose_upgrade(upgrade),
            None => run.go_to_next_level(),
        }
        Human::new(SKILLS[0], seed).play_level(&mut run, &mut |_| {});
        (run.score, run.lives, run.field.now_ms)
    };
    for upgrade in &UPGRADES {
        assert!((0..30).any(|seed| outcome(Some(upgrade), seed) != outcome(None, seed)), "{}", upgrade.id);
    }
}

#[test]
fn what_one_upgrade_does_sets_the_next_off() {
    let after_ten_bricks = |ids: &[&str]| {
        let mut field = run_with(ids, 1, 6).field;
        let cells: Vec<_> =
            field.bricks.iter().filter(|brick| brick.kind.variety > 0).map(|brick| brick.cell).collect();
        for &cell in cells.iter().take(10) {
            field.break_brick(cell);
        }
        let mut broken = 0;
        for _ in 0..200 {
            field.step(Steering::Keys(0));
            broken += field.events.drain(..).filter(|event| matches!(event, Event::BrickBroken { .. })).count();
        }
        broken
    };
    let broken = [&[][..], &["powder"], &["powder", "shockwave"], &["powder", "shockwave", "spark", "fork"]]
        .map(after_ten_bricks);
    assert!(broken[0] == 10 && broken.is_sorted_by(|fewer, more| fewer < more), "{broken:?}");
}

#[test]
fn an_upgrade_that_is_taken_again_acts_twice_as_often_and_a_pair_earns_its_familys_bonus() {
    let in_600_bricks = |ids: &[&str], reaction| {
        let mut perks = run_with(ids, 1, 0).field.perks;
        (0..600).flat_map(|_| perks.count_trigger(Trigger::BrickBroken)).filter(|&due| due == reaction).count()
    };
    assert_eq!([&["spark"][..], &["spark", "spark"]].map(|ids| in_600_bricks(ids, Reaction::Lightning)), [100, 200]);
    let builds = [&["spark", "twins"][..], &["spark", "thunder"], &["spark"; 3], &["spark"; 4]];
    assert_eq!(builds.map(|ids| in_600_bricks(ids, Reaction::Explode)), [0, 50, 50, 100]);
    assert_eq!(run_with(&["twins", "spark", "twins"], 1, 0).build.leading_family(), Some(Family::Balls));
}

#[test]
fn offers_come_from_three_families_and_never_run_out_or_pass_an_upgrades_limit() {
    let run = run_with(&[], 1, 0);
    let generator = run.setup.generator().unwrap();
    let mut build = run.build;
    for level_index in 0..200 {
        let offers = generator.offers(&build, level_index);
        let families = Family::ALL.into_iter().filter(|&family| offers.iter().any(|offer| offer.family == family));
        assert_eq!((offers.len(), families.count()), (3, 3));
        build = build.with(offers[0]);
    }
    assert!(UPGRADES.iter().all(|upgrade| build.times_taken(upgrade) <= upgrade.most));
}

#[test]
fn a_net_saves_the_last_ball_once() {
    let mut field = run_with(&["net"], 1, 0).field;
    let balls_left = [(); 2].map(|()| {
        field.balls = vec![Ball::new(vec2(30.0, 500.0), Vec2::Y)];
        for _ in 0..240 / STEP_MS {
            field.step(Steering::Keys(0));
        }
        field.balls.len()
    });
    assert_eq!(balls_left, [1, 0]);
}

#[test]
fn a_price_in_lives_never_takes_the_last() {
    let mut run = run_with(&[], 1, 0);
    run.lives = 1;
    run.choose_upgrade(Upgrade::by_id("glass").unwrap());
    assert_eq!(run.lives, 1);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn under_any_mix_balls_stay_free_keep_moving_up_or_down_and_the_level_ends(
        seed: u64, level_index in 0..40usize, picks in prop::collection::vec(0..UPGRADES.len(), 0..60),
    ) {
        let mut run = run_with(&[], seed, level_index);
        for upgrade in picks.into_iter().map(|index| &UPGRADES[index]) {
            if run.build.can_take(upgrade) {
                run.build = run.build.with(upgrade);
            }
        }
        run.begin_level(level_index);
        Human::new(SKILLS[2], seed).play_level(&mut run, &mut |field| {
            assert_balls_are_free(field);
            assert!(field.played_ms < 130_000 && field.balls.len() <= 20);
            for ball in &field.balls {
                assert!(ball.heading.is_normalized() && ball.heading.y.abs() > 0.3 && ball.idle_ms <= 9000);
            }
        });
    }
}
