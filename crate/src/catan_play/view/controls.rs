//! What taps, drags and keys mean.

use super::contract::Command;
use super::scene::point_of;
use crate::catan::view::picking::{nearest, nearest_within, next_in_direction};
use crate::catan::view::viewport::Viewport;
use crate::catan_play::session::Screen;
use crate::catan_play::session::choices::{Choice, Purchase};
use crate::catan_play::session::play::Play;
use crate::engine::camera::{Gesture, Gestures};
use crate::engine::prelude::*;

/// A tap chooses the nearest lit place within this distance. The unit is a hexagon's side.
const TAP_REACH: f64 = 0.95;
/// The up and down arrows go so many moves through a replay.
const LONG_STEP: i32 = 20;

pub(crate) enum Intent {
    Select(Choice),
    Command(Command),
}

#[derive(Default)]
pub(crate) struct Controls {
    gestures: Gestures,
}

impl Controls {
    /// Moves the camera, and returns any other change as an intent.
    pub(crate) fn interpret(&mut self, input: Input, screen: &Screen, viewport: &mut Viewport) -> Option<Intent> {
        let camera = viewport.camera;
        match (self.gestures.track(input), input, screen) {
            (Some(Gesture::Tap(pixel)), _, Screen::Play(play)) => return tap(camera.scene_point(pixel), play),
            (Some(Gesture::Drag(pixels)), ..) => viewport.look_at(camera.center - pixels / camera.scale),
            (_, Input::Zoom { steps, at }, _) => viewport.zoom(steps, at.vec()),
            (_, Input::Resize(size), _) => viewport.resize(size.screen_size()),
            (_, Input::KeyDown(key), Screen::Play(play)) => return key_in_play(key, play, viewport),
            (_, Input::KeyDown(key), Screen::Review(_)) => return key_in_review(key).map(Intent::Command),
            (_, Input::KeyDown(Key::Action), Screen::Setup(_)) => return Some(Intent::Command(Command::Start)),
            _ => {}
        }
        None
    }
}

fn place_of(choice: Choice, play: &Play) -> Option<Vec2> {
    point_of(choice, play.game.table.board(), play.game.table.lookup())
}

fn lit_places(play: &Play) -> (Vec<Choice>, Vec<Vec2>) {
    play.choices().into_iter().filter_map(|choice| Some((choice, place_of(choice, play)?))).unzip()
}

/// A second tap on what is selected confirms it.
fn tap(at: Vec2, play: &Play) -> Option<Intent> {
    let (choices, points) = lit_places(play);
    let index = nearest_within(&points, at, TAP_REACH)?;
    let is_selected = play.selected.and_then(|selected| place_of(selected, play)) == Some(points[index]);
    Some(if is_selected { Intent::Command(Command::Proceed) } else { Intent::Select(choices[index]) })
}

fn key_in_play(key: Key, play: &Play, viewport: &mut Viewport) -> Option<Intent> {
    if let Some(direction) = key.direction() {
        let (choices, points) = lit_places(play);
        let from = play.selected.and_then(|selected| place_of(selected, play));
        let start = nearest(&points, |point| point.distance(from.unwrap_or(viewport.camera.center)))?;
        let index = if from.is_some() { next_in_direction(&points, start, direction.as_dvec2()) } else { start };
        viewport.bring_into_view(points[index]);
        return Some(Intent::Select(choices[index]));
    }
    Some(Intent::Command(match key {
        Key::Action => Command::Proceed,
        Key::Escape => Command::Cancel,
        Key::Letter('a') if play.game.unfinished.bot_offer.is_some() => Command::TradeWith(play.game.table.to_move()),
        Key::Letter('r') => Command::Build(Purchase::Road),
        Key::Letter('s') => Command::Build(Purchase::Settlement),
        Key::Letter('c') => Command::Build(Purchase::City),
        Key::Letter('d') => Command::Build(Purchase::Card),
        Key::Letter('t') => Command::Trade,
        Key::Letter('h') => Command::Hint,
        Key::Letter('u') => Command::Undo,
        _ => return None,
    }))
}

fn key_in_review(key: Key) -> Option<Command> {
    match key {
        Key::Action => Some(Command::ToggleReplay),
        _ => key.direction().map(|direction| Command::Step(direction.x + LONG_STEP * direction.y)),
    }
}
