//! Which cells a pointer reaches.

use super::count;
use super::page::{drag, empty, one_line_diagram, pixel, place, stroke};
use crate::engine::input::Point;
use crate::engine::prelude::*;

const WALL: &str = r#"{"kind":"obstacle"}"#;
const MOVE: &str = r#""inspect""#;

#[test]
fn a_stroke_past_the_edge_of_the_screen_changes_only_cells_that_are_seen() {
    let mut player = empty(100, 100);
    drag(&mut player, WALL, vec2(410.0, 310.0), vec2(1000.0, 310.0));
    let world = player.game.session.world();
    let rightmost = world.entities().values().map(|entity| world.grid().position(entity.cell).x).max().unwrap();
    assert_eq!((count(world, "obstacle"), pixel(&player, rightmost, 50).x), (13, 800.0));
}

#[test]
fn a_cursor_that_has_been_scrolled_away_paints_in_the_middle() {
    let mut player = empty(100, 100);
    drag(&mut player, r#""erase""#, vec2(5.0, 5.0), vec2(5.0, 5.0));
    player.command(&format!(r#"{{"tool":{WALL}}}"#));
    for _ in 0..8 {
        player.press(Key::Right);
    }
    player.press(Key::Action);
    assert_eq!(player.state()["entities"][0]["x"], 54);
}

#[test]
fn the_cell_under_the_minimap_can_be_painted_and_scrolled_out_to_be_inspected() {
    let mut player = empty(100, 100);
    player.click(vec2(789.0, 589.0));
    let minimap = player.game.view.scene().minimap_area(player.game.session.world()).unwrap();
    assert!(minimap.contains(pixel(&player, 99, 99)));
    place(&mut player, "blacksmith", 99, 99);
    drag(&mut player, MOVE, vec2(500.0, 400.0), vec2(100.0, 100.0));
    player.click(pixel(&player, 99, 99));
    assert!(player.view("readings")["selected"]["description"].as_str().unwrap().starts_with("blacksmith at 99, 99"));
}

#[test]
fn a_brush_is_as_wide_as_it_is_set_a_line_ends_where_the_pointer_does_and_a_fill_stops_at_walls() {
    let mut player = empty(7, 5);
    player.command(r#"{"margin":1}"#);
    place(&mut player, "obstacle", 0, 2);
    assert_eq!(one_line_diagram(&player), "....... ##..... ##..... ##..... .......");

    for command in [r#""undo""#, r#"{"margin":0}"#, r#"{"stroke":"line"}"#] {
        player.command(command);
    }
    let [start, astray, end] = [(2, 0), (6, 3), (2, 4)].map(|(x, y)| pixel(&player, x, y)).map(|at| Point(at.x, at.y));
    for input in [Input::Press(start), Input::Move(astray), Input::Move(end), Input::Release(end)] {
        player.input(input);
    }
    assert_eq!(one_line_diagram(&player), "..#.... ..#.... ..#.... ..#.... ..#....");

    player.command(r#"{"stroke":"fill"}"#);
    place(&mut player, "ore", 0, 0);
    stroke(&mut player, r#"{"terrain":"sand"}"#, (5, 1), (5, 1));
    stroke(&mut player, r#""erase""#, (2, 2), (2, 2));
    let world = player.game.session.world();
    assert_eq!(world.grid().cells().filter(|&cell| world.terrain().name_at(cell) == "sand").count(), 20);
    assert_eq!(one_line_diagram(&player), ["oo....."; 5].join(" "));
}
