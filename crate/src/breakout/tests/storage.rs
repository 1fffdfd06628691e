//! No run or score is replaced without a way back, across reloads and tabs.

use serde_json::json;

use super::*;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::setup::RunSetup;
use crate::breakout::session::runs::CHOICE_GUARD_MS;
use crate::engine::testing::DAILY_SEED;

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

fn result_scores(player: &Player<Breakout>) -> Vec<u32> {
    player.game.session.results().map(|result| result.standing.score).collect()
}

/// Two devices with one run: the first has lost it at 400 points, and then got the second's copy, which is at 2,400.
fn ended_here_and_played_on_elsewhere(query: &str) -> (Player<Breakout>, Player<Breakout>) {
    let mut further = player(query);
    add_score(&mut further, 400);
    further.input(Input::Blur);
    let device = player("");
    device.storage.put(further.storage.rows().settled);
    let mut ended = device.reload(query);
    ended.press(Key::Action);
    lose_game(&mut ended);
    further.press(Key::Action);
    for _ in 0..20 {
        add_score(&mut further, 100);
    }
    assert!(further.game.session.run().progress > ended.game.session.run().progress);
    further.input(Input::Blur);
    ended.storage.put(further.storage.rows().settled);
    ended.catch_up();
    (ended, further)
}

#[test]
fn a_reload_resumes_the_run_with_its_difficulty_bonuses_and_record() {
    let player = well_under_way();
    let bonuses =
        |player: &Player<Breakout>| player.game.session.run().field.bricks.iter().map(|brick| brick.bonus).collect();
    let before: (_, Vec<_>) = (progress(&player), bonuses(&player));
    assert_eq!(player.view("best"), player.state()["score"]);
    let later = player.reload("");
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
        let mut later = player.reload("");
        later.command(r#"{"go_back":0}"#);
        assert_eq!((progress(&later), &later.view("best")), (before.clone(), &before[1]));
    }
}

