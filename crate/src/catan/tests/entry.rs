//! Entering a real board, by the keypad and by typing.

use serde_json::json;

use super::visit::Visit;
use crate::catan::files::readers::typed::read_typed;
use crate::catan::rules::ids::Tile;
use crate::engine::diagnostic::Outcome;

pub(super) const WHOLE_BOARD: &str = "o10 s2 f9 w12 b6 s4 b10 w9 f11 d f3 o8 f8 o3 w4 s5 b5 w6 s11";

fn on_my_board() -> Visit {
    let mut visit = Visit::first();
    visit.send(json!({"tab": "board"}));
    visit
}

fn tap(visit: &mut Visit, resource: &str, times: usize) {
    (0..times).for_each(|_| visit.send(json!({"enter": {"resource": resource}})));
}

fn typed(visit: &Visit) -> String {
    visit.view("keypad")["typed"].as_str().unwrap().into()
}

fn read(typed: &str) -> Outcome<String> {
    Ok(read_typed(typed, 4)?.iter().map(|face| face.name()).collect::<Vec<_>>().join(", "))
}

#[test]
fn a_board_can_be_typed_in_either_order() {
    for typed in [
        "w6 d o11",
        "6 wheat, desert, 11 stone",
        "W6D7O11",
        "6w 7d 11o",
        "6w7d11o",
        "6 fields, desert 7, 11 mountains",
        "wheat: 6; 7 desert; ore: 11",
        "wheat,6,desert,ore,11",
    ] {
        assert_eq!(read(typed).unwrap(), "6 wheat, desert, 11 ore", "{typed}");
    }
    assert_eq!(read("d w6 o").unwrap(), "desert, 6 wheat, ore");
    assert_eq!(read("d 6w 5o").unwrap(), "desert, 6 wheat, 5 ore");
    assert_eq!(read("d 6 wheat 5 ore").unwrap(), "desert, 6 wheat, 5 ore");
    assert_eq!(read("2 pastures, 3 woods, ws").unwrap(), "2 sheep, 3 forest, wheat, sheep");
}

#[test]
fn emoji_are_resources() {
    let faces = read_typed("🌲5 🐑9 🌾6 🧱4 ⛰️8 🌵", 19).unwrap();
    assert_eq!(faces, read_typed("f5 s9 w6 b4 o8 d", 19).unwrap());
    for typed in ["🏜️ 10🪨 5🪵", "🌵⛰️🔟🌳5️⃣", "🌵\u{a0}⛰ 10, 🌲 5", "🌵desert, ore ⛰️ 10, 🌲 wood 5", "🌵⛰️🌲 10 5"]
    {
        assert_eq!(read(typed).unwrap(), "desert, 10 ore, 5 forest", "{typed}");
    }
    assert_eq!(read("🌲🌲 🌲").unwrap(), "forest, forest, forest");
    assert!(read("🌲5 🍕9").unwrap_err().message.starts_with("“🍕” is not brick"));
}

#[test]
fn resources_and_numbers_may_come_in_blocks() {
    assert_eq!(read("wood ore brick 3 9 11").unwrap(), "3 forest, 9 ore, 11 brick");
    for typed in [
        "wood desert ore brick 3 9 11",
        "wood, desert, ore, brick; 3, 7, 9, 11",
        "fdob\n3 0 9 11",
        "3 9 11 wood desert ore brick",
        "f d o 3 9 / b 11",
    ] {
        assert_eq!(read(typed).unwrap(), "3 forest, desert, 9 ore, 11 brick", "{typed}");
    }
    assert_eq!(read("wood ore brick 3 9").unwrap(), "3 forest, 9 ore, brick");
    for (typed, cause) in [
        ("wood ore 3 9 11", "11 has no resource"),
        ("wood ore 3 13", "“13” is not a number"),
        ("wood gem 3 9", "“gem” is not brick"),
        ("f o b 3 9 / s 4", "a number is missing"),
        ("f o6 5", "5 has no resource"),
    ] {
        assert!(read(typed).unwrap_err().message.contains(cause), "{typed}");
    }
}

