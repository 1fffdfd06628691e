//! Endless runs, going on after the finale, ranks, and what an offer says.

use serde_json::json;

use super::generated_runs::{clear_and_wait, win};
use super::*;
use crate::breakout::rules::runs::upgrades::Upgrade;

fn generated(player: &Player<Breakout>, field: &str) -> Value {
    player.view("panel")["generated"][field].clone()
}

fn mode_and_level(player: &Player<Breakout>) -> Value {
    json!(["mode", "phase", "level"].map(|name| player.state()[name].clone()))
}

#[test]
fn an_endless_run_begins_as_a_run_does_and_keeps_its_depth() {
    let mut endless = player("mode=endless&seed=7");
    assert_eq!(win(&mut endless, 0)[..7], win(&mut player("mode=run&seed=7"), 0)[..7]);
    assert_eq!(mode_and_level(&endless), json!(["endless", "serve", 9]));
    lose_game(&mut endless);
    let later = endless.reload("mode=endless");
    assert_eq!((generated(&later, "result"), later.view("best")), (json!("Depth 9"), json!(9)));
    assert_eq!(later.game.session.records().generated.best, 0);
    assert!(later.view("panel")["challenge"].as_str().unwrap().contains("mode=endless&seed=7"));
}

#[test]
fn a_won_run_goes_on_once_with_its_build_and_keeps_its_result() {
    let mut player = player("mode=run&seed=7");
    win(&mut player, 0);
    let won = player.state();
    player = player.reload("mode=run");
    player.command(r#""go_on""#);
    assert_eq!(mode_and_level(&player), json!(["endless", "cleared", 8]));
    player.command(r#"{"choose":0}"#);
    player = player.reload("mode=run");
    assert_eq!((&player.state()["phase"], &player.view("best")), (&json!("won"), &won["score"]));
    player.command(r#""go_on""#);
    assert_eq!(mode_and_level(&player), json!(["endless", "serve", 9]));
    assert_eq!(player.state()["upgrades"].as_array().unwrap()[..7], won["upgrades"].as_array().unwrap()[..]);
    lose_game(&mut player);
    enter(&mut player, "mode=run");
    assert_eq!((&player.state()["phase"], generated(&player, "can_go_on")), (&json!("won"), json!(false)));
}

#[test]
fn a_won_run_opens_the_next_rank_which_survives_a_reload_and_goes_into_a_challenge() {
    let mut player = player("mode=run");
    player.command(r#"{"rank":1}"#);
    assert_eq!(player.state()["rank"], 0);
    let slower = player.game.session.run().field.ball_speed();
    win(&mut player, 0);
    assert_eq!(generated(&player, "next_rank")["name"], "Rank 1: Swift");
    player.command(r#"{"rank":5}"#);
    player = player.reload("mode=run");
    assert_eq!((&player.state()["rank"], player.game.session.run().field.ball_speed()), (&json!(1), slower * 1.08));
    win(&mut player, 0);
    let link = player.view("panel")["challenge"].as_str().unwrap().to_string();
    assert_eq!(Player::new(Breakout::new(9), &link).state()["rank"], 1);
    assert_eq!(player.reload("").game.session.records().highest_open_rank(), 2);
    assert!(link_refusal("mode=run&rank=7").contains("rank"));
}

#[test]
fn the_highest_rank_has_every_change_below_it() {
    let player = player("mode=run&seed=7&rank=6");
    let state = player.state();
    assert_eq!((&state["lives"], &state["paddle"]["width"]), (&json!(2), &json!(72.0)));
    assert!(state["bricks"].as_array().unwrap().iter().any(|brick| brick["hits_left"] == 2));
    assert_eq!(player.game.session.run().field.ball_speed(), 320.0 * 1.16);
}

#[test]
fn an_offer_gives_its_figures_with_what_is_held_and_names_its_partners() {
    let offer = (0..100).find_map(|seed| {
        let mut player = player(&format!("mode=run&seed={seed}"));
        player.game.session.run_mut().build =
            ["powder", "fireworks"].map(|id| Upgrade::by_id(id).unwrap()).into_iter().collect();
        clear_and_wait(&mut player);
        let index = player.state()["offers"].as_array().unwrap().iter().position(|id| id == "powder")?;
        Some(generated(&player, "offers")[index].clone())
    });
    // Two kegs are one blast in ten bricks each, and the pair's bonus is one in twelve and one in five dents.
    let changes = json!([{"label": "Blasts per 10 bricks", "before": "1", "after": "2.8"}, {"label": "Blasts per 10 dents", "before": "0", "after": "2"}]);
    let expected = json!({"upgrade": 12, "count": 2, "bonus": "Chain", "changes": changes, "partners": ["Fireworks"]});
    assert_eq!(offer, Some(expected));
}

#[test]
fn a_challenge_from_the_first_rules_holds_in_the_campaign_and_not_in_a_run() {
    let verdict = |query| player(query).view("panel")["brief_verdict"].clone();
    assert_eq!(
        ["rules=1&seed=7&beat=900", "rules=1&mode=run&seed=7&beat=900"].map(verdict),
        [json!("To beat 900"), Value::Null]
    );
}
