//! Whole runs, through the game's contract.

mod autoplay;
mod balance;
mod bricks_and_bonuses;
mod challenges;
mod daily;
mod editing;
mod endless_and_ranks;
mod generated_runs;
mod human;
mod level_sets;
mod menu;
mod migration;
mod physics;
mod presentation;
mod storage;
mod upgrades;

use proptest::prelude::*;
use serde_json::Value;

use super::files::level_file::tests::level_text;
use super::files::{CAMPAIGN, letters, level_file, level_pool};
use super::rules::difficulty::Difficulty;
use super::rules::levels::kinds::Bonus;
use super::rules::physics::dimensions::STEP_MS;
use super::rules::physics::field;
use super::rules::runs::run::{Phase, Run};
use super::session::runs::MESSAGE_GUARD_MS;
use super::*;
use crate::engine::clock::FrameClock;
use crate::engine::input::Point;
use crate::engine::testing::{Player, Storage, seeded};

fn player(query: &str) -> Player<Breakout> {
    Player::new(Breakout::new(1), query)
}

fn tab_with(stored: &str) -> Player<Breakout> {
    Storage::with_text(stored).open_tab("")
}

fn clear_level(player: &mut Player<Breakout>) {
    let cells: Vec<_> = player.game.session.run().field.bricks.iter().map(|brick| brick.cell).collect();
    for cell in cells {
        player.game.session.run_mut().field.break_brick(cell);
    }
    player.wait(STEP_MS);
}

fn add_score(player: &mut Player<Breakout>, points: u32) {
    let field = &mut player.game.session.run_mut().field;
    let brick = *field.bricks.iter().next().unwrap();
    field.events.push(field::Event::BrickBroken { brick, points });
    player.wait(STEP_MS);
}

fn lose_ball(player: &mut Player<Breakout>) {
    player.game.session.run_mut().field.balls.clear();
    player.wait(STEP_MS);
}

fn lose_game(player: &mut Player<Breakout>) {
    for _ in 0..player.game.session.run().lives {
        lose_ball(player);
    }
}

fn enter(player: &mut Player<Breakout>, query: &str) {
    player.input(Input::Blur);
    player.enter(query).unwrap();
}

/// Why a fresh profile refuses a link.
fn link_refusal(query: &str) -> String {
    player("").enter(query).unwrap_err().message
}

/// The menu's line for each suspended run.
fn suspended_summaries(player: &Player<Breakout>) -> Value {
    player.view("panel")["suspended"].as_array().unwrap().iter().map(|run| run["summary"].clone()).collect()
}

/// The levels that the menu offers.
fn listed_level_numbers(player: &Player<Breakout>) -> Vec<u64> {
    player.view("panel")["levels"].as_array().unwrap().iter().map(|level| level["number"].as_u64().unwrap()).collect()
}

fn go_on(player: &mut Player<Breakout>) {
    player.wait(MESSAGE_GUARD_MS);
    player.press(Key::Action);
}

#[test]
fn the_automatic_player_clears_every_level_of_the_campaign() {
    let set = level_file::parse(CAMPAIGN).unwrap();
    assert_eq!((set.levels.len() >= 15, set.warnings), (true, vec![]));
    assert!(
        set.levels[0]
            .bricks()
            .all(|(_, cell)| "abcdefghijk".contains(letters::of_brick(cell.kind)) && cell.bonus.is_none())
    );
    for level in &set.levels {
        for (seed, difficulty) in (0..).zip([Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]) {
            let result = autoplay::play(level, difficulty, seed, 420);
            println!("{} {difficulty:?}: {} s, {} lost", level.title, result.seconds, result.lives_lost);
            assert!(result.cleared && result.lives_lost < difficulty.lives(), "{}: {result:?}", level.title);
        }
    }
}

