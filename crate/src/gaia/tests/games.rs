//! The words that make a world a game, and a game's course from its title card to its result.

use serde_json::{Value, json};

use super::page::{current_save, empty, kept_names, link, place, player, run_for, send, start, tap};
use crate::engine::game::Game;
use crate::engine::input::Point;
use crate::engine::prelude::*;
use crate::engine::testing::{Player, project_file};
use crate::gaia::Gaia;
use crate::gaia::files::load;

const KINDS: [&str; 6] = ["hero", "crate", "key", "door", "flag", "bolt"];
const RULES: &str = r#"
kind hero
  acts every 0.1 s
  counter keys starts at 0
  when bumping into a crate: push it, follow the keys
  when bumping into a key: take it, raise keys by 1, score 5, follow the keys
  when bumping into a door and keys is at least 1: eat it, lower keys by 1
  when next to a door: say "Locked, <b>100%</b> # sure"
  when bumping into a flag: finish the level
  when pressing the button: make a bolt ahead
  always: follow the keys
kind bolt
  acts every 0.05 s
  when facing a crate: eat it, vanish
  when facing a flag: lose
  always: go ahead
  always: vanish
kind crate
kind key
kind door
kind flag
"#;

/// Each level is one row, in which each kind is its initial.
fn game_text(levels: &str, settings: &str) -> String {
    let keys = KINDS.map(|kind| format!("key {} grass {kind}\n", &kind[..1])).concat();
    let levels: String = levels.split(' ').map(|row| format!("level\n{row}\n")).collect();
    format!("gaia maps 1\nkey . grass\n{keys}{levels}gaia rules 2\ngame\ntitle \"Run\"\n{settings}\n{RULES}")
}

fn playing(levels: &str, settings: &str) -> Player<Gaia> {
    let mut player = player(&game_text(levels, settings));
    player.press(Key::Action);
    player
}

fn row(player: &Player<Gaia>) -> String {
    let world = player.game.session.world();
    world.grid().cells().map(|cell| world.at(cell).map_or(".", |entity| &world.kind(entity).name[..1])).collect()
}

fn card<const N: usize>(player: &Player<Gaia>, fields: [&str; N]) -> Value {
    fields.iter().map(|field| player.view("play")[field].take()).collect()
}

#[test]
fn things_are_pushed_shot_carried_and_opened() {
    for (before, keys, after) in [
        ("hc..", "RRR", "..hc"),
        ("hcc.", "R", "hcc."),
        (".ch", "L", "ch."),
        ("h...c.c", "R*", ".h....c"),
        ("c..h.c", "L*", "..h..c"),
        ("khd.", "RR", "khd."),
        ("khdd", "LRRRR", "..hd"),
    ] {
        let mut player = playing(before, "");
        tap(&mut player, keys);
        run_for(&mut player, 500);
        assert_eq!(row(&player), after, "{before}");
    }
}

#[test]
fn a_key_or_a_swipe_is_answered_in_the_next_frame_and_quick_taps_are_each_one_step() {
    let mut player = playing("h.......", "");
    player.wait(30);
    player.press(Key::Right);
    player.wait(1);
    assert_eq!(row(&player), ".h......");
    run_for(&mut player, 250);
    for input in [Input::Press(Point(9.0, 9.0)), Input::Move(Point(40.0, 12.0)), Input::Release(Point(40.0, 12.0))] {
        player.input(input);
    }
    player.wait(1);
    assert_eq!(row(&player), "..h.....");
    (0..3).for_each(|_| player.press(Key::Right));
    run_for(&mut player, 1000);
    assert_eq!(row(&player), ".....h..");
}

#[test]
fn a_line_is_said_as_it_was_typed_and_doesnt_hold_the_player() {
    let mut player = playing(".hd", "shows keys\nshows door");
    run_for(&mut player, 200);
    let readouts = json!({"figures": [["keys", "0"], ["door", "1"]], "saying": "Locked, <b>100%</b> # sure"});
    assert_eq!(player.view("readouts"), readouts);
    tap(&mut player, "L");
    run_for(&mut player, 4000);
    assert_eq!((row(&player).as_str(), &player.view("readouts")["saying"]), ("h.d", &Value::Null));
}

