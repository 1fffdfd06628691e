//! Sliders, charts and experiments in the page.

use serde_json::{Value, json};

use super::page::{current_save, edit_rules, kept_names, open_sample, place, refusal, run_for, send};
use super::{count, sample_text};
use crate::engine::game::Game;
use crate::engine::recording::Recording;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::view::contract::Surface;
use crate::web::gaia_worker::run_trial;

fn with_sample(name: &str) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    open_sample(&mut player, name);
    player
}

fn slide_command(name: &str, value: &str) -> Value {
    json!({"lab": {"slide": {"name": name, "value": value, "is_final": true}}})
}

fn slide(player: &mut Player<Gaia>, name: &str, value: &str) {
    send(player, slide_command(name, value));
}

fn first_value(player: &Player<Gaia>) -> Value {
    player.view("world")["lab"]["sliders"][0]["value"].clone()
}

fn begin_command(vary: &str, repeats: u32, seconds: f64) -> Value {
    json!({"lab": {"begin": {"vary": vary, "repeats": repeats, "seconds": seconds.to_string()}}})
}

/// Does the workers' part for the first so many runs, from the last of them to the first.
fn work(player: &mut Player<Gaia>, most: usize) {
    let view = player.view("runs");
    for (index, run) in view["runs"].as_array().unwrap().iter().enumerate().take(most).rev() {
        let result: Value = serde_json::from_str(&run_trial(&view["setup"].to_string(), &run.to_string())).unwrap();
        send(
            player,
            json!({"lab": {"run_done": {"experiment": view["experiment"], "run": index, "result": result["Ok"]}}}),
        );
    }
}

fn csv(player: &Player<Gaia>) -> String {
    player.game.session.results().unwrap().csv()
}

#[test]
fn a_slider_acts_at_once_and_all_its_moves_are_one_step_to_undo() {
    let mut player = with_sample("schelling");
    run_for(&mut player, 10_000);
    for value in ["40", "55", "80"] {
        slide(&mut player, "wanted", value);
    }
    let settled = current_save(&player);
    assert_eq!(player.game.session.world().now_ms(), 10_000);
    run_for(&mut player, 250);
    assert!(current_save(&player).split("\"entities\"").nth(1) != settled.split("\"entities\"").nth(1));
    assert!(kept_names(&mut player).is_empty());
    send(&mut player, json!("undo"));
    assert_eq!((first_value(&player), &player.view("world")["can_undo"]), (json!("30"), &json!(false)));
}

#[test]
fn a_slider_that_shapes_the_start_begins_again_and_keeps_a_run_that_was_built_on() {
    let mut player = with_sample("percolation");
    run_for(&mut player, 1000);
    let before = current_save(&player);
    for (density, trees) in [("20", 2000), ("0", 0), ("59.5", 5950)] {
        slide(&mut player, "density", density);
        let world = player.game.session.world();
        assert_eq!((world.now_ms(), count(world, "tree")), (0, trees));
    }
    send(&mut player, json!("undo"));
    assert_eq!(current_save(&player), before);
    assert!(refusal(&mut player, slide_command("density", "101")).contains("can't be 101"));

    slide(&mut player, "density", "0");
    place(&mut player, "tree", 50, 50);
    slide(&mut player, "density", "1");
    assert!(kept_names(&mut player).iter().any(|name| name.as_str().unwrap().contains("(a run)")));
}

#[test]
fn a_slider_of_the_users_own_world_is_stored() {
    let mut player = super::page::player(&sample_text("traffic"));
    slide(&mut player, "dawdling", "7");
    run_for(&mut player, 500);
    assert!(super::page::last_contents(&player)["save"].as_str().unwrap().contains(r#"["dawdling","7","#));
}

#[test]
fn an_experiments_run_opens_as_its_row_says_and_its_link_repeats_it() {
    let mut player = with_sample("percolation");
    send(&mut player, begin_command("density=40:80:20", 2, 20.0));
    work(&mut player, 6);
    let table = csv(&player);
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0], ["density", "seed", "tree", "fire", "flare", "ash", "lookout", "mean crossed"]);
    assert_eq!(
        rows[1..].iter().map(|row| row[..2].join(" ")).collect::<Vec<_>>(),
        ["40 1", "40 2", "60 1", "60 2", "80 1", "80 2"]
    );
    let finding = player.view("experiment")["finding"].as_str().unwrap().to_owned();
    assert!(finding.starts_with("The mean rises from 0% to 100%, and is half-way at about density"), "{finding}");

    for run in [3, 0] {
        send(&mut player, json!({"lab": {"open_run": run}}));
        run_for(&mut player, 20_000);
        assert_eq!(count(player.game.session.world(), "ash").to_string(), rows[run + 1][5]);
    }

    send(&mut player, json!({"lab": "share"}));
    let mut friend = Player::new(Gaia::new(77), player.view("shared")["query"].as_str().unwrap());
    work(&mut friend, 6);
    assert_eq!(csv(&friend), table);
}

