//! Changing rules in the page.

use serde_json::{Value, json};

use super::page::{copy_rules, current_save, edit_rules, empty, open_sample, place, player, refusal};
use super::{count, counter, members};
use crate::engine::testing::Player;
use crate::gaia::Gaia;

const UNDO: &str = r#""undo""#;

fn invention(name: &str, template: &str) -> Value {
    json!({"invent": {"name": name, "template": template}})
}

#[test]
fn a_changed_pace_or_counter_reaches_the_living_and_undo_gives_each_its_own_back() {
    let mut player = player("miner a 1 1 3 811 100\nminer b 5 5 7 433 100");
    let own_values = |player: &Player<Gaia>| {
        let world = player.game.session.world();
        let mut all: Vec<_> =
            members(world, "miner").map(|miner| (miner.state.period_ms, counter(world, miner, "limit"))).collect();
        all.sort_unstable();
        all
    };
    for (term, value) in ["0,2", "0.2"].into_iter().enumerate() {
        edit_rules(&mut player, "miner", json!({"set_term": {"line": 0, "clause": 0, "term": term, "value": value}}));
    }
    assert_eq!(own_values(&player), [(200, 3), (200, 7)]);
    edit_rules(&mut player, "miner", json!({"set_term": {"line": 2, "clause": 0, "term": 1, "value": "5"}}));
    assert_eq!(own_values(&player), [(200, 5), (200, 5)]);
    player.wait(3000);
    for _ in 0..3 {
        player.command(UNDO);
    }
    assert_eq!(own_values(&player), [(433, 7), (811, 3)]);
}

#[test]
fn a_kind_is_invented_placed_deleted_and_brought_back() {
    let mut player = empty(9, 9);
    player.command(&invention(" grey wolf ", "").to_string());
    player.command(&invention("cub", "grey_wolf").to_string());
    assert_eq!(player.view("rules")["name"], "cub");
    place(&mut player, "grey_wolf", 1, 1);
    place(&mut player, "cub", 2, 2);
    let before = player.state();
    player.command(r#"{"discard":"grey_wolf"}"#);
    assert_eq!(player.state()["entities"], json!([{"kind": "cub", "x": 2, "y": 2}]));
    player.screen();
    player.command(UNDO);
    assert_eq!(player.state(), before);
}

#[test]
fn a_world_is_populated_with_the_kinds_that_were_made_for_it() {
    let mut player = empty(20, 10);
    for (name, template) in [("sheep", ""), ("wolf", "wanderer"), ("hero", "player")] {
        player.command(&invention(name, template).to_string());
    }
    player.command(r#""populate""#);
    let world = player.game.session.world();
    assert_eq!((["sheep", "wolf", "hero"].map(|kind| count(world, kind)), world.entities().len()), ([4, 4, 1], 9));
    player.command(UNDO);
    assert!(player.game.session.world().entities().is_empty());
}

#[test]
fn what_cannot_be_is_refused_and_changes_nothing() {
    let mut player = empty(9, 9);
    player.open("kind sheep\nkind wolf\nseek a sheep").unwrap();
    for (name, cause) in [
        ("Wolf", "already has"),
        ("miner", "already have"),
        ("the", "a word of the rules"),
        ("<b>", "begins with a letter"),
    ] {
        assert!(refusal(&mut player, invention(name, "")).contains(cause), "{name}");
    }
    assert!(refusal(&mut player, json!({"discard": "sheep"})).contains("“wolf” depend on “sheep”"));
    edit_rules(&mut player, "wolf", json!({"add_rule": "eat it"}));
    let eating = json!({"edit_rules": {"kind": "wolf", "edit": {"remove_clause": {"line": 0, "clause": 0}}}});
    assert!(refusal(&mut player, eating).contains("before it has found anything"));
    let before = current_save(&player);
    assert_eq!(player.open("kind wolf\nwander\nkind sheep\nbleat").unwrap_err().line, Some(4));
    assert_eq!(current_save(&player), before);
}

#[test]
fn a_file_of_rules_scatters_its_new_kinds_once_and_is_undone_as_one() {
    let mut player = empty(10, 10);
    for _ in 0..2 {
        player.open("kind ant\nstarts on 7% of the cells").unwrap();
    }
    assert_eq!(count(player.game.session.world(), "ant"), 7);
    player.command(UNDO);
    assert!(
        player.game.session.world().entities().is_empty() && player.game.session.world().kind_named("ant").is_none()
    );
}

#[test]
fn the_page_says_what_it_guessed() {
    let mut player = player("zork z 1 1 2 800 100");
    let entry = |player: &Player<Gaia>| {
        player.view("world")["kinds"].as_array().unwrap().iter().find(|kind| kind["name"] == "zork").unwrap().clone()
    };
    assert_eq!(
        [&entry(&player)["template"], &entry(&player)["purpose"]],
        ["miner", "delivers to a blacksmith, takes an ore"]
    );
    copy_rules(&mut player, "zork", "gorgon");
    assert_eq!(entry(&player)["template"], "gorgon");
}

#[test]
fn what_happens_in_view_is_drawn_and_heard_quietly_and_not_too_often() {
    for act in ["become a bee", "when next to a bee: eat it", "make a bee within 1", "vanish"] {
        let mut player =
            player(&format!("Rows: 3\nCols: 3\nant a 1 1\nbee b 1 0\ngaia rules 1\nkind bee\nkind ant\n{act}"));
        player.wait(999);
        assert!(player.effects("sound").is_empty() && player.game.view.scene().events.is_empty());
        player.wait(1);
        assert_eq!((player.effects("sound").len(), player.game.view.scene().events.len()), (1, 1), "{act}");
    }
    let mut player = empty(1, 1);
    open_sample(&mut player, "wolves");
    for _ in 0..1000 {
        player.wait(20);
    }
    let sounds = player.effects("sound");
    assert!(
        (30..=100).contains(&sounds.len()) && sounds.iter().all(|tone| tone["volume_percent"].as_u64().unwrap() < 30)
    );
}

#[test]
fn undo_brings_back_what_was_plainly_lost_to_a_rule() {
    for rules in ["kind obstacle\nvanish", "kind obstacle\nwhen by 30% chance: become an ore", "kind miner\nvanish"] {
        let mut player = player("obstacle a 1 1\nobstacle b 2 1\nobstacle c 3 1\nminer m 5 5 3 811 100");
        player.open(rules).unwrap();
        player.wait(4000);
        player.command(UNDO);
        let world = player.game.session.world();
        assert_eq!((count(world, "obstacle"), world.entities().len()), (3, 4), "{rules}");
        assert_eq!(members(world, "miner").next().unwrap().state.period_ms, 811);
    }
}

#[test]
fn a_rule_that_is_never_reached_is_pointed_out() {
    let mut player = empty(3, 3);
    player.open("kind ant\nscore 1, go on\nseek an ore\nwander\nvanish").unwrap();
    player.command(r#"{"show_rules":"ant"}"#);
    let cards = player.view("rules")["rules"].take();
    assert_eq!([0, 1, 2, 3].map(|card| cards[card]["is_unreached"] == true), [false, false, false, true]);
}
