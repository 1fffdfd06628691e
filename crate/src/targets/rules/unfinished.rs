//! A round that was left before its end. Its targets follow from its seed and its shots, so they are not kept.

use serde::{Deserialize, Serialize};

use super::mode::{Mode, Setup, Tuning};
use super::round::Round;
use super::tracking::Tracking;
use crate::engine::device::Device;
use crate::engine::geometry::{IVec2, Vec2, vec2};

/// What tells one round from another.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// The same as in the records.
    pub id: u64,
    pub seed: u64,
    pub score_to_beat: Option<u32>,
    /// None until the first hit. One hit by a finger makes it a touch round.
    pub device: Option<Device>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Shot {
    x: f64,
    y: f64,
    at_ms: u32,
}

impl Shot {
    fn new(at: Vec2, at_ms: u32) -> Self {
        Self { x: at.x, y: at.y, at_ms }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub ticket: Ticket,
    mode: Mode,
    custom: Option<Tuning>,
    pub elapsed_ms: u32,
    view_x: f64,
    view_y: f64,
    shots: Vec<Shot>,
    #[serde(default)]
    tracking: Tracking,
}

impl Unfinished {
    pub(crate) fn of(ticket: Ticket, setup: Setup, round: &Round) -> Self {
        let (view, shots, tracking) = match round {
            Round::Arena(arena) => {
                let shots = arena.clicks.iter().map(|click| Shot::new(click.at, click.at_ms));
                (arena.view, shots.collect(), Tracking::default())
            }
            Round::Drill(drill) => {
                let shots = drill.shots.iter().map(|shot| Shot::new(shot.at, shot.at_ms));
                (Vec2::ZERO, shots.collect(), drill.tracking.clone())
            }
        };
        let (mode, custom, elapsed_ms) = (setup.mode(), setup.custom(), round.elapsed_ms());
        Self { ticket, mode, custom, elapsed_ms, view_x: view.x, view_y: view.y, shots, tracking }
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup::new(self.mode, self.custom)
    }

    pub(crate) fn replay(&self) -> Round {
        let mut round = Round::new(self.setup(), self.ticket.seed);
        for shot in &self.shots {
            round.advance(shot.at_ms.saturating_sub(round.elapsed_ms()), None);
            round.shoot(vec2(shot.x, shot.y));
        }
        round.advance(self.elapsed_ms.saturating_sub(round.elapsed_ms()), None);
        match &mut round {
            Round::Arena(arena) if arena.scrolls() => {
                arena.view = vec2(self.view_x, self.view_y);
                // That brings a view from damaged data back to the arena.
                arena.scroll(IVec2::ZERO);
            }
            Round::Arena(_) => {}
            Round::Drill(drill) => drill.tracking = self.tracking.within(drill.elapsed_ms),
        }
        round
    }
}
