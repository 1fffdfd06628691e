//! The editor, and the links that it makes.

use serde_json::json;

use super::*;
use crate::breakout::rules::levels::level::{GRID, positions};
use crate::breakout::rules::levels::reachability::walled_in;

fn editor() -> Player<Breakout> {
    player("mode=edit")
}

fn pixel(column: i32, row: i32) -> Point {
    let at = (ivec2(column, row).as_dvec2() + 0.5) / GRID.as_dvec2() * vec2(800.0, 600.0);
    Point(at.x, at.y)
}

pub(super) fn tap(player: &mut Player<Breakout>, column: i32, row: i32) {
    player.click(pixel(column, row).vec());
}

pub(super) fn tool(player: &mut Player<Breakout>, tool: &str) {
    player.command(&format!(r#"{{"editor":{tool}}}"#));
}

/// The bricks of the edited level's top rows, in a file's letters.
fn rows(player: &Player<Breakout>, count: usize) -> Vec<String> {
    let level = player.game.session.editor().set().level();
    let letters: Vec<_> = positions().map(|at| level.at(at).map_or('.', |cell| letters::of_brick(cell.kind))).collect();
    letters.chunks(GRID.x as usize).take(count).map(String::from_iter).collect()
}

#[test]
fn a_quick_drag_leaves_no_gaps_is_mirrored_and_is_undone_whole() {
    let mut player = editor();
    tool(&mut player, r#""mirror""#);
    for input in [
        Input::Press(pixel(0, 0)),
        Input::Move(pixel(4, 0)),
        Input::Move(pixel(4, 1)),
        Input::Release(pixel(4, 1)),
        Input::Move(pixel(6, 1)),
    ] {
        player.input(input);
    }
    let painted = ["ddddd....ddddd", "....d....d...."];
    assert_eq!(rows(&player, 2), painted);
    player.command(r#""undo""#);
    assert_eq!((&player.state()["bricks"], &player.view("editor")["can_undo"]), (&json!([]), &json!(false)));
    player.command(r#""redo""#);
    assert_eq!(rows(&player, 2), painted);
}

#[test]
fn a_second_tap_erases_and_a_cancelled_stroke_leaves_nothing() {
    let mut player = editor();
    for column in [0, 1, 1] {
        tap(&mut player, column, 0);
    }
    for input in [Input::Press(pixel(5, 0)), Input::Cancel] {
        player.input(input);
    }
    assert_eq!(rows(&player, 1), ["d............."]);
}

#[test]
fn keys_paint_change_the_brush_and_fill() {
    let mut player = editor();
    player.press(Key::Down);
    player.input(Input::KeyDown(Key::Action));
    player.input(Input::KeyDown(Key::Right));
    for _ in 0..100 {
        player.wait(16);
    }
    for key in [Key::Right, Key::Action] {
        player.input(Input::KeyUp(key));
    }
    for key in [Key::Up, Key::Letter(']'), Key::Letter('f'), Key::Action] {
        player.press(key);
    }
    assert_eq!(rows(&player, 3), ["eeeeeeeeeeeeee", "dddddddddddddd", ".............."]);
}

#[test]
fn a_bonus_stays_under_a_new_brick_and_is_erased_alone() {
    let mut player = editor();
    let cells = [r#"{"bonus":"l"}"#, r#"{"brick":"c"}"#, r#"{"bonus":"."}"#].map(|brush| {
        tool(&mut player, brush);
        tap(&mut player, 0, 0);
        let cell = player.game.session.editor().set().level().at(IVec2::ZERO).unwrap();
        (letters::of_brick(cell.kind), cell.bonus)
    });
    assert_eq!(cells, [('k', Some(Bonus::Life)), ('c', Some(Bonus::Life)), ('c', None)]);
}

#[test]
fn a_palettes_tab_takes_up_the_brush_last_used_from_it() {
    let mut player = editor();
    for brush in [r#"{"brick":"c"}"#, r#"{"brick":"."}"#, r#"{"bonus":"l"}"#] {
        tool(&mut player, brush);
    }
    for (tab, brush) in [(r#""bricks""#, json!({"brick": "c"})), (r#""bonuses""#, json!({"bonus": "l"}))] {
        tool(&mut player, tab);
        assert_eq!(player.view("editor")["brush"], brush);
    }
}

#[test]
fn only_bricks_that_nothing_can_get_at_are_warned_of() {
    for (bricks, bonuses, count) in [
        (&["dE", "E."][..], &[""][..], 1),
        (&["dd", "E."], &[""], 0),
        (&["dE", "E*"], &[""], 0),
        (&["dd#", "###", "d"], &[""], 2),
        (&["dd#", "###", "d"], &["", "", "m"], 0),
        (&["dd#", "###", "d"], &["m"], 2),
        (&["d*E", "EEE"], &[""], 2),
    ] {
        assert_eq!(
            walled_in(&level_file::parse(&level_text(bricks, bonuses)).unwrap().levels[0]).len(),
            count,
            "{bricks:?}"
        );
    }
    let mut player = editor();
    player.open(&level_text(&["dddddE", "EEEEEE"], &[])).unwrap();
    assert_eq!(player.view("editor")["status"], "No ball can reach 5 crossed bricks: the level may never end.");
}

#[test]
fn a_playtest_comes_back_to_the_level_as_it_was_and_sets_no_record() {
    let ways_back: [fn(&mut Player<Breakout>); 4] = [
        |player| player.press(Key::Escape),
        |player| player.command(r#""menu""#),
        |player| {
            clear_level(player);
            go_on(player);
        },
        |player| {
            lose_game(player);
            go_on(player);
        },
    ];
    let mut player = editor();
    player.press(Key::Letter('p'));
    assert_eq!(player.state()["phase"], "editing", "there is nothing to play");
    tap(&mut player, 3, 3);
    let before = player.state();
    for come_back in ways_back {
        player.press(Key::Letter('p'));
        assert_eq!((&player.state()["phase"], &player.state()["bricks"]), (&json!("serve"), &before["bricks"]));
        come_back(&mut player);
        assert_eq!((player.state(), player.view("editor")["can_undo"].clone()), (before.clone(), json!(true)));
    }
    let records = player.game.session.records();
    assert!(records.sets.is_empty() && records.generated == Default::default());
}

#[test]
fn levels_are_ordered_into_a_set_that_downloads_and_outlasts_a_reload() {
    let mut player = editor();
    for step in [
        r#"{"title":"One"}"#,
        r#""add""#,
        r#"{"title":"Two"}"#,
        r#""duplicate""#,
        r#"{"title":"Three"}"#,
        r#""earlier""#,
        r#""earlier""#,
        r#""earlier""#,
        r#"{"name":"Mine"}"#,
        r#"{"show":2}"#,
    ] {
        tool(&mut player, step);
    }
    let address = player.effects("set_link").pop().unwrap();
    let mut later = player.reload(address.as_str().unwrap());
    assert_eq!(
        (&later.view("editor")["level_choices"], &later.view("editor")["shown_index"]),
        (&json!(["1. Three", "2. One", "3. Two"]), &json!(2))
    );
    tool(&mut later, r#""remove""#);
    tool(&mut later, r#""download""#);
    let file = later.effects("download").pop().unwrap();
    let titles: Vec<_> = level_file::parse(file["text"].as_str().unwrap())
        .unwrap()
        .levels
        .into_iter()
        .map(|level| level.title)
        .collect();
    assert_eq!((&file["name"], json!(titles)), (&json!("Mine.txt"), json!(["Three", "One"])));
    assert_eq!(later.view("panel")["sets"].as_array().unwrap().len(), 1);
}

#[test]
fn a_file_that_is_opened_over_the_editor_shows_its_notes_there() {
    let mut player = editor();
    player.open(&level_text(&["dQ"], &[])).unwrap();
    assert_eq!((player.view("phase"), player.view("editor")["notes"][0]["line"].clone()), (json!("editing"), json!(5)));
}

#[test]
fn a_typed_name_is_one_step_of_undo() {
    let mut player = editor();
    for typed in ["A", "Ad", "Ada"] {
        tool(&mut player, &format!(r#"{{"author":"{typed}"}}"#));
    }
    player.command(r#""undo""#);
    assert_eq!(player.view("editor")["author"], "");
}

#[test]
fn a_shared_level_plays_for_a_friend_and_any_damage_to_its_link_is_named() {
    let mut maker = editor();
    maker.command(r#""edit_campaign""#);
    tool(&mut maker, r#"{"show":9}"#);
    let link = maker.view("editor")["link"].as_str().unwrap().to_string();
    let friend = player(&link);
    assert_eq!(
        (&friend.state()["bricks"], &friend.view("panel")["set_name"]),
        (&maker.state()["bricks"], &json!("Coral"))
    );

    for index in link.find("play=").unwrap() + 5..link.find("&end").unwrap() {
        let before = &link[..index];
        let after = &link[index + 1..];
        assert!(link_refusal(before).contains("cut short"));
        assert!(
            link_refusal(&[before, after].concat()).contains("damaged")
                && link_refusal(&[before, "é", after].concat()).contains("damaged")
        );
    }
    assert!(link_refusal(&format!("play={}", "b".repeat(1_000_000))).contains("too long"));
}

#[test]
fn the_fullest_level_with_the_longest_names_fits_a_link() {
    let mut maker = editor();
    let name = "🧱".repeat(200);
    let text = level_text(&["dededededededx"; 18], &["+-+-+-+-+-+-+l"; 18]);
    maker.open(&text.replace("Ada", &name).replace("First", &name)).unwrap();
    assert_eq!(player(maker.view("editor")["link"].as_str().unwrap()).state()["bricks"], maker.state()["bricks"]);
}
