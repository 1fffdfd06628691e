//! Generated runs, from the first serve to the result.

use std::collections::BTreeSet;

use serde_json::json;

use super::human::built_in;
use super::*;
use crate::breakout::rules::levels::reachability::walled_in;
use crate::breakout::rules::physics::ball::Ball;
use crate::breakout::rules::physics::dimensions::UPRIGHT;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::build::Build;
use crate::breakout::rules::runs::generated::{Generator, RunOptions};
use crate::breakout::rules::runs::run::Event;
use crate::breakout::rules::runs::upgrades::UPGRADES;
use crate::breakout::session::runs::CHOICE_GUARD_MS;

const RUN: &str = "mode=run&seed=7";

pub(super) fn clear_and_wait(player: &mut Player<Breakout>) {
    clear_level(player);
    player.wait(CHOICE_GUARD_MS);
}

/// Clears every level, and takes the offer at that index. Returns each level's title and offers.
pub(super) fn win(player: &mut Player<Breakout>, index: usize) -> Vec<Value> {
    let level = |_| {
        clear_and_wait(player);
        let seen = json!([player.game.session.run().current_level().title, player.state()["offers"]]);
        player.command(&format!(r#"{{"choose":{index}}}"#));
        seen
    };
    (0..8).map(level).collect()
}

#[test]
fn every_pool_level_fits_the_field_can_be_cleared_and_is_picked_by_some_seed() {
    let all = level_pool::read().0.concat();
    let built_in = built_in();
    let titles: BTreeSet<_> = all.iter().map(|level| level.title.clone()).collect();
    assert!(all.len() >= 40 && titles.len() == all.len());
    for level in &all {
        let allowed = Rect { max: vec2(UPRIGHT.inside.max.x - 20.0, 380.0), ..UPRIGHT.inside };
        assert!(level.bricks().all(|(at, _)| allowed.contains(UPRIGHT.body_at(at).rect().max)), "{}", level.title);
        assert!(level.breakable_count() >= 20 && walled_in(level).is_empty(), "{}", level.title);
    }
    let generated =
        |seed| built_in.generated(seed, RunOptions::default()).levels.iter().map(|level| level.title.clone()).collect();
    let runs: Vec<BTreeSet<_>> = (0..100).map(generated).collect();
    assert!(runs.iter().all(|run| run.len() == 8));
    assert_eq!(runs.into_iter().flatten().collect::<BTreeSet<_>>(), titles);
}

#[test]
fn something_good_falls_within_a_second_of_the_first_serve() {
    for seed in 0..30 {
        let mut player = player(&format!("mode=run&seed={seed}"));
        player.wait(20_000);
        assert!(player.game.session.run().field.drops.is_empty());
        player.press(Key::Action);
        player.wait(1000);
        assert!(player.game.session.run().field.drops.iter().any(|drop| drop.bonus.is_good()), "{seed}");
    }
}

#[test]
fn an_upgrade_must_be_chosen_and_not_by_a_hasty_key() {
    let mut player = player(RUN);
    assert_eq!(
        ["mode", "upgrades", "offers"].map(|name| player.state()[name].clone()),
        [json!("run"), json!([]), json!([])]
    );
    clear_level(&mut player);
    let offers = player.state()["offers"].clone();
    player.press(Key::Letter('1'));
    assert_eq!(player.view("phase"), "between");
    player.wait(CHOICE_GUARD_MS);
    player.press(Key::Action);
    player.click(vec2(100.0, 100.0));
    for command in [r#"{"choose":3}"#, r#""skip""#, r#""restart""#, r#"{"level":1}"#] {
        player.command(command);
    }
    assert_eq!((player.view("phase"), &player.state()["offers"]), (json!("outcome"), &offers));
    player.press(Key::Letter('3'));
    player.press(Key::Letter('3'));
    assert_eq!((&player.state()["upgrades"], &player.state()["level"]), (&json!([offers[2]]), &json!(2)));
}

#[test]
fn a_challenge_gives_the_same_levels_and_offers_whatever_either_has_unlocked() {
    let mut sender = player("mode=run");
    win(&mut sender, 0);
    sender.command(r#""new_run""#);
    let seen = win(&mut sender, 0);
    let link = sender.view("panel")["challenge"].as_str().unwrap().to_string();
    assert!(!link.contains("feats=0"), "{link}");
    let mut friend = Player::new(Breakout::new(99), &link);
    assert_eq!(win(&mut friend, 0), seen);
    assert!(!friend.view("panel")["verdict"].as_str().unwrap().contains("Beat it"));
}

#[test]
fn golden_run_of_seed_7() {
    let seen = win(&mut player(RUN), 0);
    assert_eq!(
        json!([seen[0], seen[6], seen[7]]).to_string(),
        r#"[["Cherries",["bank","reach","spark"]],["Volcano",["sweet","barrels","hammer"]],["The Fire King",[]]]"#
    );
}

#[test]
fn an_upgrade_is_offered_only_once_its_feat_is_done() {
    let offered = |unlocked| -> BTreeSet<_> {
        (0..40)
            .map(|seed| Generator::new(seed, RunOptions { unlocked, ..RunOptions::default() }))
            .flat_map(|generator| (0..7).flat_map(move |level_index| generator.offers(&Build::default(), level_index)))
            .map(|offer| offer.id)
            .collect()
    };
    let mut player = player(RUN);
    let glass = |player: &Player<Breakout>| player.view("panel")["generated"]["feats"][6].clone();
    assert_eq!(
        glass(&player),
        json!({"upgrade": 6, "progress": "Clear 8 levels: 0 so far", "is_done": false, "is_new": false})
    );
    assert!(offered(player.game.session.records().unlocked()).len() == UPGRADES.len() - 7);
    assert!(win(&mut player, 0)[..7].iter().all(|seen| seen[1].as_array().unwrap().len() == 3));
    assert_eq!((&glass(&player)["progress"], &glass(&player)["is_new"]), (&json!("✓ Clear 8 levels"), &json!(true)));
    let later = player.reload("");
    assert!(offered(later.game.session.records().unlocked()).contains("glass"));
}

#[test]
fn a_reload_resumes_a_run_in_a_level_at_a_choice_and_at_its_result() {
    let mut player = player(RUN);
    let shown = |player: &Player<Breakout>| {
        let state = player.state();
        let panel = player.view("panel");
        let from_state = ["level", "score", "lives", "bricks", "upgrades", "offers"].map(|name| state[name].clone());
        json!([from_state, panel["generated"]["stats"], panel["challenge"], player.game.session.run().stars().count()])
    };
    let steps: [fn(&mut Player<Breakout>); 4] = [
        clear_and_wait,
        |player| player.command(r#"{"choose":1}"#),
        |player| {
            player.press(Key::Action);
            player.wait(1400);
            lose_ball(player);
        },
        lose_game,
    ];
    for step in steps {
        step(&mut player);
        let before = shown(&player);
        player = player.reload("mode=run");
        assert_eq!(shown(&player), before);
    }
    assert_eq!((player.view("phase"), &player.view("best")), (json!("outcome"), &player.state()["score"]));
}

#[test]
fn each_mode_waits_where_it_was_left_and_a_friends_link_leaves_a_way_back() {
    let mut player = player("");
    add_score(&mut player, 300);
    enter(&mut player, "mode=run");
    add_score(&mut player, 500);
    enter(&mut player, "mode=run&seed=9&beat=7000");
    enter(&mut player, "mode=edit");
    let mut later = player.reload("");
    assert_eq!((&later.state()["score"], &suspended_summaries(&later)), (&json!(300), &json!([])));
    assert_eq!(later.game.session.runs().suspended().iter().count(), 1);
    enter(&mut later, "mode=run");
    assert_eq!(later.view("panel")["brief_verdict"], "To beat 7,000");
    later.command(r#"{"go_back":0}"#);
    assert_eq!(later.state()["score"], 500);
}

#[test]
fn a_tab_in_the_campaign_does_not_bring_back_a_run_that_another_has_played_on() {
    let storage = Storage::default();
    let mut runner = storage.open_tab::<Breakout>("mode=run");
    add_score(&mut runner, 200);
    runner.input(Input::Blur);
    let mut other = storage.open_tab::<Breakout>("");
    for tab in [&mut runner, &mut other] {
        add_score(tab, 1000);
        tab.input(Input::Blur);
    }
    let later = storage.open_tab::<Breakout>("mode=run");
    assert_eq!((later.game.session.run().score, later.game.session.runs().suspended().iter().count()), (1200, 0));
}

#[test]
fn stars_are_for_clearing_for_time_and_for_lives() {
    for (query, played_ms, loses, stars) in [("", 1000, false, 3), ("", 600_000, false, 2), (RUN, 36_000, true, 1)] {
        let mut player = player(query);
        player.game.session.run_mut().field.played_ms = played_ms;
        if loses {
            lose_ball(&mut player);
        }
        clear_level(&mut player);
        assert_eq!(player.game.session.run().stars().count(), stars);
        assert!(player.screen().says(&format!("Time {}:{:02}", played_ms / 60_000, played_ms / 1000 % 60)));
    }
}

#[test]
fn overtime_ends_a_level_in_which_no_ball_meets_a_brick() {
    let mut run = Run::new(built_in().generated(1, RunOptions::default()));
    run.begin_level(7);
    run.field.serve();
    while run.phase == Phase::Playing {
        run.field.balls = vec![Ball::new(vec2(200.0, 450.0), Vec2::X)];
        run.advance(100, Steering::Keys(0), &mut |_| {});
    }
    assert!(run.phase == Phase::Won && (70..120).contains(&run.level_seconds()), "{}", run.level_seconds());
    assert!(run.events.iter().any(|event| matches!(event, Event::OnField(field::Event::Lightning(_)))));
}

#[test]
fn two_visitors_second_runs_differ() {
    let [one, other] = [1, 2].map(|seed| {
        let mut player = Player::new(Breakout::new(seed), "mode=run");
        player.command(r#""new_run""#);
        player.game.session.run().setup.seed
    });
    assert_ne!(one, other);
}

#[test]
fn an_armoured_brick_keeps_its_colour_and_loses_armour_at_each_hit() {
    let mut run = Run::new(built_in().generated(1, RunOptions::default()));
    run.begin_level(6);
    let intact = *run.field.bricks.iter().rfind(|brick| brick.kind.variety > 0).unwrap();
    for armour in [2, 1, 0] {
        let brick = run.field.bricks.get(intact.cell).unwrap();
        assert_eq!((brick.armour(), brick.kind.with_hits_left(brick.hits_left)), (armour, intact.kind));
        run.field.hit_brick(intact.cell, 1);
    }
    assert!(run.field.bricks.get(intact.cell).is_none());
}
