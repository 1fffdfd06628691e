//! No run or score is replaced without a way back, across reloads and tabs.

use serde_json::json;

use super::*;
use crate::breakout::rules::runs::setup::RunSetup;
use crate::breakout::session::suspended_runs::SuspendedRuns;

const CHALLENGE: &str = "rules=1&seed=7&level=2&difficulty=easy&beat=9000";

fn progress(player: &Player<Breakout>) -> Value {
    let state = player.state();
    json!([state["level"], state["score"], state["lives"], state["bricks"], player.view("panel")["difficulty"]])
}

/// On hard, in the middle of the second level, with a life lost and every third brick hit.
fn well_under_way() -> Player<Breakout> {
    let mut player = player("");
    player.command(r#"{"difficulty":"hard"}"#);
    clear_level(&mut player);
    go_on(&mut player);
    lose_ball(&mut player);
    let field = &mut player.game.session.run_mut().field;
    let cells: Vec<_> = field.bricks.iter().map(|brick| brick.cell).step_by(3).collect();
    for cell in cells {
        field.hit_brick(cell, 1);
    }
    player.wait(STEP_MS);
    player
}

fn suspended_scores(player: &Player<Breakout>) -> Vec<u32> {
    player.game.session.runs().suspended().iter().map(|(_, run)| run.score).collect()
}

#[test]
fn a_reload_resumes_the_run_with_its_difficulty_bonuses_and_record() {
    let player = well_under_way();
    let bonuses =
        |player: &Player<Breakout>| player.game.session.run().field.bricks.iter().map(|brick| brick.bonus).collect();
    let before: (_, Vec<_>) = (progress(&player), bonuses(&player));
    assert_eq!(player.view("best"), player.state()["score"]);
    let later = Storage::default().reload(player, "");
    assert_eq!((progress(&later), bonuses(&later)), before);
    assert_eq!(later.view("best"), later.state()["score"]);
}

#[test]
fn whatever_replaces_a_run_leaves_its_record_and_a_way_back_that_survives_a_reload() {
    let replacements: [fn(&mut Player<Breakout>); 5] = [
        |player| player.command(r#"{"difficulty":"easy"}"#),
        |player| player.command(r#"{"level":1}"#),
        |player| player.command(r#""restart""#),
        |player| enter(player, CHALLENGE),
        |player| player.open(&level_text(&["d"], &[])).unwrap(),
    ];
    for replace in replacements {
        let mut player = well_under_way();
        let before = progress(&player);
        replace(&mut player);
        assert_ne!(progress(&player), before);
        let mut later = Storage::default().reload(player, "");
        later.command(r#"{"go_back":0}"#);
        assert_eq!((progress(&later), &later.view("best")), (before.clone(), &before[1]));
    }
}

#[test]
fn a_challenge_goes_on_under_its_own_link_or_none_and_after_a_reload() {
    let mut storage = Storage::default();
    let mut friend = player(CHALLENGE);
    friend.press(Key::Action);
    add_score(&mut friend, 500);
    let shown = |player: &Player<Breakout>| (progress(player), player.view("panel")["verdict"].clone());
    let before = shown(&friend);
    for query in [CHALLENGE, ""] {
        enter(&mut friend, query);
        assert_eq!((shown(&friend), &friend.state()["phase"]), (before.clone(), &"paused".into()));
    }
    for query in [CHALLENGE, ""] {
        friend = storage.reload(friend, query);
        assert_eq!(shown(&friend), before);
    }
    friend.command(r#""campaign""#);
    enter(&mut friend, CHALLENGE);
    assert_eq!(shown(&friend), before);
}

#[test]
fn the_address_is_forgotten_once_it_names_another_run() {
    let mut friend = player(CHALLENGE);
    friend.command(r#""restart""#);
    assert!(friend.effects("set_link").is_empty());
    friend.command(r#"{"difficulty":"hard"}"#);
    assert_eq!(friend.effects("set_link").len(), 1);
    assert_eq!(suspended_summaries(&friend), json!(["Challenge to beat 9,000: 0 points, level 2, easy"]));
}

#[test]
fn each_opened_set_keeps_its_name_and_the_campaign_waits_behind_them() {
    let mut player = well_under_way();
    let before = progress(&player);
    for (name, bricks) in [("one", "dd"), ("two", "ee")] {
        player.game.open(name, &level_text(&[bricks], &[]), &mut player.out).unwrap();
        add_score(&mut player, 200);
    }
    player.command(r#""campaign""#);
    assert_eq!(progress(&player), before);
    player.command(r#"{"go_back":1}"#);
    assert_eq!(player.view("panel")["set_name"], "one");
}

#[test]
fn many_restarts_of_a_challenge_do_not_push_the_players_own_run_out_of_the_suspended_runs() {
    let mut player = player("");
    add_score(&mut player, 200);
    enter(&mut player, CHALLENGE);
    for points in (1001..1010).rev() {
        add_score(&mut player, points);
        player.command(r#""restart""#);
    }
    assert_eq!(suspended_scores(&player), [1001, 1007, 1008, 1009, 200]);
}

#[test]
fn a_small_try_does_not_push_a_large_one_on_the_same_setup_out_of_the_suspended_runs() {
    let campaign = files::built_in_levels(1).campaign;
    let mut suspended = SuspendedRuns::default();
    for (seed, score) in [(1, 52_000), (10, 100), (11, 100), (12, 100), (13, 100), (1, 200)] {
        let mut run = Run::new(RunSetup { seed, ..campaign.clone() });
        run.score = score;
        suspended.add(run);
    }
    assert_eq!(suspended.iter().map(|(_, run)| run.score).collect::<Vec<_>>(), [200, 100, 100, 100, 52_000]);
}

#[test]
fn another_difficulty_leaves_a_challenges_level_locked() {
    let mut friend = player("seed=7&level=16&beat=500");
    friend.command(r#"{"difficulty":"easy"}"#);
    assert_eq!(friend.state()["level"], 1);
}

#[test]
fn two_tabs_keep_each_others_runs_and_an_idle_one_brings_no_old_run_back() {
    let mut storage = Storage::default();
    let mut first = storage.open_tab("");
    add_score(&mut first, 200);
    storage.leave(&mut first);
    let mut second = storage.open_tab("");
    add_score(&mut first, 1000);
    storage.leave(&mut first);
    second.press(Key::Letter('p'));
    storage.leave(&mut second);
    let later = storage.open_tab("");
    assert_eq!((later.game.session.run().score, suspended_scores(&later)), (1200, vec![]));

    second.press(Key::Letter('p'));
    for _ in 0..2 {
        for tab in [&mut first, &mut second] {
            add_score(tab, 500);
            storage.leave(tab);
        }
    }
    let later = storage.open_tab("");
    assert_eq!((suspended_scores(&later), later.game.session.run().score), (vec![2200], 1200));
    assert_eq!(second.view("best"), 2200);
}

#[test]
fn a_lost_game_leaves_only_its_difficulty_and_level_to_the_next_visit() {
    let mut player = well_under_way();
    lose_game(&mut player);
    let later = Storage::default().reload(player, "");
    let RunSetup { first_level_index, difficulty, seed, .. } = later.game.session.run().setup;
    assert_eq!((first_level_index, difficulty, seed, later.game.session.run().score), (1, Difficulty::Hard, 2, 0));
}

#[test]
fn a_cleared_level_and_a_verdict_that_was_given_outlast_a_reload() {
    let mut storage = Storage::default();
    let mut friend = player("seed=7&beat=900000&until=1");
    clear_level(&mut friend);
    let loss = friend.view("panel")["verdict"].clone();
    for phase in ["cleared", "serve"] {
        friend = storage.reload(friend, "");
        assert_eq!((&friend.state()["phase"], &friend.view("panel")["verdict"]), (&phase.into(), &loss));
        go_on(&mut friend);
    }
}

#[test]
fn a_stored_run_that_does_not_fit_is_refused_and_not_written_over() {
    let stored = well_under_way().store_over(None).unwrap();
    for (valid, invalid) in [
        (r#""level":1"#, r#""level":99"#),
        (r#""lives":2"#, r#""lives":0"#),
        (r#","j","#, r#","Q","#),
        (r#""rules_version":1"#, r#""rules_version":99"#),
    ] {
        let mut later = player("");
        let damaged = stored.replace(valid, invalid);
        assert!(later.game.restore(&damaged, &mut later.out).unwrap_err().message.contains("damaged"));
        assert_eq!(later.game.session.records().furthest_open_level_number(), 1);
        assert!(later.store_over(Some(&damaged)).is_err());
    }
}

#[test]
fn a_stored_run_keeps_the_rules_version_that_it_began_under() {
    let older = well_under_way().store_over(None).unwrap().replace(r#""rules_version":1"#, r#""rules_version":0"#);
    let mut later = Storage(Some(older)).open_tab("");
    add_score(&mut later, 100);
    let stored: Value = serde_json::from_str(&later.store_over(None).unwrap()).unwrap();
    assert_eq!(stored["data"]["runs"][0]["rules_version"], 0);
    later.command(r#""retry""#);
    assert_eq!(later.game.session.run().rules_version, rules::VERSION);
}

#[test]
fn a_life_lost_before_a_restart_costs_that_levels_star_after_a_reload_too() {
    for reloads in [false, true] {
        let mut player = player("");
        lose_ball(&mut player);
        lose_ball(&mut player);
        player.command(r#""restart""#);
        if reloads {
            player = Storage::default().reload(player, "");
        }
        clear_level(&mut player);
        let run = player.game.session.run();
        assert_eq!((run.lives, run.stars().lost_no_life), (1, false));
        go_on(&mut player);
        player.command(r#""restart""#);
        clear_level(&mut player);
        assert!(player.game.session.run().stars().lost_no_life);
    }
}
