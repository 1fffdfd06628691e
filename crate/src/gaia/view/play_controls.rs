//! Turns the keys and swipes into intents, in a game that fills the screen.

use super::controls::Intent;
use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::gaia::rules::keys::Control;
use crate::gaia::rules::map::grid::Step;
use crate::gaia::rules::world::World;
use crate::gaia::session::open_world::playing::Phase;
use crate::gaia::session::sandbox::Action;
use crate::gaia::session::starting::StartAction;

const SWIPE_PIXELS: f64 = 20.0;
/// A swipe is one step, unless the finger then stays down for this long.
const HOLD_MS: u32 = 300;
/// A player who is still pressing the button as the game ends must get to see the result.
const RESULT_MS: u64 = 2000;

/// A finger or a mouse button that is down.
struct Touch {
    /// Where the next swipe is measured from.
    from: Vec2,
    swipe: Option<Step>,
    since_first_swipe_ms: u32,
}

#[derive(Default)]
pub(crate) struct PlayControls {
    keys: HeldKeys,
    touch: Option<Touch>,
}

impl PlayControls {
    pub(crate) fn interpret(&mut self, input: Input, phase: Phase, world: &World) -> Vec<Intent> {
        self.keys.track(input);
        let control = self.control_of(input);
        let is_won = world.result().is_some_and(|result| result.is_won);
        let again = Intent::Start(if is_won { StartAction::NewGame } else { StartAction::Retry });
        let intent = match (phase, input) {
            (Phase::Playing, Input::Blur | Input::KeyDown(Key::Escape | Key::Letter('p'))) => Some(Intent::TogglePause),
            (Phase::Playing | Phase::Paused | Phase::Over, Input::KeyDown(Key::Letter('r'))) => Some(again),
            (Phase::Playing, _) => control.map(|control| Intent::Act(Action::Tap(control))),
            (Phase::Title | Phase::Paused, _) if input.resumes() => {
                // The press that resumes the game is not also the button.
                self.touch = None;
                Some(Intent::TogglePause)
            }
            (Phase::Over, Input::KeyDown(Key::Action)) if world.since_ending_ms >= RESULT_MS => Some(again),
            (Phase::Title | Phase::Paused | Phase::Over, _) => None,
        };
        if phase != Phase::Playing {
            self.keys = HeldKeys::default();
        }
        [Intent::Act(self.hold())].into_iter().chain(intent).collect()
    }

    /// Returns what is held, if a swipe has just become a hold.
    pub(crate) fn tick(&mut self, elapsed_ms: u32) -> Option<Action> {
        let touch =
            self.touch.as_mut().filter(|touch| touch.swipe.is_some() && touch.since_first_swipe_ms < HOLD_MS)?;
        touch.since_first_swipe_ms += elapsed_ms;
        (touch.since_first_swipe_ms >= HOLD_MS).then(|| self.hold())
    }

    fn hold(&self) -> Action {
        let swipe =
            self.touch.as_ref().filter(|touch| touch.since_first_swipe_ms >= HOLD_MS).and_then(|touch| touch.swipe);
        Action::Hold {
            arrow: self.keys.newest_direction().and_then(Step::along).or(swipe),
            button: self.keys.holds(Key::Action),
        }
    }

    /// A swipe is an arrow, and a tap is the button.
    fn control_of(&mut self, input: Input) -> Option<Control> {
        match input {
            Input::KeyDown(Key::Action) => Some(Control::Button),
            Input::KeyDown(key) => key.direction().and_then(Step::along).map(Control::Arrow),
            Input::Press(at) => {
                self.touch = Some(Touch { from: at.vec(), swipe: None, since_first_swipe_ms: 0 });
                None
            }
            Input::Move(at) => self.touch.as_mut()?.swipe_to(at.vec()).map(Control::Arrow),
            Input::Release(_) => self.touch.take()?.swipe.is_none().then_some(Control::Button),
            Input::Cancel | Input::Blur => {
                self.touch = None;
                None
            }
            Input::KeyUp(_) | Input::Pan(_) | Input::Zoom { .. } | Input::Resize(_) | Input::Device(_) => None,
        }
    }
}

impl Touch {
    /// Returns the direction, if the finger has just gone a new way.
    fn swipe_to(&mut self, to: Vec2) -> Option<Step> {
        let moved = Some(to - self.from).filter(|moved| moved.length() >= SWIPE_PIXELS)?;
        self.from = to;
        let along_axis =
            if moved.x.abs() > moved.y.abs() { ivec2(moved.x as i32, 0) } else { ivec2(0, moved.y as i32) };
        let step = Step::along(along_axis.signum());
        step.filter(|_| std::mem::replace(&mut self.swipe, step) != step)
    }
}