#[test]
fn a_number_never_slips_to_another_tile_or_is_dropped() {
    for typed in ["d8 o10 s2", "d8 o10 s", "d 8 o 10 s 2", "6 wheat, 8 desert", "w6 d8", "8d"] {
        assert!(read(typed).unwrap_err().message.starts_with("the desert carries the 7"), "{typed}");
    }
    for (typed, cause) in [
        ("w13", "“13” is not a number"),
        ("w6 5", "5 has no resource"),
        ("6 wheat, 9", "9 has no resource"),
        ("6w 7 9o", "“7” is not a number"),
        ("x6", "“x” is not brick"),
        ("6 gold", "“gold” is not brick"),
        ("wwwww", "5 tiles, and the board has 4"),
    ] {
        assert!(read(typed).unwrap_err().message.contains(cause), "{typed}");
    }
}

#[test]
fn taps_fill_the_board_row_by_row_and_an_odd_mix_is_allowed_with_a_warning() {
    let mut visit = on_my_board();
    let dealt = visit.state();
    visit.send(json!({"enter": "clear"}));
    tap(&mut visit, "desert", 1);
    tap(&mut visit, "ore", 18);
    visit.send(json!({"enter": {"number": 6}}));
    let tiles = &visit.state()["tiles"];
    let keypad = visit.view("keypad");
    assert_eq!([&tiles[0]["number"], &tiles[1]["number"]], [7, 6]);
    assert_eq!(keypad["part"], "numbers", "the keypad moves on to numbers as the last resource is placed");
    assert_eq!(keypad["progress"], "Left to place: numbers 17, harbours 9. Not the standard mix: 15 extra ore.");
    (0..21).for_each(|_| visit.send("undo"));
    assert_eq!(visit.state(), dealt);
}

#[test]
fn undoing_the_last_resource_returns_the_keypad_to_resources() {
    let mut visit = on_my_board();
    tap(&mut visit, "ore", 19);
    visit.send("undo");
    assert_eq!(visit.view("keypad")["part"], "resources");
    visit.send("redo");
    assert_eq!(visit.view("keypad")["part"], "numbers");
}

#[test]
fn nothing_of_a_shuffle_is_mistaken_for_entered() {
    let mut visit = on_my_board();
    assert_eq!(typed(&visit), "");
    tap(&mut visit, "ore", 19);
    assert_eq!(typed(&visit), ["o"; 19].join(" "));
    assert!(visit.board().harbours.iter().all(Option::is_none));
}

#[test]
fn a_shuffle_keeps_the_parts_before_the_one_that_is_entered_until_those_are_entered_too() {
    let mut visit = on_my_board();
    let dealt = visit.board().faces.clone();
    visit.send(json!({"enter": {"harbour": "ore"}}));
    assert_eq!((&visit.board().faces, visit.board().harbours.iter().flatten().count()), (&dealt, 1));
    visit.reload();
    visit.send(json!({"tab": "board"}));
    tap(&mut visit, "wheat", 1);
    assert_eq!((&*typed(&visit), visit.board().harbours.iter().flatten().count()), ("w", 1));
}

#[test]
fn a_drafted_deal_keeps_its_picks_and_harbours_when_a_tile_is_changed() {
    let mut visit = Visit::first();
    visit.follow("seed=7&settled=0.2.4");
    let before = visit.board().clone();
    tap(&mut visit, "ore", 1);
    let board = visit.board();
    assert_eq!((&board.settled, &board.harbours), (&before.settled, &before.harbours));
    assert_eq!((&*board.faces[0].name(), &board.faces[1..]), ("4 ore", &before.faces[1..]));
}

