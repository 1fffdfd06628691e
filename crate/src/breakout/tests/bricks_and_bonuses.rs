//! What each brick and bonus does.

use super::physics::{field_with, step_for};
use crate::breakout::files::letters;
use crate::breakout::rules::levels::kinds::{BONUSES, Bonus};
use crate::breakout::rules::physics::field::{Event, Field};
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::view::colors::brick_color;
use crate::engine::prelude::*;

const TOP_LEFT: IVec2 = ivec2(0, 0);

/// The ball waits on the paddle.
fn at_rest(bricks: &[&str]) -> Field {
    let mut field = field_with(bricks, Vec2::ZERO, Vec2::Y);
    field.balls = vec![field.new_held_ball()];
    field
}

/// The ball is about to hit the underside of column 1, row 2.
fn ball_under(bricks: &[&str], bonus: char) -> Field {
    let mut field = field_with(bricks, vec2(100.0, 90.0), vec2(0.0, -1.0));
    catch_bonus(&mut field, bonus);
    field
}

fn catch_bonus(field: &mut Field, letter: char) {
    field.catch(letters::bonus(letter).unwrap());
}

fn score(field: &Field) -> u32 {
    field.events.iter().map(|event| event.points()).sum()
}

#[test]
fn strong_and_hidden_bricks_look_different_after_each_hit() {
    for (letter, letters_seen, points) in [("c", "cba", 300), ("v", "vcba", 400), ("z", "zyx", 600)] {
        let mut field = at_rest(&[letter]);
        let mut seen = String::new();
        while let Some(brick) = field.bricks.get(TOP_LEFT) {
            seen.push(letters::of_brick(brick.kind.with_hits_left(brick.hits_left)));
            field.hit_brick(TOP_LEFT, 1);
        }
        assert_eq!((seen.as_str(), score(&field)), (letters_seen, points));
    }
    let [a, b, c] = ['a', 'b', 'c'].map(|letter| brick_color(letters::brick(letter).unwrap()));
    assert!(a != b && b != c && a != c);
}

#[test]
fn a_healing_brick_regains_a_hit_every_four_seconds_up_to_three() {
    let mut field = at_rest(&["x"]);
    let hits = [3900, 100, 4000, 9000].map(|ms| {
        step_for(&mut field, ms);
        field.bricks.get(TOP_LEFT).unwrap().hits_left
    });
    assert_eq!(hits, [1, 2, 3, 3]);
}

#[test]
fn bombs_chain_and_spare_steel_and_no_brick_grows_over_the_ball() {
    let mut field = at_rest(&["**cd", "#"]);
    field.hit_brick(TOP_LEFT, 1);
    let left = [148, 4, 152].map(|ms| {
        step_for(&mut field, ms);
        field.bricks.iter().count()
    });
    assert_eq!(left, [4, 3, 2]);

    let mut field = field_with(&["", ".!"], vec2(100.0, 70.0), Vec2::Y);
    field.hit_brick(ivec2(1, 1), 1);
    assert_eq!((field.bricks.breakable_count(), field.bricks.get(ivec2(1, 2)).is_none()), (7, true));
}

#[test]
fn armour_deflects_a_blazing_ball_and_loses_a_point() {
    let mut field = ball_under(&["", "", ".d.d"], 'm');
    let cell = ivec2(1, 2);
    field.bricks.get_mut(cell).unwrap().hits_left = 2;
    step_for(&mut field, 40);
    assert_eq!(field.bricks.get(cell).map(|brick| brick.armour()), Some(0));
    assert!(field.balls[0].heading.y > 0.0);
}

#[test]
fn ball_bonuses_change_what_a_hit_does() {
    let wall = [".E......ddddd", "d#d", "dcd"];
    let left_after = |bricks: &[&str], bonus| {
        let mut field = ball_under(bricks, bonus);
        step_for(&mut field, 220);
        field.bricks.iter().count()
    };
    assert_eq!([left_after(&wall, '0'), left_after(&wall, 'm')], [12, 10]);
    assert_eq!(left_after(&["", "ddd.ddddd", "ddd"], '*'), 5);

    let mut field = ball_under(&["", "", ".d.ddddd"], 'g');
    step_for(&mut field, 40);
    assert_eq!(field.drops[0].bonus, Bonus::Points(1000));

    let attempt = |bonus, seed| {
        let mut field = ball_under(&["", "", ".d.d"], bonus);
        field.random = Random::new(seed, "test", 0);
        step_for(&mut field, 40);
        field
    };
    assert!((160..240).contains(&(0..500).filter(|&seed| score(&attempt('W', seed)) == 0).count()));
    assert!((0..20).any(|seed| attempt('c', seed).balls[0].heading.x.abs() > 0.4));
}

