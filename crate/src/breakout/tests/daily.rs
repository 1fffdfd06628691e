//! The Daily's run.

use serde_json::json;

use super::human::{Human, SKILLS, built_in};
use super::*;
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::upgrades::Unlocked;
use crate::breakout::session::runs::CHOICE_GUARD_MS;
use crate::engine::daily::day::Day;
use crate::engine::daily::twists::breakout::BREAKOUT;
use crate::engine::testing::DAILY_SEED;
use std::collections::BTreeSet;

fn link() -> String {
    format!("mode=run&seed={DAILY_SEED}")
}

/// Clears the level, and returns its title and its offers.
fn win_level(player: &mut Player<Breakout>) -> Value {
    clear_level(player);
    player.wait(CHOICE_GUARD_MS);
    let seen = json!([player.game.session.run().current_level().title, player.state()["offers"]]);
    player.command(r#"{"choose":0}"#);
    seen
}

#[test]
fn golden_day() {
    let mut player = player(&link());
    let seen: Vec<_> = (0..3).map(|_| win_level(&mut player)).collect();
    assert_eq!(
        json!(seen),
        json!([
            ["Key", ["feather", "thunder", "greed"]],
            ["Ghost", ["shells", "juggler", "powder"]],
            ["Flying saucer", []]
        ])
    );
    assert_eq!(player.state()["phase"], "won");
    let report = player.report();
    assert_eq!(
        json!([report["status"], report["score"], report["stars"]]),
        json!(["over", player.state()["score"], 3])
    );
}

#[test]
fn a_later_try_opens_with_the_first_ones_result_for_a_daily_that_has_missed_it() {
    let mut tab = player(&link());
    win_level(&mut tab);
    lose_game(&mut tab);
    let result = tab.report();
    tab.command(r#""retry""#);
    add_score(&mut tab, 100);
    let later = tab.reload(&link());
    assert_eq!(later.report()["is_first_try"], false);
    let [late] = &later.effects("late_daily_result")[..] else { panic!("there is not one late result") };
    for field in ["is_first_try", "status", "score", "stars"] {
        assert_eq!(late[field], result[field]);
    }
}

#[test]
fn of_two_tries_that_are_under_way_the_daily_takes_the_longer_as_the_stored_runs_do() {
    let [quick, long] = [(1200, 100), (400, 1200)].map(|(points, played_ms)| {
        let mut device = player(&link());
        device.press(Key::Action);
        add_score(&mut device, points);
        (0..played_ms / 100).for_each(|_| device.wait(100));
        device.report()["progress"].as_u64()
    });
    assert!(long > quick);
}

#[test]
fn after_a_reload_or_another_run_its_link_goes_on_with_it() {
    let mut tab = player(&link());
    assert_eq!(tab.report()["status"], "fresh");
    win_level(&mut tab);
    let report = tab.report();
    assert_eq!(report["stars"], 1);
    let mut tab = tab.reload(&link());
    assert_eq!(tab.report(), report);
    enter(&mut tab, "mode=run");
    assert_eq!(
        (tab.view("panel")["generated"]["progress"].as_str(), tab.game.session.run().daily_report()),
        (Some("1/8"), None)
    );
    assert_eq!(tab.reload(&link()).report(), report);
}

#[test]
fn going_back_to_it_from_the_menu_brings_its_link() {
    let mut tab = player(&link());
    win_level(&mut tab);
    tab.command(r#""new_run""#);
    assert!(tab.report().is_null());
    tab.command(r#"{"go_back":0}"#);
    assert_eq!(tab.effects("set_link"), ["mode=run".into(), link() + "&feats=0"]);
    assert_eq!(tab.report()["stars"], 1);
}

#[test]
fn a_tap_on_its_result_starts_nothing_and_trying_again_is_the_same_run() {
    let mut tab = player(&link());
    lose_game(&mut tab);
    tab.wait(CHOICE_GUARD_MS);
    tab.press(Key::Action);
    assert_eq!(tab.report()["status"], "over");
    tab.command(r#""retry""#);
    assert_eq!(
        tab.report(),
        json!({"seed": DAILY_SEED, "is_first_try": false, "has_twist": true, "status": "fresh", "progress": 0, "score": 0, "stars": 0})
    );
}

#[test]
fn nothing_begins_a_first_try_again_even_before_its_first_brick_and_after_its_end_its_link_shows_the_result() {
    let mut tab = player(&link());
    lose_ball(&mut tab);
    let lives = tab.state()["lives"].clone();
    tab.command(r#""retry""#);
    tab.command(r#""new_run""#);
    let mut tab = tab.reload(&link());
    assert_eq!((&tab.state()["lives"], &tab.report()["is_first_try"]), (&lives, &json!(true)));

    add_score(&mut tab, 300);
    lose_game(&mut tab);
    let report = tab.report();
    enter(&mut tab, "mode=run");
    enter(&mut tab, &link());
    assert_eq!((tab.report(), tab.another_tab(&link()).report()), (report.clone(), report));
}

#[test]
fn of_two_devices_that_have_ended_a_first_try_its_link_shows_the_earlier_ones_result() {
    let [earlier, mut later] = [(300, 0), (700, 60_000)].map(|(points, delay_ms)| {
        let mut device = player(&link());
        device.storage.date_after(delay_ms);
        add_score(&mut device, points);
        lose_game(&mut device);
        device
    });
    later.storage.put(earlier.storage.rows().settled);
    later.catch_up();
    enter(&mut later, &link());
    assert_eq!(later.report(), earlier.report());
}

#[test]
fn a_friends_link_joins_the_try_that_is_under_way_and_one_with_feats_is_no_daily() {
    let mut tab = player(&link());
    win_level(&mut tab);
    let report = tab.report();
    for query in [link() + "&beat=900000", link()] {
        enter(&mut tab, &query);
        assert_eq!((&tab.report(), &tab.view("panel")["brief_verdict"]), (&report, &json!("To beat 900,000")));
    }
    assert!(player(&(link() + "&feats=1")).effects("daily").is_empty());
}

#[test]
fn every_twist_can_be_played_and_changes_the_run() {
    let dates = (0..21).map(|offset| Day::new(2027, 1, 4).unwrap().plus(offset).unwrap());
    let mut names = BTreeSet::new();
    for day in dates {
        let outcome = |options| {
            let mut run = Run::new(built_in().generated(day.seed(), options));
            Human::new(SKILLS[1], 1).play_level(&mut run, &mut |_| {});
            (run.score, run.lives, run.field.now_ms)
        };
        // With a feat, a date's seed has the same levels but no twist.
        let plain = RunOptions { unlocked: Unlocked::from_bits(1).unwrap(), ..RunOptions::default() };
        assert_ne!(outcome(RunOptions::default()), outcome(plain), "{day}");
        names.insert(BREAKOUT.on(day).name);
    }
    assert_eq!(names.len(), BREAKOUT.all().count());
}

#[test]
fn a_first_try_from_before_the_twists_goes_on_without_one_and_keeps_a_star_for_each_level() {
    let mut tab = player(&link());
    win_level(&mut tab);
    win_level(&mut tab);
    let mut older = Storage::with_text(&tab.stored_text().replace(r#""rules_version":2"#, r#""rules_version":1"#))
        .open_tab::<Breakout>(&link());
    let seen = |tab: &Player<Breakout>| {
        json!([tab.report()["has_twist"], tab.report()["stars"], tab.game.session.run().field.handling.paddle_width])
    };
    assert_eq!(
        [seen(&tab)[0].clone(), seen(&older)[0].clone(), seen(&older)[1].clone()],
        [json!(true), json!(false), json!(2)]
    );
    assert!(seen(&older)[2].as_f64() > seen(&tab)[2].as_f64());
    lose_game(&mut older);
    older.command(r#""retry""#);
    assert_eq!(seen(&older)[0], true);
}
