//! The Daily's round.

use serde_json::json;

use super::drills::{LANDSCAPE, point_at, start_drill, targets};
use super::session::follow_link;
use super::*;
use crate::engine::collection::item::read_items;
use crate::engine::daily::RoundReport;
use crate::targets::rules::daily::first_try_id;
use crate::targets::session::storage::records_in;

/// The seed of 2 March 2026, whose twist is the standard Flick.
pub(super) const DAILY_SEED: u64 = 1_020_260_302;

fn link() -> String {
    format!("mode=flick&seed={DAILY_SEED}")
}

fn hit(player: &mut Player<Targets>, count: u32) {
    for _ in 0..count {
        player.wait(400);
        player.click(targets(player)[0]);
    }
}

#[test]
fn the_dailys_round_reports_from_its_start_to_its_end_and_no_other_round_does() {
    let mut player = start_drill(&link(), LANDSCAPE);
    assert_eq!(player.report()["status"], "fresh");
    hit(&mut player, 35);
    assert_eq!((&player.report()["status"], &player.report()["progress"]), (&json!("under_way"), &json!(14_000 + 35)));
    player.wait(30_000);
    assert_eq!(
        player.report(),
        json!({"seed": DAILY_SEED, "is_first_try": true, "has_twist": true, "status": "over", "progress": 30_035, "score": 35, "stars": 1})
    );
    player.command(r#"{"mode":"track"}"#);
    assert!(player.report().is_null());
    for query in [link() + "&size=160", "mode=flick&seed=20260308".into()] {
        assert!(start_drill(&query, LANDSCAPE).effects("daily").is_empty(), "{query}");
    }
}

#[test]
fn the_dailys_round_cannot_be_restarted_and_its_link_continues_it_after_a_reload() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 3);
    player.command(r#""restart""#);
    player.input(Input::Blur);
    let mut reloaded = player.another_tab("");
    follow_link(&mut reloaded, &link());
    let state = reloaded.state();
    assert_eq!(json!([state["score"], state["paused"], state["time_left_ms"]]), json!([3, true, 28_800]));
    assert_eq!(reloaded.report()["progress"], 1000 + 3);
}

#[test]
fn a_try_goes_on_through_a_score_of_zero_and_through_a_friends_link() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 1);
    player.click(Vec2::ZERO);
    let report = player.report();
    assert_eq!((&report["status"], &report["score"]), (&json!("under_way"), &json!(0)));
    for query in [link() + "&beat=40", link()] {
        follow_link(&mut player, &query);
        assert_eq!((&player.report(), &player.view("panel")["goal"]["score"]), (&report, &json!("40")));
    }
}

#[test]
fn no_way_into_the_round_begins_it_again_until_its_first_try_has_ended() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 2);
    player.wait(500);
    // Nothing has paused the round, as when its tab is killed.
    let by_link = player.another_tab(&link());
    let mut by_mode = player.another_tab(&format!("seed={DAILY_SEED}"));
    by_mode.command(r#"{"mode":"flick"}"#);
    for mut tab in [by_link, by_mode] {
        tab.command(r#""restart""#);
        assert_eq!((tab.report(), &tab.state()["time_left_ms"]), (player.report(), &player.state()["time_left_ms"]));
    }
    player.wait(30_000);
    let report = player.reload(&link()).report();
    assert_eq!((&report["status"], &report["is_first_try"]), (&json!("fresh"), &json!(false)));
}

#[test]
fn a_first_try_that_two_devices_have_each_finished_gives_two_records() {
    let [phone, mut laptop] = [2, 5].map(|hits| {
        let mut device = start_drill(&link(), LANDSCAPE);
        hit(&mut device, hits);
        device.wait(30_000);
        device
    });
    laptop.storage.put(phone.storage.rows().settled);
    laptop.catch_up();
    assert_eq!(laptop.game.session.records().scores(laptop.game.session.category()), [2, 5]);
}

#[test]
fn a_round_that_an_earlier_release_has_finished_too_gives_two_records() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 2);
    player.wait(30_000);
    let round = json!({"id": first_try_id(DAILY_SEED), "mode": "flick", "score": 5, "device": "mouse"});
    let earlier = json!({"format": "quad-targets", "version": 2, "data": {"rounds": [round]}});
    let mut collection = player.storage.collection::<Stored>();
    collection.restore(read_items(&earlier.to_string()).unwrap().remove(0), false);
    assert_eq!(records_in(&collection).scores(player.game.session.category()), [5, 2]);
}

