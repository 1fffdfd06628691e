//! The rules of the arena, and the helpers that all of Targets' tests share.

mod daily;
mod drills;
mod figures;
mod files;
mod ghost;
mod panel;
mod scripted;
mod session;
mod training;

use proptest::prelude::*;

use super::rules::arena::{Arena, TARGET_SIZES};
use super::rules::mode::{Mode, Settings, Setup, VIEW_SIZE};
use super::rules::records::Category;
use super::rules::round::Round;
use super::session::Phase;
use super::view::controls::{REPEAT_DELAY_MS, REPEAT_EVERY_MS};
use super::view::draw::arena::{START_TARGET_RADIUS, start_target_center};
use super::view::draw::art::RED;
use super::*;
use crate::engine::testing::{Player, Storage, seeded};

const ARENA_MODES: [Mode; 3] = [Mode::Classic, Mode::Moving, Mode::Precision];
const P: Key = Key::Letter('p');
const S: Key = Key::Letter('s');

fn at_start(query: &str) -> Player<Targets> {
    Player::new(Targets::new(1), query)
}

fn start_arena(query: &str) -> Player<Targets> {
    let mut player = at_start(query);
    player.press(P);
    player
}

fn press_all(player: &mut Player<Targets>, keys: &[Key]) {
    for &key in keys {
        player.press(key);
    }
}

fn is_playing(player: &Player<Targets>) -> bool {
    player.game.session.phase() == Phase::Playing
}

fn arena(player: &mut Player<Targets>) -> &mut Arena {
    let Round::Arena(arena) = player.game.session.round_mut() else { panic!("this is a drill") };
    arena
}

fn new_arena(mode: Mode, seed: u64) -> Arena {
    let Settings::Arena(settings) = Setup::standard(mode).settings() else { panic!("this is a drill") };
    Arena::new(settings, seed)
}

/// Puts a target in the middle of the view and hits it.
fn hit_placed_target(player: &mut Player<Targets>) {
    let middle = arena(player).view_corner + VIEW_SIZE / 2.0;
    arena(player).place(middle, 25.0);
    player.click(VIEW_SIZE / 2.0);
}

#[test]
fn start_shows_the_name_the_key_and_one_target_of_five_rings() {
    let recording = at_start("").screen();
    assert!(recording.says("Targets") && recording.says("Press P"));
    let rings = recording.circles;
    let center = start_target_center(0);
    let expected = [(50.0, RED), (40.0, Color::WHITE), (30.0, RED), (20.0, Color::WHITE), (10.0, RED)];
    assert_eq!(rings, expected.map(|(radius, color)| (center, radius, color)));
}

#[test]
fn only_p_leaves_start_and_only_s_leaves_over() {
    let mut player = at_start("");
    for (phase, right_key, wrong_key) in [(Phase::Start, P, S), (Phase::Ending, S, P)] {
        let before = player.state();
        press_all(&mut player, &[wrong_key, Key::Action, Key::Left, Key::Escape]);
        player.click(start_target_center(0));
        assert_eq!((player.game.session.phase(), player.state()), (phase, before));
        player.press(right_key);
        player.wait(20_000);
    }
    assert_eq!(player.game.session.phase(), Phase::Start);
}

#[test]
fn the_view_starts_centred_and_steps_a_tenth_up_to_one_step_past_the_edge() {
    let mut player = start_arena("");
    assert_eq!(
        (arena(&mut player).settings.size, arena(&mut player).view_corner),
        (vec2(1600.0, 1200.0), vec2(400.0, 300.0))
    );
    press_all(&mut player, &[Key::Right, Key::Up]);
    assert_eq!(arena(&mut player).view_corner, vec2(480.0, 240.0));
    for (keys, end) in [([Key::Left, Key::Up], vec2(-80.0, -60.0)), ([Key::Right, Key::Down], vec2(880.0, 660.0))] {
        press_all(&mut player, &keys.repeat(20));
        assert_eq!(arena(&mut player).view_corner, end);
        let wall = Rect::new(0.0, 0.0, 1600.0, 1200.0).grown(44.0);
        assert!(player.screen().rects.contains(&(wall, Color::BLACK)));
    }
}