#[test]
fn clearing_congratulates_opens_the_next_level_and_is_stored() {
    let mut player = player("");
    player.command(r#"{"level":2}"#);
    assert_eq!(player.state()["level"], 1);
    clear_level(&mut player);
    player.press(Key::Action);
    assert!(player.screen().says("Well done"), "a hasty key doesn't dismiss the message");
    go_on(&mut player);
    assert_eq!((&player.state()["level"], &player.state()["phase"]), (&2.into(), &"serve".into()));

    player.input(Input::Blur);
    let later = player.another_tab("").game;
    assert_eq!(
        (
            later.session.records().furthest_open_level_number(),
            later.session.records().best(&later.session.run().setup)
        ),
        (2, player.game.session.run().score)
    );
}

#[test]
fn the_last_level_ends_in_congratulations() {
    let mut player = player(&format!("level={}", Breakout::new(1).session.runs().built_in().campaign.levels.len()));
    clear_level(&mut player);
    assert!(player.screen().says("Congratulations"));
}

#[test]
fn losing_every_ball_ends_the_game_and_it_can_be_played_again() {
    let mut player = player("");
    for lives in [2, 1, 0] {
        lose_ball(&mut player);
        assert_eq!(player.state()["lives"], lives);
    }
    assert!(player.screen().says("Game over"));
    assert!(player.view("panel")["challenge"].is_null(), "no score, no challenge");
    go_on(&mut player);
    assert_eq!((player.game.session.run().phase, player.game.session.run().lives), (Phase::Playing, 3));
}

#[test]
fn lives_and_points_that_are_caught_go_with_the_run_to_the_next_level() {
    let mut player = player("");
    let field = &mut player.game.session.run_mut().field;
    for _ in 0..8 {
        field.catch(Bonus::Life);
    }
    field.catch(Bonus::Points(500));
    player.wait(STEP_MS);
    player.command(r#""skip""#);
    assert_eq!(["level", "lives", "score"].map(|name| player.state()[name].clone()), [2, 9, 500]);
}

#[test]
fn a_level_with_nothing_to_break_waits_and_any_level_can_be_skipped_or_restarted() {
    let mut player = player("");
    player.open(&[level_text(&["E#"], &[]), level_text(&["dd"], &[]), level_text(&["d"], &[])].concat()).unwrap();
    player.wait(60_000);
    assert!(player.screen().says("Nothing to break"));
    go_on(&mut player);
    player.game.session.run_mut().field.break_brick(ivec2(0, 0));
    player.wait(STEP_MS);
    assert_eq!(player.state()["score"], 100);
    player.command(r#""restart""#);
    assert_eq!(
        (
            player.game.session.run().level_index,
            player.game.session.run().score,
            player.game.session.run().field.bricks.breakable_count()
        ),
        (1, 0, 2)
    );
    player.command(r#""skip""#);
    assert_eq!(player.game.session.run().level_index, 2);
    assert!(player.open("Level:\n").is_err());
    assert_eq!(player.game.session.run().level_index, 2);
}

#[test]
fn the_key_or_click_that_resumes_does_nothing_else() {
    let mut player = player("");
    player.press(Key::Letter('p'));
    player.click(vec2(10.0, 10.0));
    player.press(Key::Escape);
    player.press(Key::Action);
    player.wait(100);
    assert_eq!((&player.state()["phase"], &player.state()["paddle"]["x"]), (&"serve".into(), &320.0.into()));
    player.press(Key::Action);
    player.input(Input::Blur);
    let paused = player.state();
    player.wait(9000);
    assert_eq!((player.state(), player.screen().says("Paused")), (paused, true));
}

#[test]
fn an_arrow_that_resumes_steers_and_shift_does_not_resume() {
    let mut player = player("");
    player.press(Key::Letter('p'));
    player.press(Key::Shift);
    assert_eq!(player.state()["phase"], "paused");
    player.input(Input::KeyDown(Key::Left));
    player.wait(200);
    assert!(player.game.session.run().field.paddle.center.x < 250.0);
}

#[test]
fn a_bonus_caught_twice_adds_its_time_in_an_opened_set_and_not_in_the_campaign() {
    let seconds_after_two = |player: &mut Player<Breakout>| {
        let field = &mut player.game.session.run_mut().field;
        for bonus in [Bonus::Sticky, Bonus::Frozen].repeat(2) {
            field.catch(bonus);
        }
        field.active_bonuses.all().iter().map(|active| active.left_ms / 1000).collect::<Vec<_>>()
    };
    let mut player = player("");
    assert_eq!(seconds_after_two(&mut player), [20, 1]);
    player.open(&level_text(&["d"], &[])).unwrap();
    assert_eq!(seconds_after_two(&mut player), [40, 1]);
}

#[test]
fn golden_seed_7() {
    let mut player = player("seed=7&level=3");
    player.press(Key::Action);
    player.wait(1300);
    let state = player.state();
    assert_eq!(
        format!("{} {}", state["score"], state["balls"]),
        r#"100 [{"x":218.147868327145,"y":324.21236471474344}]"#
    );
}

fn timed_input() -> impl Strategy<Value = (u32, Input)> {
    let key = prop::sample::select(vec![Key::Left, Key::Right, Key::Action]);
    let input = prop_oneof![
        key.clone().prop_map(Input::KeyDown),
        key.prop_map(Input::KeyUp),
        (0.0..800.0).prop_map(|x| Input::Move(Point(x, 0.0))),
    ];
    (0..8000u32, input)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_same_timed_inputs_play_the_same_game_at_any_frame_rate(mut inputs in prop::collection::vec(timed_input(), 40)) {
        inputs.sort_by_key(|(at_ms, _)| *at_ms);
        let [slow, usual, fast] = [30, 60, 144].map(|hz| {
            let mut player = player("seed=5&level=6");
            let mut clock = FrameClock::default();
            let mut inputs = inputs.iter().peekable();
            for now in (0..=8 * hz).map(|frame| f64::from(frame) * 1000.0 / f64::from(hz)) {
                while let Some(&(at_ms, input)) = inputs.next_if(|(at_ms, _)| f64::from(*at_ms) <= now) {
                    player.wait(clock.elapsed(at_ms.into()));
                    player.input(input);
                }
                player.wait(clock.elapsed(now));
            }
            player.state()
        });
        prop_assert_eq!(&slow, &usual);
        prop_assert_eq!(&fast, &usual);
    }
}
