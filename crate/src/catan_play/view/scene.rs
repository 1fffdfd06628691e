//! How the table is shown: the camera, and what is moving on the board.

use crate::catan::rules::board::{Board, hex};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::ids::{Seat, Spot, Tile};
use crate::catan::view::viewport::Viewport;
use crate::catan_play::session::choices::Choice;
use crate::engine::prelude::*;

/// The dice tumble for this long, and nothing shows what they have done until then.
pub(crate) const TUMBLE_MS: u32 = 420;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motion {
    Tumble,
    /// The tiles that were rolled light up.
    Payout,
    /// A building drops on this spot.
    Landing(Spot),
    /// A ring spreads from something new, so that the eye finds it.
    Ripple(Vec2, Seat),
    /// The robber comes from this tile.
    Robber(Tile),
    /// The seat's roads glow, as it has taken the longest road.
    Roads(Seat),
}

impl Motion {
    fn duration_ms(self) -> u32 {
        match self {
            Motion::Tumble => TUMBLE_MS,
            Motion::Payout => TUMBLE_MS + 1000,
            Motion::Landing(_) => 240,
            Motion::Ripple(..) => 700,
            Motion::Robber(_) => 480,
            Motion::Roads(_) => 1600,
        }
    }
}

pub(crate) struct Scene {
    pub viewport: Viewport,
    /// The shown board without its draft, and a number that changes with it.
    land: Board,
    pub revision: u64,
    /// Each with the time that it has run for.
    motions: Vec<(Motion, u32)>,
}

impl Scene {
    pub(crate) fn new(board: &Board) -> Self {
        Self { viewport: Viewport::new(&board.layout), land: board.before(0), revision: 0, motions: Vec::new() }
    }

    /// Another screen has opened, perhaps on another board.
    pub(crate) fn open(&mut self, board: &Board) {
        self.motions.clear();
        self.viewport.fit(&board.layout);
        if std::mem::replace(&mut self.land, board.before(0)) != self.land {
            self.revision += 1;
        }
    }

    pub(crate) fn start(&mut self, motion: Motion) {
        self.motions.retain(|&(running, _)| running != motion);
        self.motions.push((motion, 0));
    }

    /// Returns whether anything has moved.
    pub(crate) fn tick(&mut self, elapsed_ms: u32) -> bool {
        let was_moving = !self.motions.is_empty();
        self.motions.retain_mut(|(motion, run_ms)| {
            *run_ms += elapsed_ms;
            *run_ms < motion.duration_ms()
        });
        was_moving
    }

    /// Each running motion, with how far it has come, from 0 to 1.
    pub(crate) fn motions(&self) -> impl Iterator<Item = (Motion, f64)> {
        self.motions.iter().map(|&(motion, run_ms)| (motion, f64::from(run_ms) / f64::from(motion.duration_ms())))
    }

    pub(crate) fn progress(&self, motion: Motion) -> Option<f64> {
        self.motions().find(|&(running, _)| running == motion).map(|(_, progress)| progress)
    }

    pub(crate) fn is_tumbling(&self) -> bool {
        self.progress(Motion::Tumble).is_some()
    }
}

/// Where on the board a choice is, if it has a place.
pub(crate) fn point_of(choice: Choice, board: &Board, lookup: &BoardLookup) -> Option<Vec2> {
    let at = |spot: Spot| board.layout.spots[spot].point;
    match choice {
        Choice::Spot(spot) | Choice::Move(Move::Settle(spot) | Move::City(spot)) => Some(at(spot)),
        Choice::Pick(pick) => Some(at(pick.spot).lerp(at(pick.road?), 0.6)),
        Choice::Move(Move::Road(edge)) => Some(at(edge.from).midpoint(at(lookup.far_end(edge)))),
        Choice::Move(Move::Rob { tile, .. }) => Some(hex::center(board.layout.tiles[tile].hex)),
        Choice::Move(_) => None,
    }
}