#[test]
fn a_held_arrow_repeats_until_released() {
    let mut player = start_arena("");
    player.input(Input::KeyDown(Key::Right));
    player.wait(REPEAT_DELAY_MS + REPEAT_EVERY_MS);
    player.input(Input::KeyUp(Key::Right));
    player.wait(1000);
    assert_eq!(arena(&mut player).view_corner.x, 400.0 + 3.0 * 80.0);
}

#[test]
fn a_click_takes_only_the_newest_target_and_only_inside_its_circle() {
    let mut player = start_arena("");
    arena(&mut player).place(vec2(500.0, 400.0), 25.0);
    arena(&mut player).place(vec2(505.0, 400.0), 15.0);
    player.click(vec2(80.0, 80.0));
    assert_eq!((arena(&mut player).score, arena(&mut player).targets.len()), (0, 2));
    player.click(vec2(100.0, 100.0));
    assert_eq!(arena(&mut player).score, 1);
    assert_eq!(player.state()["targets"], serde_json::json!([{"x": 500.0, "y": 400.0, "radius": 25.0}]));
}

#[test]
fn every_fifth_hit_adds_a_second_and_zero_ends_the_game() {
    let mut player = start_arena("");
    for hits in 1..=10 {
        hit_placed_target(&mut player);
        assert_eq!(arena(&mut player).time_left_ms(), 20_000 + hits / 5 * 1000);
    }
    assert!(player.screen().says("+1 s"));
    player.wait(21_999);
    assert_eq!(player.game.session.phase(), Phase::Playing);
    player.wait(1);
    let recording = player.screen();
    assert_eq!(recording.rects, [(Rect::new(0.0, 0.0, 800.0, 600.0), RED)]);
    assert!(recording.says("Game over") && recording.says("Final score: 10") && recording.says("Press S"));
    assert!(recording.texts.iter().all(|(.., color)| *color == Color::WHITE));
}

#[test]
fn only_a_new_best_is_celebrated() {
    let mut player = at_start("");
    for (hits, is_new_best) in [(2, true), (2, false), (3, true)] {
        player.press(P);
        (0..hits).for_each(|_| hit_placed_target(&mut player));
        player.wait(20_000);
        assert_eq!(player.screen().says("New best"), is_new_best);
        player.press(S);
    }
}

#[test]
fn time_is_rounded_down_at_the_upper_left_and_score_is_at_the_lower_left() {
    let mut player = start_arena("");
    player.wait(1);
    let corner = arena(&mut player).view_corner;
    let texts: Vec<_> = player.screen().texts.into_iter().map(|(text, at, _)| (text, at - corner)).collect();
    assert_eq!(texts, [("Time: 19".into(), vec2(28.0, 42.0)), ("Score: 0".into(), vec2(28.0, 558.0))]);
}

#[test]
fn leaving_pauses_and_the_resuming_click_or_key_does_nothing_else() {
    let mut player = start_arena("");
    player.input(Input::Blur);
    player.press(Key::Shift);
    player.wait(5000);
    assert!(player.screen().says("Paused"));
    hit_placed_target(&mut player);
    player.input(Input::Blur);
    player.input(Input::KeyDown(Key::Left));
    player.wait(400);
    let round = arena(&mut player);
    assert_eq!((round.score, round.shots.len(), round.view_corner.x, round.time_left_ms()), (0, 0, 400.0, 19_600));
}

