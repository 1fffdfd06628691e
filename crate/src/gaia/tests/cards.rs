//! How a choice on a rule card changes a kind, and how the cards read.

use serde_json::{Value, json};

use super::count;
use super::page::{edit_rules, empty, place};
use crate::engine::game::Game;
use crate::engine::json;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::files::language::phrases::{PHRASES, PICTURE, Section};
use crate::gaia::files::language::sentences::write;
use crate::gaia::rules::kinds::language::{EMPTY_CELL, Owner, WORLD};

/// A world with a sheep and a wolf, which shows the cards of a wolf that has these lines.
fn with_wolf(lines: &str) -> Player<Gaia> {
    let mut player = empty(3, 3);
    player.open(&format!("kind sheep\nkind wolf\n{lines}")).unwrap();
    player.command(r#"{"show_rules":"wolf"}"#);
    player
}

fn word_text(word: &Value) -> String {
    let parts = [
        &word["text"],
        &word["phrase"]["text"],
        &word["name"]["value"],
        &word["number"]["value"],
        &word["number"]["unit"],
    ];
    parts.into_iter().filter_map(Value::as_str).collect()
}

/// The sentences of the `rules` or the `traits`.
fn sentences(player: &Player<Gaia>, list: &str) -> Vec<String> {
    let sentence = |card: &Value| card["words"].as_array().unwrap().iter().map(word_text).collect();
    player.view("rules")[list].as_array().unwrap().iter().map(sentence).collect()
}

fn choose(player: &mut Player<Gaia>, line: usize, clause: usize, term: usize, value: &str) {
    edit_rules(player, "wolf", json!({"set_term": {"line": line, "clause": clause, "term": term, "value": value}}));
}

/// The wolf's lines that the world follows.
fn in_force(player: &Player<Gaia>) -> Vec<String> {
    let wolf = player.game.session.world().rulebook().definitions.last().unwrap();
    wolf.lines.iter().map(|line| write(line)).collect()
}

#[test]
fn a_new_card_does_nothing_until_its_blanks_are_filled() {
    let mut player = with_wolf("wander");
    place(&mut player, "wolf", 1, 1);
    edit_rules(&mut player, "wolf", json!({"add_rule": "make a KIND"}));
    edit_rules(&mut player, "wolf", json!({"add_clause": {"line": 0, "phrase": "not on GROUND"}}));
    choose(&mut player, 0, 1, 0, "sheep");
    player.wait(3000);
    assert_eq!((in_force(&player), player.game.session.world().entities().len()), (vec!["always: wander".into()], 1));
    let cards = player.view("rules")["rules"].take();
    assert!(cards[0]["unfinished"].is_string() && cards[1]["line_in_force"] == 0);

    choose(&mut player, 0, 0, 0, "water");
    player.wait(3000);
    assert_eq!(in_force(&player), ["when not on water: make a sheep", "always: wander"]);
    assert!(count(player.game.session.world(), "sheep") > 0);
}

#[test]
fn a_card_that_gains_a_blank_acts_as_before_while_the_others_can_be_changed() {
    let mut player = with_wolf("score 1, go on\nrest for 2 turns");
    edit_rules(&mut player, "wolf", json!({"add_clause": {"line": 0, "phrase": "become a KIND"}}));
    choose(&mut player, 1, 0, 0, "03");
    assert_eq!(in_force(&player), ["always: score 1, go on", "always: rest for 3 turns"]);
    assert_eq!(sentences(&player, "rules"), ["Always score 1, go on, become a ", "Always rest for 3 turns"]);
    player.command(r#""undo""#);
    assert_eq!(sentences(&player, "rules"), ["Always score 1, go on", "Always rest for 2 turns"]);
}

#[test]
fn a_new_rule_gets_the_condition_that_it_needs_and_goes_where_it_is_reached() {
    let mut player = with_wolf("");
    for (phrase, line) in [("wander", 0), ("chase it", 0), ("eat it", 0), ("seek a THING", 2)] {
        edit_rules(&mut player, "wolf", json!({"add_rule": phrase}));
        assert_eq!(player.view("rule_added"), line, "{phrase}");
    }
    for (line, term) in [(0, 0), (1, 1), (2, 0)] {
        choose(&mut player, line, 0, term, "sheep");
    }
    assert_eq!(
        sentences(&player, "rules"),
        ["When next to a sheep, eat it", "When within 6 of a sheep, chase it", "Always seek a sheep", "Always wander"]
    );
}

#[test]
fn every_phrase_on_offer_can_be_added_as_it_is() {
    for phrase in PHRASES.iter().filter(|phrase| phrase.text != PICTURE) {
        let edit = match phrase.section() {
            Section::Trait => json!({"add_trait": phrase.text}),
            Section::When => json!({"add_clause": {"line": 0, "phrase": phrase.text}}),
            Section::Do => json!({"add_rule": phrase.text}),
        };
        for name in ["wolf", WORLD, EMPTY_CELL].into_iter().filter(|name| phrase.suits(Owner::named(name))) {
            let rules = "when next to a sheep: wander\nempty cell\nwhen on grass: become a wolf\nkind lamb\ncounter fat starts at 1";
            edit_rules(&mut with_wolf(rules), name, edit.clone());
        }
    }
}

#[test]
fn a_counter_is_declared_when_it_is_first_used_and_renamed_wherever_it_is_used() {
    let mut player = with_wolf("when next to an ore: score 1");
    edit_rules(&mut player, "wolf", json!({"add_clause": {"line": 0, "phrase": "raise COUNTER by AMOUNT"}}));
    edit_rules(&mut player, "wolf", json!({"add_clause": {"line": 0, "phrase": "by PERCENT% chance"}}));
    edit_rules(&mut player, "wolf", json!({"set_term": {"line": 0, "clause": 2, "term": 0, "value": "energy"}}));
    assert_eq!(sentences(&player, "traits"), ["counter energy starts at 0"]);
    edit_rules(&mut player, "wolf", json!({"set_term": {"line": 1, "clause": 0, "term": 0, "value": "fat"}}));
    assert_eq!(sentences(&player, "rules"), ["When next to an ore and by 10% chance, score fat, raise fat by 1"]);
}

#[test]
fn another_phrase_keeps_the_terms_that_fit() {
    let mut player = with_wolf("when next to an ore: eat it");
    edit_rules(
        &mut player,
        "wolf",
        json!({"set_phrase": {"line": 0, "clause": 0, "phrase": "within REACH of a THING"}}),
    );
    assert_eq!(sentences(&player, "rules"), ["When within 6 of an ore, eat it"]);
}

#[test]
fn lines_are_moved_and_removed_and_a_picture_replaces_the_last_one() {
    let mut player = with_wolf("wander\nstroll\nscore 1\nscore 2");
    edit_rules(&mut player, "wolf", json!({"move_line": {"line": 2, "to": 0}}));
    edit_rules(&mut player, "wolf", json!({"remove_line": 1}));
    edit_rules(&mut player, "wolf", json!({"remove_clause": {"line": 2, "clause": 0}}));
    for picture in ["fox", "dog"] {
        edit_rules(&mut player, "wolf", json!({"set_picture": picture}));
    }
    assert_eq!(sentences(&player, "rules"), ["Always score 1", "Always stroll"]);
    assert!(sentences(&player, "traits").is_empty());
    assert_eq!(player.game.session.world().kinds().last().unwrap().picture, "dog");
}

#[test]
fn an_edit_of_something_that_is_not_there_is_refused() {
    let mut player = with_wolf("wander");
    for edit in [
        json!({"add_rule": "howl"}),
        json!({"add_clause": {"line": 1, "phrase": "stroll"}}),
        json!({"remove_clause": {"line": 0, "clause": 1}}),
        json!({"set_term": {"line": 0, "clause": 0, "term": 0, "value": "1"}}),
        json!({"move_line": {"line": 0, "to": 1}}),
        json!({"remove_line": 1}),
    ] {
        let command = json::read(&json!({"edit_rules": {"kind": "wolf", "edit": edit}}).to_string()).unwrap();
        assert!(player.call(|game, out| game.command(command, out)).is_err(), "{edit}");
    }
}

#[test]
fn a_file_of_rules_shows_its_own_kind_and_the_kind_on_show_is_always_among_the_choices() {
    let mut player = empty(9, 9);
    player.command(r#"{"show_rules":"miner"}"#);
    player.open("kind ant\nstarts on 5% of the cells").unwrap();
    assert_eq!(player.view("rules")["name"], "ant");
    player.command(r#"{"show_rules":"miner"}"#);
    let cards = player.view("rules");
    assert!(cards["kinds"].as_array().unwrap().contains(&cards["name"]));
}
