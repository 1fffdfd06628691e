//! From placing the pieces through the shift to its result, and round again.

use std::rc::Rc;

use serde::Serialize;

use super::par::{Par, Search};
use super::placing::Placing;
use super::valley::{SHIFT_MS, Valley};
use crate::engine::clock::Budget;
use crate::engine::daily::{Moment, Report, is_days_seed};
use crate::gaia::rules::happening::Witness;
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

/// How much faster than the page's clock a shift is watched.
const SPEED: u64 = 7;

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
            search: Search::default(),
            valley,
        }
    }

    pub(crate) fn par(&self) -> Option<Par> {
        self.search.par()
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
            self.phase = Phase::Waiting;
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
            self.phase = Phase::Over;
        }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, budget: Budget, watch: Watcher) {
        self.search.work(&self.valley, budget);
        match self.phase {
            Phase::Waiting if self.par().is_some() => self.phase = Phase::Watching,
            Phase::Watching => {
                let end_ms = SHIFT_MS.min(self.world.now_ms() + u64::from(elapsed_ms) * SPEED);
                watch(&mut self.world, &|world, witness| run_until(world, end_ms, &mut || true, witness));
                if end_ms == SHIFT_MS {
                    self.phase = Phase::Over;
                }
            }
            Phase::Placing | Phase::Waiting | Phase::Over => {}
        }
    }

    /// The score is settled before the shift is watched, so that to reload during a poor one gains nothing.
    pub(crate) fn daily_report(&self) -> Option<Report> {
        let moment = match self.phase {
            Phase::Placing | Phase::Waiting => Moment::Fresh,
            Phase::Watching if !self.shows_par => Moment::Decided,
            Phase::Watching | Phase::Over => Moment::Over,
        };
        let (par, seed) = (self.par().unwrap_or_default(), self.valley.seed);
        let delivered = if moment == Moment::Fresh { 0 } else { self.delivered };
        is_days_seed(seed).then(|| Report {
            seed,
            moment,
            progress: 0,
            score: par.percent(delivered),
            stars: par.stars(delivered),
        })
    }

    fn set_up(&mut self, phase: Phase, shows_par: bool) {
        self.phase = phase;
        self.shows_par = shows_par;
        self.world = self.valley.world(self.placing_on_show());
    }
}
