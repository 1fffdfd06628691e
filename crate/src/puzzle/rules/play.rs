//! From placing the pieces through the shift to its result, and round again.

use std::rc::Rc;

use serde::Serialize;

use super::par::{Par, Search};
use super::placing::Placing;
use super::valley::{SHIFT_MS, Valley};
use crate::engine::clock::Budget;
use crate::engine::daily::{RoundReport, RoundStatus, is_daily_seed};
use crate::gaia::rules::happening::Witness;
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

/// How much faster than the page's clock a shift is watched.
const SPEED: u64 = 7;
/// And the valley as it is, until the first piece is placed.
const UNAIDED_SPEED: u64 = 4;
/// A second tap must not land on the button that has taken the first one's place.
const SETTLING_MS: u32 = 500;

/// Is handed the world and what moves it on, and calls that with its own witness.
type Watcher<'a> = &'a mut dyn FnMut(&mut World, &dyn Fn(&mut World, Witness));

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Placing,
    /// For the search, as a score is a share of par.
    Waiting,
    Watching,
    Over,
}

pub(crate) struct Play {
    pub valley: Valley,
    pub phase: Phase,
    /// The player's own.
    pub placing: Placing,
    /// What that delivers, from the moment that it is run.
    pub delivered: u32,
    /// What the valley delivers as it is.
    pub unaided: u32,
    pub world: World,
    /// The world is that of par's placing.
    pub shows_par: bool,
    phase_ms: u32,
    search: Search,
}

impl Play {
    pub(crate) fn new(seed: u64, rulebook: Rc<Rulebook>) -> Self {
        let (valley, placing) = (Valley::new(seed, rulebook), Placing::default());
        Self {
            phase: Phase::Placing,
            placing,
            delivered: 0,
            unaided: valley.yield_of(placing),
            world: valley.world(placing),
            shows_par: false,
            phase_ms: SETTLING_MS,
            search: Search::default(),
            valley,
        }
    }

    pub(crate) fn par(&self) -> Option<Par> {
        self.search.par()
    }

    pub(crate) fn is_settling(&self) -> bool {
        self.phase_ms < SETTLING_MS
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.phase == Phase::Watching || self.placing == Placing::default()
    }

    pub(crate) fn placing_on_show(&self) -> Placing {
        self.par().filter(|_| self.shows_par).map_or(self.placing, |par| par.placing)
    }

    /// Goes back to placing, with the pieces there.
    pub(crate) fn lay_out(&mut self, placing: Placing) {
        self.placing = placing;
        self.set_up(Phase::Placing, false);
    }

    pub(crate) fn run(&mut self) {
        if self.phase == Phase::Placing && self.placing.next_missing().is_none() {
            self.delivered = self.valley.yield_of(self.placing);
            self.enter(Phase::Waiting);
        }
    }

    pub(crate) fn watch_par(&mut self) {
        if self.phase == Phase::Over {
            self.set_up(Phase::Watching, true);
        }
    }

    pub(crate) fn skip(&mut self) {
        if self.phase == Phase::Watching {
            run_until(&mut self.world, SHIFT_MS, &mut || true, &mut |_| {});
            self.enter(Phase::Over);
        }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, budget: Budget, watch: Watcher) {
        self.search.work(&self.valley, budget);
        self.phase_ms = self.phase_ms.saturating_add(elapsed_ms);
        if self.phase == Phase::Waiting && self.par().is_some() {
            self.phase = Phase::Watching;
        } else if self.is_moving() {
            let speed = if self.phase == Phase::Watching { SPEED } else { UNAIDED_SPEED };
            let end_ms = SHIFT_MS.min(self.world.now_ms() + u64::from(elapsed_ms) * speed);
            watch(&mut self.world, &|world, witness| run_until(world, end_ms, &mut || true, witness));
            if end_ms == SHIFT_MS && self.phase == Phase::Watching {
                self.enter(Phase::Over);
            } else if end_ms == SHIFT_MS {
                self.lay_out(self.placing);
            }
        }
    }

    /// The score is settled before the shift is watched, so that to reload during a poor one gains nothing.
    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        let status = match self.phase {
            Phase::Placing | Phase::Waiting => RoundStatus::Fresh,
            Phase::Watching if !self.shows_par => RoundStatus::Decided,
            Phase::Watching | Phase::Over => RoundStatus::Over,
        };
        let (par, seed) = (self.par().unwrap_or_default(), self.valley.seed);
        let delivered = if status == RoundStatus::Fresh { 0 } else { self.delivered };
        is_daily_seed(seed).then(|| RoundReport {
            seed,
            status,
            progress: 0,
            score: par.percent(delivered),
            stars: par.stars(delivered),
        })
    }

    fn enter(&mut self, phase: Phase) {
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.phase_ms = 0;
        }
    }

    fn set_up(&mut self, phase: Phase, shows_par: bool) {
        self.enter(phase);
        self.shows_par = shows_par;
        self.world = self.valley.world(self.placing_on_show());
    }
}