#[test]
fn a_later_try_opens_with_the_first_ones_result_for_a_daily_that_has_missed_it() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 2);
    player.wait(30_000);
    assert!(player.effects("late_daily_result").is_empty());
    let result = RoundReport { progress: 0, ..serde_json::from_value(player.report()).unwrap() };
    let mut later = player.reload(&link());
    later.wait(1000);
    assert_eq!(later.effects("late_daily_result"), [json!(result)]);
}

#[test]
fn a_first_try_that_has_ended_elsewhere_is_reported_as_the_tab_gives_it_up() {
    let mut paused = start_drill(&link(), LANDSCAPE);
    hit(&mut paused, 2);
    paused.input(Input::Blur);
    let mut other = paused.another_tab(&link());
    other.command(r#""resume""#);
    other.wait(31_000);
    paused.catch_up();
    assert_eq!(paused.effects("late_daily_result")[0]["status"], "over");
}

#[test]
fn of_two_tries_that_are_under_way_the_daily_takes_the_one_that_goes_on() {
    let [quick, mut long] = [(9, 0), (1, 8000)].map(|(hits, idle_ms)| {
        let mut device = start_drill(&link(), LANDSCAPE);
        hit(&mut device, hits);
        device.wait(idle_ms);
        device.input(Input::Blur);
        device
    });
    long.storage.put(quick.storage.rows().settled);
    long.catch_up();
    assert_eq!(long.report()["score"], 1);
    assert!(long.report()["progress"].as_u64() > quick.report()["progress"].as_u64());
}

#[test]
fn golden_day() {
    let mut player = start_drill(&link(), LANDSCAPE);
    hit(&mut player, 10);
    let places: Vec<_> = targets(&player).iter().map(|at| at.round().as_ivec2().to_array()).collect();
    assert_eq!(places, [[421, 343], [171, 415], [639, 386]]);
}

#[test]
fn a_day_of_track_reports_its_time_and_goes_on_after_a_reload() {
    let link = "mode=track&size=120&count=1&speed=200&seconds=30&seed=1020260303";
    let mut player = start_drill(link, LANDSCAPE);
    for _ in 0..300 {
        let at = targets(&player)[0];
        point_at(&mut player, at);
        player.wait(50);
    }
    let mut later = player.another_tab(link);
    later.command(r#""resume""#);
    later.wait(15_000);
    let report = later.report();
    assert_eq!(json!([report["is_first_try"], report["score"], report["stars"]]), json!([true, 15_000, 1]));
}

#[test]
fn a_first_try_from_before_the_twists_goes_on_as_it_began_by_the_days_new_link_or_its_old_one() {
    let play = json!({
        "ticket": {"id": 5, "seed": 1_020_260_303, "score_to_beat": null, "device": "mouse"},
        "mode": "flick", "custom": null, "elapsed_ms": 9000, "view_x": 0, "view_y": 0, "shots": [],
    });
    let earlier = json!({"format": "quad-targets", "version": 2, "data": {"rounds": [], "unfinished": [play]}});
    for link in ["mode=track&size=120&count=1&speed=200&seconds=30&seed=1020260303", "mode=flick&seed=1020260303"] {
        let player = Storage::with_text(&earlier.to_string()).open_tab::<Targets>(link);
        let seen = json!([player.state()["mode"], player.state()["time_left_ms"], player.report()["has_twist"]]);
        assert_eq!(seen, json!(["flick", 21_000, false]));
    }
}
