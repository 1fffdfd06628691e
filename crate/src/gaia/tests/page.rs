//! Helpers that play Gaia as the page does.

use serde_json::{Value, json};

use crate::engine::game::Game;
use crate::engine::input::Point;
use crate::engine::json;
use crate::engine::prelude::*;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::files::stored::save_writer;

pub(super) fn player(text: &str) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    player.open(text).unwrap();
    player
}

/// A new world, whose start is being edited.
pub(super) fn empty_start(cols: u32, rows: u32) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    player.command(&format!(r#"{{"new":{{"cols":{cols},"rows":{rows},"cast":"miners"}}}}"#));
    player
}

/// A new world that is running.
pub(super) fn empty(cols: u32, rows: u32) -> Player<Gaia> {
    let mut player = empty_start(cols, rows);
    send(&mut player, json!("pause"));
    player
}

pub(super) fn send(player: &mut Player<Gaia>, command: Value) {
    player.command(&command.to_string());
}

pub(super) fn start(player: &mut Player<Gaia>, action: &str) {
    send(player, json!({"start": action}));
}

/// Returns the cause, having checked that nothing has changed.
pub(super) fn refusal(player: &mut Player<Gaia>, command: Value) -> String {
    let before = current_save(player);
    let fault = player.game.command(json::read(&command.to_string()).unwrap(), &mut player.out).unwrap_err();
    assert_eq!(current_save(player), before);
    fault.message
}

/// Lets time pass in short frames.
pub(super) fn run_for(player: &mut Player<Gaia>, ms: u32) {
    (0..ms / 50).for_each(|_| player.wait(50));
}

/// Taps a key for each of the letters U, D, L and R, and the button for any other.
pub(super) fn tap(player: &mut Player<Gaia>, letters: &str) {
    for letter in letters.chars() {
        player.press("UDLR".find(letter).map_or(Key::Action, |at| [Key::Up, Key::Down, Key::Left, Key::Right][at]));
        run_for(player, 200);
    }
}

pub(super) fn link(player: &mut Player<Gaia>, shared: &str) -> String {
    send(player, json!({"share": shared}));
    player.view("shared")["query"].as_str().unwrap().into()
}

/// What the shell has been given to store beside a world's row, oldest first.
pub(super) fn stored_contents(player: &Player<Gaia>) -> Vec<Value> {
    player.effects("view").into_iter().filter_map(|view| view.get("store_contents").cloned()).collect()
}

pub(super) fn last_contents(player: &Player<Gaia>) -> Value {
    stored_contents(player).pop().unwrap()["contents"].take()
}

pub(super) fn current_save(player: &Player<Gaia>) -> String {
    let open = player.game.session.current();
    save_writer::write(open.world(), open.origin())
}

/// The list of kept worlds.
pub(super) fn kept(player: &mut Player<Gaia>) -> Vec<Value> {
    player.command(r#""list_kept""#);
    player.view("kept_worlds").as_array().unwrap().clone()
}

pub(super) fn kept_names(player: &mut Player<Gaia>) -> Vec<Value> {
    kept(player).iter().map(|world| world["name"].clone()).collect()
}

pub(super) fn pixel(player: &Player<Gaia>, x: i32, y: i32) -> Vec2 {
    let camera = player.game.view.scene().camera;
    camera.origin() + (ivec2(x, y).as_dvec2() + 0.5) * camera.scale
}

pub(super) fn drag(player: &mut Player<Gaia>, tool: &str, from: Vec2, to: Vec2) {
    let [from, to] = [from, to].map(|at| Point(at.x, at.y));
    player.command(&format!(r#"{{"tool":{tool}}}"#));
    for input in [Input::Press(from), Input::Move(to), Input::Release(to)] {
        player.input(input);
    }
}

pub(super) fn stroke(player: &mut Player<Gaia>, tool: &str, from: (i32, i32), to: (i32, i32)) {
    let [from, to] = [from, to].map(|(x, y)| pixel(player, x, y));
    drag(player, tool, from, to);
}

pub(super) fn place(player: &mut Player<Gaia>, kind: &str, x: i32, y: i32) {
    stroke(player, &format!(r#"{{"kind":"{kind}"}}"#), (x, y), (x, y));
}

pub(super) fn copy_rules(player: &mut Player<Gaia>, name: &str, template: &str) {
    player.command(&json!({"copy_rules": {"name": name, "template": template}}).to_string());
}

pub(super) fn edit_rules(player: &mut Player<Gaia>, kind: &str, edit: Value) {
    player.command(&json!({"edit_rules": {"kind": kind, "edit": edit}}).to_string());
}

pub(super) fn open_sample(player: &mut Player<Gaia>, name: &str) {
    player.command(&json!({"sample": super::sample_text(name)}).to_string());
}

/// The world's diagram, on one line.
pub(super) fn one_line_diagram(player: &Player<Gaia>) -> String {
    super::diagram(player.game.session.world()).trim_end().replace('\n', " ")
}
