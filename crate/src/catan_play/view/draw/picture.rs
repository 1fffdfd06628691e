//! Puts the table's layers together, in units of a hexagon's side.

use super::{dice, marks};
use crate::catan::rules::board::hex;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Tile;
use crate::catan::view::draw::land::background;
use crate::catan::view::draw::palette::{GOLD, hexagon, seat_color};
use crate::catan::view::draw::shapes::{SUGGESTED, built, road_ends, robber_at, seat_colors, seat_label};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::session::play::Play;
use crate::catan_play::session::replay::Replay;
use crate::catan_play::session::{Screen, Session};
use crate::catan_play::view::panel::review::costly_next_move;
use crate::catan_play::view::scene::{Motion, Scene};
use crate::engine::prelude::*;

/// The player's buildings are larger, so that they can be found at a glance among five rivals'.
const OWN_BUILDING_SCALE: f64 = 1.25;

pub(crate) fn screen(session: &Session, scene: &Scene, painter: &mut dyn Painter) {
    let camera = scene.viewport.camera;
    background(session.board(), scene.revision, camera, painter);
    painter.push(camera.origin(), camera.scale, 1.0);
    let state = match session.screen() {
        Screen::Setup(setup) => {
            let game = PlayerGame::start(setup.clone());
            pieces(&game, game.table.state(), scene, painter);
            *game.table.state()
        }
        Screen::Play(play) => {
            pieces(&play.game, play.game.table.state(), scene, painter);
            if !scene.is_tumbling() {
                choices(play, painter);
            }
            *play.game.table.state()
        }
        Screen::Review(replay) => {
            pieces(&replay.game, replay.state(), scene, painter);
            costly_move(session, replay, painter);
            *replay.state()
        }
    };
    painter.pop();
    if let Some(total) = state.public.roll {
        let tumble = scene.progress(Motion::Tumble).filter(|_| !painter.theme().reduced_motion);
        dice::draw(total, state.public.turns, tumble, painter);
    }
}

fn pieces(PlayerGame { table, seat, .. }: &PlayerGame, state: &GameState, scene: &Scene, painter: &mut dyn Painter) {
    let layout = &table.board().layout;
    let public = &state.public;
    let center = |tile: Tile| hex::center(layout.tiles[tile].hex);
    let is_still = painter.theme().reduced_motion;
    let mut robber = public.robber.map(center);
    for (motion, progress) in scene.motions() {
        match motion {
            Motion::Payout if !scene.is_tumbling() => {
                let is_paying =
                    |&tile: &Tile| public.roll == Some(table.board().faces[tile].number) && public.roll != Some(7);
                for tile in layout.all_tiles().filter(is_paying).filter(|&tile| public.robber != Some(tile)) {
                    let outline = Shape::Polygon(&hexagon(center(tile), 0.9));
                    painter.fill(outline, Color::WHITE.alpha(0.5 * (1.0 - progress)));
                    painter.stroke(outline, Color::WHITE.alpha((3.0 - 3.0 * progress).min(1.0)), 0.1);
                }
            }
            Motion::Robber(from) if !is_still => {
                let hop = vec2(0.0, -2.4 * progress * (1.0 - progress));
                robber = robber.map(|to| center(from).lerp(to, progress * (2.0 - progress)) + hop);
            }
            Motion::Roads(seat) => {
                for ends in road_ends(&public.pieces.seats[seat], table.lookup()) {
                    let [from, to] = ends.map(|end| layout.spots[end].point);
                    painter.line(from, to, GOLD.alpha((2.0 - 2.0 * progress).min(1.0)), 0.45);
                }
            }
            Motion::Ripple(at, seat) if !is_still => {
                let circle = Shape::Circle(at, 0.3 + 0.8 * progress);
                painter.stroke(circle, Color::WHITE.alpha(1.0 - progress), 0.2);
                painter.stroke(circle, seat_color(seat).alpha(1.0 - progress), 0.1);
            }
            _ => {}
        }
    }
    if let Some(at) = robber {
        robber_at(at, painter);
    }
    let own = public.pieces.seats[*seat].settlements | public.pieces.seats[*seat].cities;
    let scale = |spot| {
        let left = scene.progress(Motion::Landing(spot)).filter(|_| !is_still).map_or(0.0, |progress| 1.0 - progress);
        1.2 * left * left + if own.contains(spot) { OWN_BUILDING_SCALE } else { 1.0 }
    };
    built(layout, table.lookup(), &public.pieces, &scale, painter);
}

fn choices(play: &Play, painter: &mut dyn Painter) {
    let PlayerGame { table, seat, unfinished, .. } = &play.game;
    play.choices().into_iter().for_each(|choice| marks::lit(choice, table, painter));
    for choice in unfinished.spot.map(Choice::Spot).filter(|_| play.hint.is_none()).into_iter().chain(play.selected) {
        marks::piece(choice, &seat_label(*seat), seat_colors(*seat), table, painter);
    }
    if let Some(choice) = play.selected {
        marks::selection(choice, table, painter);
    }
}

/// Draws the move that was made beside the better one, which is gold.
fn costly_move(session: &Session, replay: &Replay, painter: &mut dyn Painter) {
    let Some(costly) = session.review().and_then(|review| costly_next_move(replay, review)) else { return };
    let PlayerGame { table, seat, .. } = &replay.game;
    let made = Choice::Move(replay.moves()[costly.index].chosen);
    marks::piece(made, &seat_label(*seat), seat_colors(*seat), table, painter);
    marks::selection(made, table, painter);
    marks::piece(Choice::Move(costly.best), "", SUGGESTED, table, painter);
    marks::better(costly.best, table, painter);
}
