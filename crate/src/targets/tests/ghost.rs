//! Racing a best or a friend, and watching a round again.

use serde_json::json;

use super::drills::{LANDSCAPE, point_at, start_drill, targets};
use super::*;
use crate::targets::session::ENDING_MS;

/// Ten hits in the first five seconds, and then none.
fn start_fast(player: &mut Player<Targets>) {
    for _ in 0..10 {
        player.wait(490);
        player.click(targets(player)[0]);
    }
    player.wait(30_000);
    player.wait(ENDING_MS as u32);
}

fn after_five_idle_seconds(mut player: Player<Targets>) -> Player<Targets> {
    player.press(Key::Action);
    player.wait(5000);
    player
}

#[test]
fn the_ghost_keeps_the_pace_of_the_best_round_through_a_reload_and_a_worse_round() {
    let mut player = start_drill("mode=flick", LANDSCAPE);
    assert!(!player.screen().says("on your best"));
    start_fast(&mut player);
    player.press(Key::Action);
    player.wait(30_000);
    assert!(after_five_idle_seconds(player.reload("mode=flick")).screen().says("−10 on your best"));
}

#[test]
fn a_challenge_carries_its_pace_and_one_without_is_raced_evenly() {
    let mut player = start_drill("mode=flick", LANDSCAPE);
    start_fast(&mut player);
    let link = player.view("panel")["results"]["challenge_query"].as_str().unwrap().to_string();
    assert!(link.contains("beat=10&pace=2.4.6.8.10.10."), "{link}");
    assert!(after_five_idle_seconds(at_start(&link)).screen().says("−10 on your friend"));
    assert!(after_five_idle_seconds(at_start("mode=flick&seed=7&beat=60")).screen().says("−10 on your friend"));
    assert!(at_start("").enter("mode=flick&beat=3&pace=1.x").unwrap_err().message.contains("pace"));
}

#[test]
fn an_arena_shows_the_lead_beside_its_field() {
    let mut player = start_arena("seed=7&beat=3&pace=2.3");
    player.wait(1000);
    hit_placed_target(&mut player);
    assert_eq!(player.view("readouts")["lead"], "−1");
}

#[test]
fn a_replay_after_a_reload_has_the_rounds_scores_and_changes_nothing() {
    for mode in ["flick", "track"] {
        let mut player = start_drill(&format!("mode={mode}&speed=200"), LANDSCAPE);
        let mut scores = Vec::new();
        for frame in 1..=600 {
            let at = targets(&player)[0] + vec2(f64::from(frame % 70), 0.0);
            point_at(&mut player, at);
            if frame % 10 == 5 {
                player.click(at);
            }
            player.wait(50);
            scores.push(player.view("readouts")["score"].clone());
        }
        let mut later = player.reload(&format!("mode={mode}&speed=200"));
        let stored = later.stored_text();
        later.command(r#""watch""#);
        for score in &scores[..599] {
            later.wait(50);
            assert_eq!(&later.view("readouts")["score"], score);
        }
        later.click(Vec2::ZERO);
        later.wait(100);
        later.click(Vec2::ZERO);
        assert_eq!(json!([later.view("panel")["is_replaying"], later.state()["phase"]]), json!([false, "start"]));
        assert_eq!(later.stored_text(), stored);
    }
}
