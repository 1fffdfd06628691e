//! A round that was left before its end. A round follows from its seed and its clicks, so they are all that is kept.

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::round::Round;
use crate::engine::geometry::{IVec2, vec2};

/// What tells one round from another.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// The same as in the records.
    pub id: u64,
    pub seed: u64,
    pub score_to_beat: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Shot {
    x: f64,
    y: f64,
    at_ms: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub ticket: Ticket,
    mode: Mode,
    pub elapsed_ms: u32,
    view_x: f64,
    view_y: f64,
    shots: Vec<Shot>,
}

impl Unfinished {
    pub(crate) fn of(ticket: Ticket, round: &Round) -> Self {
        let Round { mode, elapsed_ms, view, .. } = *round;
        let shots = round.clicks.iter().map(|click| Shot { x: click.at.x, y: click.at.y, at_ms: click.at_ms });
        Self { ticket, mode, elapsed_ms, view_x: view.x, view_y: view.y, shots: shots.collect() }
    }

    pub(crate) fn replay(&self) -> Round {
        let mut round = Round::new(self.mode, self.ticket.seed);
        for shot in &self.shots {
            round.advance(shot.at_ms.saturating_sub(round.elapsed_ms));
            round.click(vec2(shot.x, shot.y));
        }
        round.advance(self.elapsed_ms.saturating_sub(round.elapsed_ms));
        if self.mode.scrolls() {
            round.view = vec2(self.view_x, self.view_y);
            // That brings a view from damaged data back to the arena.
            round.scroll(IVec2::ZERO);
        }
        round
    }
}