#[test]
fn a_round_is_summed_up_and_its_link_gives_the_same_round() {
    let mut player = start_arena("mode=moving");
    for hit in [true, false, true, true] {
        if hit {
            hit_placed_target(&mut player)
        } else {
            player.click(Vec2::ZERO)
        }
        player.wait(100);
    }
    player.wait(20_000);
    let results = &player.view("panel")["results"];
    assert_eq!([0, 1, 2].map(|index| &results["figures"][index]["value"]), ["75%", "150 ms", "2"]);
    assert!(results["remarks"][0].as_str().unwrap().contains("medium 3 of"));

    let mut friend = Player::new(Targets::new(99), results["challenge_query"].as_str().unwrap());
    assert_eq!(friend.view("panel")["goal"]["score"], "3");
    friend.press(P);
    friend.wait(20_000);
    let centers =
        |player: &mut Player<Targets>| arena(player).targets.iter().map(|target| target.center).collect::<Vec<_>>();
    assert_eq!(centers(&mut friend), centers(&mut player));
}

#[test]
fn two_tabs_keep_all_of_each_others_rounds_in_the_order_of_play() {
    let first = at_start("");
    let mut tabs = [first.another_tab(""), first];
    let scores: Vec<u32> = (0..250).map(|round| round % 7).collect();
    for (round, &hits) in scores.iter().enumerate() {
        let tab = &mut tabs[usize::from(round % 6 == 0)];
        tab.press(P);
        (0..hits).for_each(|_| hit_placed_target(tab));
        tab.wait(30_000);
        tab.press(S);
    }
    let classic = Category { setup: Setup::standard(Mode::Classic), device: Device::Mouse };
    tabs[0].catch_up();
    for tab in [&tabs[0], &tabs[1].another_tab("")] {
        assert_eq!(tab.game.session.records().scores(classic), scores);
    }
}

#[test]
fn golden_seed_7() {
    let first_three = |mode: &str| {
        let mut player = start_arena(&format!("seed=7&mode={mode}"));
        player.wait(1500);
        let targets = arena(&mut player).targets.iter();
        targets
            .map(|target| format!("{:.2} {:.2} {:.1}", target.center.x, target.center.y, target.radius))
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(
        ["classic", "moving", "precision"].map(first_three),
        [
            "1270.00 68.00 5.0, 314.00 95.00 5.0, 438.00 605.00 25.0",
            "1219.18 177.45 15.0, 284.52 61.97 15.0, 442.00 605.00 35.0",
            "615.00 64.00 21.0, 177.00 76.00 28.5, 241.00 302.00 60.0"
        ]
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_start_target_never_leaves_the_screen(idle_ms in 0..u64::from(u32::MAX)) {
        let inside = Rect::at(Vec2::ZERO, VIEW_SIZE).grown(-START_TARGET_RADIUS);
        prop_assert!(inside.contains(start_target_center(idle_ms)));
        prop_assert_ne!(start_target_center(idle_ms), start_target_center(idle_ms + 1000));
    }

    #[test]
    fn classic_adds_a_still_target_of_a_known_size_every_half_second(seed: u64) {
        let mut round = new_arena(Mode::Classic, seed);
        round.advance(499);
        prop_assert!(round.targets.is_empty());
        round.advance(1);
        let first = round.targets[0].center;
        round.advance(19_000);
        prop_assert_eq!((round.targets.len(), round.targets[0].center), (39, first));
        prop_assert!(round.targets.iter().all(|target| [5.0, 15.0, 25.0].contains(&target.radius)));
        prop_assert!(TARGET_SIZES.into_iter().all(|size| round.spawned(size) > 0));
    }

    #[test]
    fn targets_stay_in_the_arena_and_move_alike_at_any_frame_rate(seed: u64, mode in 0..ARENA_MODES.len(), frame_ms in 1..200u32) {
        let mut framed = new_arena(ARENA_MODES[mode], seed);
        let mut whole = new_arena(ARENA_MODES[mode], seed);
        while framed.time_left_ms() > 0 {
            framed.advance(frame_ms);
            let arena = Rect::at(Vec2::ZERO, framed.settings.size);
            prop_assert!(framed.targets.iter().all(|target| arena.grown(-target.radius).contains(target.center)));
        }
        whole.advance(20_000);
        let circles = |round: &Arena| round.targets.iter().map(|target| (target.center, target.radius)).collect::<Vec<_>>();
        prop_assert_eq!(circles(&framed), circles(&whole));
    }
}