#[test]
fn a_challenge_goes_on_under_its_own_link_or_none_and_after_a_reload() {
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
        friend = friend.reload(query);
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
fn no_run_pushes_another_out_of_the_suspended_runs() {
    let mut player = player("");
    add_score(&mut player, 200);
    enter(&mut player, CHALLENGE);
    for points in (1001..1010).rev() {
        add_score(&mut player, points);
        player.command(r#""restart""#);
    }
    let all: Vec<_> = (1001..1010).chain([200]).collect();
    assert_eq!(suspended_scores(&player), all);
    assert_eq!(suspended_scores(&player.reload("")), all);
}

#[test]
fn a_reload_at_any_moment_changes_nothing_about_how_a_run_goes_on() {
    let play = |player: &mut Player<Breakout>, frames: u32| {
        for _ in 0..frames {
            let field = &player.game.session.run().field;
            let lowest = field.balls.iter().map(|ball| ball.body.center).max_by(|a, b| a.y.total_cmp(&b.y));
            // The paddle is a little off, so that balls leave it at all angles, and some are lost.
            let off = 55.0 * libm::sin(f64::from(field.now_ms) / 700.0);
            player.game.session.steer(Steering::Pointer(lowest.unwrap_or_default().x + off));
            player.command(if player.game.session.run().offers().is_empty() {
                r#""proceed""#
            } else {
                r#"{"choose":0}"#
            });
            player.wait(16);
        }
    };
    let mut most_in_motion = [0; 3];
    for query in ["seed=7&level=5", "seed=3&level=12", "mode=run&seed=5", "mode=run&seed=6"] {
        let [mut steady, mut reloaded] = [(); 2].map(|()| player(query));
        for _ in 0..40 {
            play(&mut steady, 97);
            play(&mut reloaded, 97);
            let run = steady.game.session.run();
            if run.phase != Phase::Playing {
                continue;
            }
            let counts = [run.field.drops.len(), run.field.active_bonuses.all().len(), run.field.balls.len() - 1];
            most_in_motion = std::array::from_fn(|index| most_in_motion[index].max(counts[index]));
            let mode = if query.contains("mode=run") { "mode=run" } else { "" };
            reloaded = reloaded.reload(mode);
            reloaded.game.session.resume();
            assert_eq!(reloaded.state(), steady.state(), "{query}");
            if steady.game.session.run().lives == 1 {
                break;
            }
        }
    }
    assert!(most_in_motion.iter().all(|&most| most > 0), "drops, bonuses and extra balls were met: {most_in_motion:?}");
}

#[test]
fn a_ball_that_has_passed_the_paddle_is_still_lost_after_a_reload() {
    let mut player = player("");
    player.press(Key::Action);
    player.wait(STEP_MS);
    let field = &mut player.game.session.run_mut().field;
    field.balls[0].body.center.y = field.dimensions.paddle_top + 20.0;
    field.balls[0].heading.y = field.balls[0].heading.y.abs();
    let mut later = player.reload("");
    assert_eq!((&later.state()["phase"], &later.state()["lives"]), (&json!("paused"), &json!(3)));
    later.command(r#""menu""#);
    later.wait(400);
    assert_eq!(later.state()["lives"], 2);
}

#[test]
fn a_runs_result_and_its_link_can_be_had_after_the_next_run_has_begun() {
    for reloads in [false, true] {
        let mut player = player("mode=run");
        add_score(&mut player, 700);
        lose_game(&mut player);
        player.wait(CHOICE_GUARD_MS);
        let link = player.view("panel")["challenge"].clone();
        player.press(Key::Action);
        add_score(&mut player, 100);
        if reloads {
            player = player.reload("mode=run");
        }
        player.command(r#"{"show_result":0}"#);
        assert_eq!((player.view("phase"), &player.view("panel")["challenge"]), (json!("outcome"), &link));
        assert_eq!((suspended_scores(&player), result_scores(&player.reload(""))), (vec![100], vec![700]));
    }
}

#[test]
fn no_result_displaces_another_whichever_tab_goes_on_first() {
    let mut first = player("mode=run");
    let mut second = first.another_tab("mode=run");
    for (tab, points) in [(&mut first, 700), (&mut second, 900)] {
        add_score(tab, points);
        lose_game(tab);
    }
    first.catch_up();
    first.command(r#""new_run""#);
    add_score(&mut first, 300);
    lose_game(&mut first);
    assert_eq!(result_scores(&first.reload("")), [300, 900, 700]);
}

#[test]
fn a_dailys_try_that_is_finished_on_two_devices_leaves_both_results() {
    let [earlier, later] = [700, 900].map(|points| {
        let mut device = player(&format!("mode=run&seed={DAILY_SEED}"));
        add_score(&mut device, points);
        lose_game(&mut device);
        device
    });
    later.storage.put(earlier.storage.rows().settled);
    let mut scores = result_scores(&later.reload("mode=run"));
    scores.sort_unstable();
    assert_eq!(scores, [700, 900]);
}

#[test]
fn a_result_stays_when_its_run_has_been_played_further_on_another_device() {
    let (ended, further) = ended_here_and_played_on_elsewhere("mode=run");
    assert_eq!((result_scores(&ended), ended.game.session.run().score), (vec![400], 2400));
    further.storage.put(ended.storage.rows().settled);
    let later = further.reload("mode=run");
    assert_eq!(result_scores(&later), [400]);
    assert!(later.game.session.run().score == 2400 || suspended_scores(&later) == [2400]);
}

#[test]
fn another_difficulty_leaves_a_challenges_level_locked() {
    let mut friend = player("seed=7&level=16&beat=500");
    friend.command(r#"{"difficulty":"easy"}"#);
    assert_eq!(friend.state()["level"], 1);
}

#[test]
fn an_idle_tab_brings_no_old_run_back() {
    let storage = Storage::default();
    let mut first = storage.open_tab::<Breakout>("");
    add_score(&mut first, 200);
    first.input(Input::Blur);
    let mut second = storage.open_tab::<Breakout>("");
    add_score(&mut first, 1000);
    first.input(Input::Blur);
    second.press(Key::Letter('p'));
    second.input(Input::Blur);
    let later = storage.open_tab::<Breakout>("");
    assert_eq!((later.game.session.run().score, suspended_scores(&later)), (1200, vec![]));
}

#[test]
fn a_run_that_is_open_in_two_tabs_follows_the_one_that_plays_on_and_following_stores_nothing() {
    let mut first = player("");
    add_score(&mut first, 200);
    first.input(Input::Blur);
    let mut second = first.another_tab("");
    first.press(Key::Action);
    first.wait(400);
    first.wait(400);
    first.input(Input::Blur);
    second.catch_up();
    assert_eq!((second.state(), second.effects("store")), (first.state(), Vec::new()));

    first.command(r#""menu""#);
    add_score(&mut first, 1000);
    lose_game(&mut first);
    second.catch_up();
    assert_eq!((second.game.session.run().score, second.view("best")), (0, first.state()["score"].clone()));
    assert_eq!(suspended_scores(&second.reload("")), [0; 0]);
}

#[test]
fn a_game_over_gives_way_to_the_same_run_where_it_has_come_further() {
    let (ended, _) = ended_here_and_played_on_elsewhere("");
    for tab in [&ended, &ended.another_tab("")] {
        assert_eq!((tab.game.session.run().score, tab.game.session.run().has_ended()), (2400, false));
    }
}

#[test]
fn a_lost_game_leaves_only_its_difficulty_and_level_to_the_next_visit() {
    let mut player = well_under_way();
    lose_game(&mut player);
    let later = player.reload("");
    let RunSetup { first_level_index, difficulty, seed, .. } = later.game.session.run().setup;
    assert_eq!((first_level_index, difficulty, seed, later.game.session.run().score), (1, Difficulty::Hard, 2, 0));
}

#[test]
fn a_cleared_level_and_a_verdict_that_was_given_outlast_a_reload() {
    let mut friend = player("seed=7&beat=900000&until=1");
    clear_level(&mut friend);
    let loss = friend.view("panel")["verdict"].clone();
    for phase in ["cleared", "serve"] {
        friend = friend.reload("");
        assert_eq!((&friend.state()["phase"], &friend.view("panel")["verdict"]), (&phase.into(), &loss));
        go_on(&mut friend);
    }
}

#[test]
fn a_stored_run_that_does_not_fit_is_not_offered_and_is_left_as_it_is() {
    let stored = well_under_way().reload("").stored_text();
    for (valid, invalid) in [
        (r#""level":1"#, r#""level":99"#),
        (r#""lives":2"#, r#""lives":0"#),
        (r#","j","#, r#","Q","#),
        (r#""rules_version":2"#, r#""rules_version":99"#),
    ] {
        let later = tab_with(&stored.replace(valid, invalid)).reload("");
        assert!(later.game.session.run().score == 0 && later.stored_text().contains(invalid), "{invalid}");
    }
}

#[test]
fn a_stored_run_keeps_the_rules_version_that_it_began_under() {
    let older = well_under_way().stored_text().replace(r#""rules_version":2"#, r#""rules_version":0"#);
    let mut later = tab_with(&older);
    add_score(&mut later, 100);
    let mut later = later.reload("");
    assert_eq!(later.game.session.run().rules_version, 0);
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
            player = player.reload("");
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
