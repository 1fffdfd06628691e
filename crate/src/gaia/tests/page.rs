//! Helpers that play Gaia as the page does.

use serde_json::{Value, json};

use crate::engine::game::Game;
use crate::engine::input::Point;
use crate::engine::prelude::*;
use crate::engine::testing::Player;
use crate::gaia::Gaia;

pub(super) fn player(text: &str) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    player.open(text).unwrap();
    player
}

pub(super) fn empty(cols: u32, rows: u32) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(1), "");
    player.command(&format!(r#"{{"new":{{"cols":{cols},"rows":{rows},"cast":"miners"}}}}"#));
    player
}

pub(super) fn last_record(player: &Player<Gaia>) -> Value {
    player.effects("store").pop().unwrap()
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