#[test]
fn a_cancelled_experiment_keeps_its_rows_and_draws_no_conclusion_and_late_rows_miss_the_next() {
    let mut player = with_sample("traffic");
    send(&mut player, begin_command("density=10:50:20", 1, 5.0));
    work(&mut player, 2);
    send(&mut player, json!({"lab": "cancel"}));
    let view = player.view("experiment");
    assert_eq!((&view["finding"], csv(&player).lines().count()), (&json!(""), 3));
    assert_eq!(view["status"], "Stopped after 2 of 3 runs of 5 s, from seed 1, dawdling 25%, top_speed 4.");

    send(&mut player, begin_command("dawdling=0:50:25", 1, 5.0));
    send(&mut player, json!({"lab": {"run_done": {"experiment": view["id"], "run": 2, "result": {"row": [1, 1]}}}}));
    assert_eq!(player.view("experiment")["runs_done"], 0);
}

#[test]
fn a_run_is_not_opened_over_rules_that_have_been_changed_since() {
    let mut player = with_sample("traffic");
    send(&mut player, begin_command("density=10:50:20", 1, 1.0));
    work(&mut player, 3);
    slide(&mut player, "dawdling", "0");
    send(&mut player, json!({"lab": {"open_run": 2}}));
    assert_eq!(player.view("world")["lab"]["sliders"][1]["value"], "25");
    edit_rules(&mut player, "car", json!({"add_rule": "turn round"}));
    assert!(refusal(&mut player, json!({"lab": {"open_run": 0}})).contains("has been changed since"));
}