#[test]
fn a_game_waits_at_its_title_goes_through_its_levels_and_keeps_the_best_result() {
    let mut player = player(&game_text("khf h.f", "instructions \"Reach the flag.\"\nshows moves"));
    run_for(&mut player, 500);
    assert_eq!(card(&player, ["phase", "heading", "words"]), json!(["title", "Run", "Reach the flag."]));
    assert_eq!(player.state()["time_ms"], 0);
    let play = |player: &mut Player<Gaia>, levels: [&str; 2]| {
        for keys in levels {
            tap(player, keys);
            run_for(player, 1000);
        }
        card(player, ["phase", "heading", "is_best", "can_retry"])
    };
    send(&mut player, json!("pause"));
    assert_eq!(play(&mut player, ["LRR", "*"]), json!(["over", "Game over", true, true]));
    start(&mut player, "retry");
    assert_eq!(play(&mut player, ["R", "R"]), json!(["over", "You win!", true, false]));
    let best = player.view("play")["best"].take();
    assert!(best.as_str().unwrap().starts_with("won, 5 points · 3 moves"), "{best}");
    start(&mut player, "new_game");
    assert_eq!(play(&mut player, ["R", "RR"]), json!(["over", "You win!", false, false]));
    assert_eq!(player.view("play")["best"], best);

    // The best belongs to the game, however it is opened again, and not to a changed one.
    let query = link(&mut player, "start");
    player.enter(&query).unwrap();
    assert_eq!(card(&player, ["phase", "best"]), json!(["title", best]));
    send(&mut player, json!("edit_start"));
    assert!(player.view("play").is_null());
    start(&mut player, "add_level");
    send(&mut player, json!("play"));
    assert_eq!(card(&player, ["phase", "best"]), json!(["title", null]));
}

#[test]
fn a_link_opens_at_its_title_each_time_and_playing_it_again_keeps_no_second_world() {
    let query = link(&mut player(&game_text("h.f", "")), "start");
    let mut friend = Player::new(Gaia::new(1), &query);
    for _ in 0..2 {
        assert_eq!((row(&friend).as_str(), card(&friend, ["phase"])), ("h.f", json!(["title"])));
        tap(&mut friend, "*RR");
        send(&mut friend, json!("store"));
        friend = friend.reload(&query);
    }
    assert_eq!(kept_names(&mut friend).len(), 1);
    assert!(friend.view("play")["best"].is_string());
}

#[test]
fn the_manuals_game_can_be_won() {
    let mut player = player(project_file("docs/gaia-games.md").split("```").nth(1).unwrap());
    tap(&mut player, "*RRRDL*");
    assert_eq!(
        [&player.state()["progress"]["ending"], &player.state()["stats"]["delivered"]],
        [&json!("won"), &json!(2)]
    );
}

#[test]
fn a_best_outlasts_new_words_and_other_versions_and_is_not_set_in_the_editor() {
    let mut player = playing("h.f", "");
    let best_after = |player: &mut Player<Gaia>, command: Value, keys: &str| {
        for command in [json!("edit_start"), command, json!("play")] {
            send(player, command);
        }
        tap(player, keys);
        run_for(player, 1000);
        player.view("play")["best"].take()
    };
    let rules = |from: &str, to: &str| json!({"apply_text": format!("game\ntitle \"Run\"{}", RULES.replace(from, to))});
    let best = best_after(&mut player, json!("store"), "*RR");
    assert_eq!(best_after(&mut player, rules("Locked", "Shut"), ""), best);
    assert_eq!(best_after(&mut player, rules("kind flag", "kind flag\nlooks like fox"), ""), best);
    assert_eq!(best_after(&mut player, rules("score 5", "score 6"), ""), Value::Null);
    assert!(best_after(&mut player, json!("store"), "*RR").is_string());
    assert_eq!(best_after(&mut player, json!("undo"), ""), best);

    let mut practised = playing("h.f", "");
    send(&mut practised, json!("leave_full_screen"));
    tap(&mut practised, "R");
    let mut resumed = self::player(&current_save(&practised));
    tap(&mut resumed, "R");
    assert_eq!([&resumed.view("play"), &resumed.state()["progress"]["ending"]], [&Value::Null, &json!("won")]);
    assert_eq!(best_after(&mut resumed, json!("store"), ""), Value::Null);
}