#[test]
fn after_a_reload_entering_goes_on_at_the_first_empty_place() {
    let mut visit = on_my_board();
    let reload_and_enter = |visit: &mut Visit, entry| {
        visit.reload();
        visit.send(json!({"tab": "board"}));
        let part = visit.view("keypad")["part"].clone();
        visit.send(json!({"enter": entry}));
        part
    };
    tap(&mut visit, "ore", 8);
    assert_eq!(reload_and_enter(&mut visit, json!({"resource": "wheat"})), "resources");
    assert_eq!(typed(&visit), "o o o o o o o o w");

    visit.send(json!({"type": WHOLE_BOARD.replace("b6", "b")}));
    assert_eq!(reload_and_enter(&mut visit, json!({"number": 6})), "numbers");
    assert_eq!(typed(&visit), WHOLE_BOARD);

    visit.send(json!({"enter": {"harbour": null}}));
    assert_eq!(reload_and_enter(&mut visit, json!({"harbour": "ore"})), "harbours");
    assert_eq!(visit.board().harbours[..4].iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, false, true]);
}

#[test]
fn typing_leaves_the_tiles_that_it_does_not_reach() {
    let mut visit = on_my_board();
    visit.send(json!({"enter": "clear"}));
    visit.move_cursor(Tile(1));
    tap(&mut visit, "sheep", 18);
    let sheep = ["s"; 18].join(" ");
    assert_eq!(typed(&visit), format!("? {sheep}"));
    // Until a word is complete, each of its letters is read as a tile.
    visit.send(json!({"type": "w"}));
    ["wo", "woo", "wood"].into_iter().for_each(|text| visit.send(json!({"retype": text})));
    assert_eq!(typed(&visit), format!("f {sheep}"));
    visit.send("undo");
    assert_eq!(typed(&visit), format!("? {sheep}"));
}

#[test]
fn text_with_an_error_stays_to_be_corrected() {
    let mut visit = on_my_board();
    let typo = WHOLE_BOARD.replace("s4", "z4");
    visit.send(json!({"type": typo}));
    visit.send(json!({"part": "harbours"}));
    visit.reload();
    visit.send(json!({"tab": "board"}));
    assert_eq!(typed(&visit), typo);
    assert!(visit.view("keypad")["typed_note"].as_str().unwrap().starts_with("Not read yet: “z” is not"));
    visit.send(json!({"type": WHOLE_BOARD}));
    assert_eq!(typed(&visit), WHOLE_BOARD);
    assert!(visit.view("keypad")["typed_note"].as_str().unwrap().starts_with("b brick"));
}

#[test]
fn a_number_on_the_desert_is_refused() {
    let mut visit = on_my_board();
    visit.send(json!({"type": "d"}));
    visit.move_cursor(Tile(0));
    assert_eq!(visit.refusal(json!({"enter": {"number": 8}})), "the desert carries the 7, and no other number");
    assert_eq!(visit.editor().cursor().tile, Tile(0));
}

#[test]
fn the_last_harbour_completes_the_board() {
    let mut visit = on_my_board();
    assert_eq!(visit.view("keypad")["is_complete"], false, "a shuffle is not the user's board");
    visit.send(json!({"type": WHOLE_BOARD}));
    for harbour in json!([null, "wheat", "ore", null, "sheep", null, null, "brick", "forest"]).as_array().unwrap() {
        assert_eq!(visit.view("keypad")["is_complete"], false);
        visit.send(json!({"enter": {"harbour": harbour}}));
    }
    let keypad = visit.view("keypad");
    assert_eq!((&keypad["progress"], &keypad["is_complete"]), (&json!("The board is complete."), &json!(true)));
}

#[test]
fn choosing_a_part_marks_the_first_tile_that_lacks_it_or_else_leaves_the_mark() {
    let mut visit = on_my_board();
    visit.send(json!({"type": format!("d o6 {}", "w".repeat(17))}));
    visit.send(json!({"part": "resources"}));
    visit.move_cursor(Tile(8));
    tap(&mut visit, "sheep", 1);
    visit.send(json!({"part": "numbers"}));
    assert_eq!(visit.editor().cursor().tile, Tile(2));

    visit.send(json!({"type": WHOLE_BOARD}));
    visit.move_cursor(Tile(8));
    visit.send(json!({"part": "numbers"}));
    assert_eq!(visit.editor().cursor().tile, Tile(8));
}