#[test]
fn an_experiment_past_a_limit_is_refused_with_its_size() {
    let mut player = with_sample("percolation");
    for (command, cause) in [
        (
            begin_command("density=0:100:0.01", 5, 60.0),
            "10,001 values × 5 repeats are 50,005 runs, which is past the limit of 10,000",
        ),
        (begin_command("density=0:100:1", 10, 3000.0), "1,010 runs × 3,000 s × 10,000 cells come to 30,300,000,000"),
        (begin_command("density=0:100:1", 1, 4000.0), "from 0 to 3,600 seconds"),
        (begin_command("density=0:110:10", 1, 1.0), "can't be 110"),
        (begin_command("density=9:1:1", 1, 1.0), "from its smaller value"),
        (begin_command("density=1:9:0", 1, 1.0), "step is at least"),
        (begin_command("density=1:9", 1, 1.0), "needs three numbers"),
        (begin_command("trees=1:9:1", 1, 1.0), "no slider is named “trees”; this world has “density”"),
    ] {
        let refusal = refusal(&mut player, command);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_chart_has_titled_axes_and_reads_out_what_is_under_the_pointer() {
    let mut player = with_sample("traffic");
    slide(&mut player, "density", "5");
    slide(&mut player, "dawdling", "0");
    run_for(&mut player, 30_000);
    let mut chart = |index: usize| {
        send(
            &mut player,
            json!({"lab": {"point_at": {"surface": {"chart": index}, "at": [790, 50], "size": [800, 600]}}}),
        );
        Recording::of(|painter| player.game.draw(Surface::Chart(index), painter))
    };
    let over_time = chart(0);
    assert!(
        ["time (s)", "mean speed (cells per tick)", "at 30 s", "mean speed: 4 cells"]
            .iter()
            .all(|words| over_time.says(words))
    );
    let histogram = chart(1);
    assert!(histogram.says("speed 4") && histogram.says("number: 72"));
    let census = player.game.session.current().census().csv(None);
    assert!(census.starts_with("seconds,car,mean speed\n0,72,0\n") && census.ends_with("\n30,72,4\n"), "{census}");
}

#[test]
fn an_experiment_says_when_its_runs_lacked_room_and_no_kind_takes_the_seeds_column() {
    let rules = "world\nslider odds is 9 from 0 to 100\nkind seed\nstarts on odds% of the cells\nkind stone\nstarts on 50% of the cells";
    let mut player = super::page::player(&format!("background grass 9 9\ngaia rules 2\n{rules}"));
    send(&mut player, begin_command("odds=10:90:80", 1, 0.0));
    work(&mut player, 2);
    assert!(player.view("experiment")["note"].as_str().unwrap().contains("too few free cells"));
    assert!(csv(&player).starts_with("odds,seed,number of seed,stone\n"));
}

fn address(player: &Player<Gaia>) -> String {
    player.effects("set_link").pop().unwrap().as_str().unwrap().into()
}

#[test]
fn a_reload_keeps_a_samples_sliders_and_repeats_an_experiment_on_a_world_that_has_become_the_users_own() {
    let mut player = with_sample("traffic");
    slide(&mut player, "density", "40");
    let query = address(&player);
    let mut player = player.reload(&query);
    assert_eq!(first_value(&player), "40");

    send(&mut player, begin_command("dawdling=0:50:50", 1, 1.0));
    assert_eq!(player.view("world")["is_experiment_outdated"], false);
    edit_rules(&mut player, "car", json!({"add_rule": "turn round"}));
    assert_eq!(player.view("world")["is_experiment_outdated"], true);
    assert_eq!(address(&player), "vary=dawdling%3D0%3A50%3A50&repeats=1&seconds=1");
    let mut reloaded = super::page::player(&current_save(&player));
    reloaded.enter(&address(&player)).unwrap();
    assert_eq!(reloaded.view("experiment")["runs"], 2);
    open_sample(&mut reloaded, "life");
    assert_eq!(address(&reloaded), "");
}

#[test]
fn a_slider_is_renamed_wherever_it_is_used() {
    let mut player = with_sample("schelling");
    edit_rules(&mut player, "the world", json!({"set_term": {"line": 3, "clause": 0, "term": 0, "value": "wish"}}));
    let save = current_save(&player);
    assert_eq!((save.matches(r#""wish""#).count(), save.matches(r#""wanted""#).count()), (3, 0));
}

#[test]
fn a_share_that_falls_short_by_under_one_in_a_hundred_needs_no_note() {
    for (stones, has_note) in [(12, false), (13, true)] {
        let rules = "gaia rules 2\nworld\nslider odds is 9 from 0 to 100\nkind seed\nstarts on odds% of the cells";
        let obstacles: String = (0..stones).map(|x| format!("obstacle o{x} {x} 0\n")).collect();
        let mut player = super::page::player(&format!("background grass 39 29\n{obstacles}{rules}"));
        send(&mut player, begin_command("odds=90:100:10", 1, 0.0));
        work(&mut player, 2);
        assert_eq!(
            player.view("experiment")["note"].to_string().contains("too few"),
            has_note,
            "{stones} of 1,200 cells"
        );
    }
}

#[test]
fn a_trend_in_a_yes_or_no_outcome_is_found_once_there_are_enough_repeats() {
    for (repeats, words) in [(5, "no clear difference"), (100, "The mean rises")] {
        let mut player = with_sample("percolation");
        send(&mut player, begin_command("density=57:59:2", repeats, 1.0));
        let experiment = player.view("runs")["experiment"].clone();
        // A fifth of the first value's fires cross, and three fifths of the second's.
        for run in 0..2 * repeats {
            let crossed = if run % 5 < 1 + 2 * (run / repeats) { 100 } else { 0 };
            let result = json!({"row": [0, 0, 0, 0, 0, crossed], "note": null});
            send(&mut player, json!({"lab": {"run_done": {"experiment": experiment, "run": run, "result": result}}}));
        }
        let finding = player.view("experiment")["finding"].to_string();
        assert!(finding.contains(words), "{finding}");
    }
}