#[test]
fn building_in_a_level_that_is_then_finished_is_kept_as_a_copy_and_undo_leads_back_through_it() {
    let mut player = playing("hf. h.f", "");
    send(&mut player, json!("leave_full_screen"));
    place(&mut player, "door", 2, 0);
    tap(&mut player, "R");
    run_for(&mut player, 1000);
    assert_eq!((row(&player).as_str(), kept_names(&mut player).len()), ("h.f", 2));
    for before in ["hfd", "hf."] {
        send(&mut player, json!("undo"));
        run_for(&mut player, 1000);
        assert_eq!(row(&player), before);
    }
}

#[test]
fn a_file_of_rules_that_replaces_a_games_settings_goes_on_a_copy() {
    let mut player = playing("h.f", "instructions \"Mine\"");
    player.open("gaia rules 2\ngame\ntitle \"Other\"").unwrap();
    send(&mut player, json!("store"));
    assert_eq!(kept_names(&mut player).len(), 2);
}

#[test]
fn an_author_plays_the_level_that_is_being_edited_and_is_told_if_it_lacks_a_player() {
    let mut player = playing("h.f ..f", "");
    for command in [json!({"start": {"edit": 1}}), json!("play")] {
        send(&mut player, command);
    }
    assert_eq!((row(&player).as_str(), card(&player, ["phase", "first_level"])), ("..f", json!(["title", 1])));
    tap(&mut player, "*");
    run_for(&mut player, 2000);
    assert_eq!(
        card(&player, ["heading", "words", "best"]),
        json!(["Game over", "This level has no player to steer.", null])
    );
}

#[test]
fn a_clock_ends_the_level_at_its_very_moment() {
    for (settings, ending) in [("lose after 2 s", "out_of_time"), ("win after 2 s", "won")] {
        let mut player = playing("h..", settings);
        run_for(&mut player, 1950);
        assert_eq!(player.view("readouts")["figures"], json!([["time", "0:01"]]));
        run_for(&mut player, 3000);
        assert_eq!([&player.state()["time_ms"], &player.state()["progress"]["ending"]], [&json!(2000), &json!(ending)]);
    }
}

#[test]
fn a_game_is_resumed_from_a_save_in_a_later_level() {
    let mut first = playing("khf h..f", "shows score");
    tap(&mut first, "LRR");
    run_for(&mut first, 1000);
    tap(&mut first, "R");
    let mut player = empty(1, 1);
    player.open(&current_save(&first)).unwrap();
    assert_eq!((row(&player).as_str(), &player.view("play")["phase"]), (".h.f", &json!("paused")));
    assert_eq!(player.view("readouts")["figures"], json!([["level", "2/2"], ["score", "5"]]));
}

#[test]
fn a_fault_in_a_games_text_names_its_line_and_its_cause() {
    let clean = game_text("h.f", "shows score");
    for (right, wrong, expected) in [
        ("maps 1", "maps 2", "line 1: this Quad Arcade reads maps that begin"),
        ("key . grass", "key .. grass", "line 2: a mark is one letter"),
        ("key c grass", "key h grass", "line 4: “h” already has its key, on line 3"),
        ("grass flag", "grass flog", "line 7: no kind is named “flog”"),
        ("level\nh", "h", "line 9: this is neither a key nor a row"),
        ("h.f", "h.x", "line 10: no key says what “x” stands for"),
        ("h.f", "h.f\n..", "line 11: this row has 2 marks"),
        ("h.f", &"h".repeat(101), "line 10: "),
        ("shows score", "shows luck", "line 14: "),
        ("shows score", "lose after 9999 s", "line 14: "),
        ("shows score", "picture hero\nkkk", "line 15: "),
    ] {
        let said = load::file(&clean.replacen(right, wrong, 1), 1).err().unwrap().to_string();
        assert!(said.starts_with(expected), "{said}");
    }
}