#[test]
fn paddle_bonuses_change_what_the_paddle_does() {
    let fall = |bonus, x| {
        let mut field = field_with(&["ddddd"], vec2(x, 350.0), Vec2::Y);
        catch_bonus(&mut field, bonus);
        step_for(&mut field, 700);
        (field.balls.len(), field.balls.iter().any(|ball| ball.held_at.is_some()))
    };
    assert_eq!([fall('0', 320.0), fall('s', 320.0), fall('~', 320.0)], [(1, false), (1, true), (0, false)]);
    assert_eq!([fall('0', 378.0), fall('+', 378.0), fall('w', 100.0)], [(0, false), (1, false), (1, false)]);
    assert_eq!([fall('0', 365.0), fall('-', 365.0)], [(1, false), (0, false)]);

    let mut field = at_rest(&["......dd"]);
    catch_bonus(&mut field, 'f');
    catch_bonus(&mut field, 'p');
    field.step(Steering::Pointer(0.0));
    step_for(&mut field, 1500);
    assert_eq!((field.paddle.center.x, field.is_cleared()), (320.0, true));
}

#[test]
fn drops_fall_are_pulled_and_are_caught() {
    let caught = |magnet, letter| {
        let mut field = at_rest(&["dd"]);
        field.bricks.get_mut(TOP_LEFT).unwrap().bonus = letters::bonus(letter);
        catch_bonus(&mut field, magnet);
        field.break_brick(TOP_LEFT);
        step_for(&mut field, 4500);
        field.paddle.half.x != 44.0
    };
    assert_eq!([caught('}', '+'), caught('}', '-'), caught('{', '-'), caught('j', '+')], [true, false, true, false]);

    let mut field = at_rest(&["ddd"]);
    for (column, letter) in [(0, 'l'), (1, '-')] {
        field.bricks.get_mut(ivec2(column, 0)).unwrap().bonus = letters::bonus(letter);
        field.break_brick(ivec2(column, 0));
    }
    for letter in "jb5".chars() {
        catch_bonus(&mut field, letter);
    }
    assert!(field.events.iter().any(|event| matches!(event, Event::Caught(Bonus::Life))));
    assert_eq!((field.paddle.half.x, field.drops.len(), field.balls.len(), score(&field)), (44.0, 0, 2, 10_200));
}

#[test]
fn bonuses_last_their_time_and_can_be_lengthened_or_cancelled() {
    for bonus in BONUSES.iter().map(|info| info.bonus).filter(|bonus| bonus.seconds() > 0) {
        let mut field = at_rest(&["d"]);
        field.catch(bonus);
        catch_bonus(&mut field, '&');
        step_for(&mut field, bonus.seconds() * 1000 + 6996);
        assert!(field.active_bonuses.has(bonus));
        step_for(&mut field, 4);
        assert!(!field.active_bonuses.has(bonus));
    }
    let mut field = at_rest(&["d"]);
    let speeds = ['<', '>', '!'].map(|letter| {
        catch_bonus(&mut field, letter);
        field.ball_speed().round()
    });
    assert_eq!(speeds, [224.0, 462.0, 280.0]);
}

#[test]
fn a_combo_multiplies_and_lightning_takes_a_walled_in_last_brick() {
    let mut field = at_rest(&["dddddd"]);
    for column in 0..5 {
        field.break_brick(ivec2(column, 0));
    }
    assert_eq!(score(&field), 600);

    let mut field = field_with(&["dE", "EE"], vec2(320.0, 400.0), vec2(0.3, -1.0));
    for _ in 0..2000 {
        field.step(Steering::Pointer(field.balls[0].body.center.x));
    }
    assert!(field.is_cleared());
}
