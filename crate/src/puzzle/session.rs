//! The valley that is open, and the flow from placing the pieces through the run to its result.

use serde::Serialize;

use super::files::{self, PuzzleLink, StoredTry};
use super::rules::par::{Par, ParSearch};
use super::rules::placement::Placement;
use super::rules::valley::{RUN_MS, Valley, ValleyId};
use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::collection::revision::{AWAITS_RESULT, FINISHED};
use crate::engine::daily::twists::gaia::Problem;
use crate::engine::daily::{RoundReport, RoundStatus, is_daily_seed, stars};
use crate::engine::diagnostic::Outcome;
use crate::engine::link::Link;
use crate::engine::random::next_seed;
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

/// How much faster than the page's clock a run is shown.
const RUN_SPEED: u64 = 7;
/// The speed at which the untouched valley is shown, until the first piece is placed.
const PREVIEW_SPEED: u64 = 4;
/// Buttons are ignored this long after a change of phase, as a double tap would land on the next phase's button.
const DOUBLE_TAP_MS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Placing,
    /// The run waits for the search for par to end, as a score is a share of par.
    Waiting,
    Watching,
    Over,
}

/// What following a link did to the session.
pub(crate) struct LinkEffect {
    /// Whether the valley or the pieces changed.
    pub has_changed: bool,
    pub has_left_pieces_out: bool,
}

pub(crate) struct Session {
    valley: Valley,
    phase: Phase,
    phase_ms: u32,
    /// The player's pieces.
    placement: Placement,
    /// The latest link's pieces, if they would give a Daily's valley away. The player must ask for them.
    withheld: Option<Placement>,
    /// What the player's pieces score in a whole run. It is worked out as the run begins.
    score: u32,
    /// What the valley scores with no pieces.
    baseline: u32,
    /// The world that is drawn, with the player's pieces.
    world: World,
    /// The world with par's pieces, while it is shown beside the player's.
    par_world: Option<World>,
    search: ParSearch,
    /// The seed of the latest random valley, from which the next one follows. A link's seed doesn't change it.
    random_seed: u64,
    /// Whether the pieces are those of the first try at a Daily's valley.
    is_first_try: bool,
    /// The run was made earlier, so its result is shown as soon as par is known.
    skips_watching: bool,
    collection: Collection<StoredTry>,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        Self::with_valley(ValleyId::new(seed, Problem::Mine), seed)
    }

    fn with_valley(id: ValleyId, random_seed: u64) -> Self {
        let valley = files::load(id);
        let placement = Placement::default();
        Self {
            phase: Phase::Placing,
            phase_ms: DOUBLE_TAP_MS,
            placement,
            withheld: None,
            score: 0,
            baseline: valley.score(placement),
            world: valley.world(placement),
            par_world: None,
            search: ParSearch::new(&valley),
            random_seed,
            is_first_try: false,
            skips_watching: false,
            collection: Collection::new(random_seed),
            valley,
        }
    }

    fn replace_with(&mut self, mut other: Self) {
        std::mem::swap(&mut self.collection, &mut other.collection);
        *self = other;
    }

    fn with_random_valley(&self, problem: Problem) -> Self {
        let seed = next_seed(self.random_seed);
        Self::with_valley(ValleyId::new(seed, problem), seed)
    }

    pub(crate) fn valley(&self) -> &Valley {
        &self.valley
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn placement(&self) -> Placement {
        self.placement
    }

    pub(crate) fn score(&self) -> u32 {
        self.score
    }

    pub(crate) fn baseline(&self) -> u32 {
        self.baseline
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn par_world(&self) -> Option<&World> {
        self.par_world.as_ref()
    }

    /// None until the search for par has ended.
    pub(crate) fn stars(&self) -> Option<u8> {
        Some(stars(self.par()?.percent(self.score), self.valley.id.stars))
    }

    /// None until the search has ended.
    pub(crate) fn par(&self) -> Option<Par> {
        self.search.par()
    }

    pub(crate) fn can_run(&self) -> bool {
        self.phase == Phase::Placing && self.placement.is_complete()
    }

    pub(crate) fn ignores_buttons(&self) -> bool {
        self.phase_ms < DOUBLE_TAP_MS
    }

    /// Whether the drawn world is running: in a watched run, or as a preview until the first piece is placed.
    pub(crate) fn is_moving(&self) -> bool {
        self.phase == Phase::Watching || self.placement == Placement::default()
    }

    /// The query that brings this valley back with the player's pieces.
    pub(crate) fn query(&self) -> String {
        PuzzleLink::query(self.valley.id, self.placement)
    }

    /// Opens a link's valley, or goes on with the open one. A link without a seed leaves a Daily's valley for a random one.
    pub(crate) fn follow_link(&mut self, link: &Link) -> Outcome<LinkEffect> {
        let PuzzleLink { seed, problem, .. } = link.fields()?;
        let open = self.valley.id;
        let other = match seed.map(|seed| ValleyId::new(seed, problem.unwrap_or(Problem::Mine))) {
            Some(id) => (id != open).then(|| Self::with_valley(id, self.random_seed)),
            None => {
                let stays = !is_daily_seed(open.seed) && problem.is_none_or(|problem| problem == open.setting.problem);
                (!stays).then(|| self.with_random_valley(problem.unwrap_or(Problem::Mine)))
            }
        };
        let valley = &other.as_ref().unwrap_or(self).valley;
        let placement = files::linked_cells(link, valley)?.placement(valley);
        let has_left_pieces_out = placement.pieces().count() < files::linked_piece_count(link)?;
        let is_new_valley = other.is_some();
        if let Some(other) = other {
            self.replace_with(other);
        }
        let before = (self.placement, self.phase);
        self.follow_links_pieces(Some(placement).filter(|&placement| placement != Placement::default()), is_new_valley);
        Ok(LinkEffect { has_changed: is_new_valley || (self.placement, self.phase) != before, has_left_pieces_out })
    }

    /// Until a Daily's first try has been run, a link's pieces would give the valley away. After that they are practice,
    /// and a link without any leads back to the pieces that made the score. Practice that a link replaces is still in
    /// the address that Back leads to.
    fn follow_links_pieces(&mut self, pieces: Option<Placement>, is_new_valley: bool) {
        let is_daily = is_daily_seed(self.valley.id.seed);
        let scored =
            self.first_try().filter(|&(_, progress)| progress >= AWAITS_RESULT).map(|(placement, _)| placement);
        let awaits_first_try = is_daily && scored.is_none();
        self.withheld = pieces.filter(|_| awaits_first_try);
        if let Some(practice) = pieces.filter(|_| !awaits_first_try && pieces != scored) {
            if practice != self.placement {
                self.set_placement(practice);
            }
        } else if is_daily && (is_new_valley || !self.is_first_try) {
            self.open_first_try();
        }
    }

    /// Whether a link's pieces could be laid out without losing any of the player's.
    pub(crate) fn has_withheld_pieces(&self) -> bool {
        self.withheld.is_some() && self.placement == Placement::default()
    }

    pub(crate) fn place_withheld_pieces(&mut self) {
        if self.has_withheld_pieces()
            && let Some(placement) = self.withheld.take()
        {
            self.set_placement(placement);
        }
    }

    /// The problems take turns.
    pub(crate) fn open_random_valley(&mut self) {
        let problem = match self.valley.problem() {
            Problem::Mine => Problem::Harvest,
            Problem::Harvest => Problem::Fire,
            Problem::Fire => Problem::Ants,
            Problem::Ants => Problem::Mine,
        };
        self.replace_with(self.with_random_valley(problem));
    }

    /// Goes back to the placing phase, with these pieces.
    pub(crate) fn set_placement(&mut self, placement: Placement) {
        let moves = self.first_try().map_or(0, |(_, progress)| progress);
        self.is_first_try &= moves < AWAITS_RESULT;
        if self.is_first_try && placement != self.placement {
            self.store_first_try(placement, moves + 1);
        }
        self.lay_out(placement);
    }

    fn lay_out(&mut self, placement: Placement) {
        self.placement = placement;
        self.skips_watching = false;
        self.reset_worlds(Phase::Placing, None);
    }

    pub(crate) fn run(&mut self) {
        if self.can_run() {
            if self.is_first_try {
                // This is short of `FINISHED`, so that another device's pieces stay if they have a score first.
                self.store_first_try(self.placement, AWAITS_RESULT);
            }
            self.score = self.valley.score(self.placement);
            self.set_phase(Phase::Waiting);
        }
    }

    /// Runs the player's pieces again, beside par's.
    pub(crate) fn watch_par(&mut self) {
        if self.phase == Phase::Over {
            self.reset_worlds(Phase::Watching, self.par());
        }
    }

    pub(crate) fn skip(&mut self) {
        if self.phase == Phase::Watching {
            self.run_worlds_until(RUN_MS, [&mut |_| {}, &mut |_| {}]);
            self.set_phase(Phase::Over);
        }
    }

    fn run_worlds_until(&mut self, end_ms: u64, [listener, par_listener]: [EventListener; 2]) {
        run_until(&mut self.world, end_ms, &mut || true, listener);
        if let Some(world) = &mut self.par_world {
            run_until(world, end_ms, &mut || true, par_listener);
        }
    }

    /// Searches for par within the budget, and runs the drawn worlds. The listeners hear the player's, and par's.
    pub(crate) fn advance(&mut self, elapsed_ms: u32, budget: Budget, listeners: [EventListener; 2]) {
        self.search.work(&self.valley, budget);
        self.phase_ms = self.phase_ms.saturating_add(elapsed_ms);
        if self.phase == Phase::Waiting && self.par().is_some() {
            // `phase_ms` runs on, as the guard against a double tap counts from the tap on Run.
            self.phase = Phase::Watching;
            if self.is_first_try {
                self.store_first_try(self.placement, FINISHED);
            }
            if self.skips_watching {
                self.skip();
            }
        } else if self.is_moving() {
            let speed = if self.phase == Phase::Watching { RUN_SPEED } else { PREVIEW_SPEED };
            let end_ms = RUN_MS.min(self.world.now_ms() + u64::from(elapsed_ms) * speed);
            self.run_worlds_until(end_ms, listeners);
            if end_ms == RUN_MS && self.phase == Phase::Watching {
                self.set_phase(Phase::Over);
            } else if end_ms == RUN_MS {
                self.lay_out(self.placement);
            }
        }
    }

    /// The score is reported before the run is watched, so that reloading during a poor run gains nothing.
    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        let status = match self.phase {
            Phase::Placing => RoundStatus::Fresh,
            Phase::Waiting => RoundStatus::Scoring,
            Phase::Watching if self.par_world.is_none() => RoundStatus::Decided,
            Phase::Watching | Phase::Over => RoundStatus::Over,
        };
        let par = self.par().unwrap_or_default();
        let score = if matches!(self.phase, Phase::Placing | Phase::Waiting) { 0 } else { par.percent(self.score) };
        is_daily_seed(self.valley.id.seed).then(|| RoundReport {
            seed: self.valley.id.seed,
            is_first_try: self.is_first_try,
            has_twist: true,
            status,
            progress: 0,
            score,
            stars: stars(score, self.valley.id.stars),
        })
    }

    pub(crate) fn collection(&mut self) -> &mut Collection<StoredTry> {
        &mut self.collection
    }

    /// Takes over a first try that has come further elsewhere, or was run there first. Returns whether it had to.
    pub(crate) fn follow(&mut self) -> bool {
        let is_placing = self.phase == Phase::Placing;
        let is_behind =
            |(placement, progress)| placement != self.placement || (is_placing && progress >= AWAITS_RESULT);
        let must_follow = self.is_first_try && self.first_try().is_some_and(is_behind);
        if must_follow {
            self.open_first_try();
        }
        must_follow
    }

    /// The stored pieces of this valley's first try, and its progress.
    fn first_try(&self) -> Option<(Placement, u64)> {
        let kept = self.collection.get(&StoredTry::item_id(self.valley.id.seed))?;
        Some((kept.data.cells.placement(&self.valley), kept.item.revision.progress()))
    }

    fn store_first_try(&mut self, placement: Placement, progress: u64) {
        self.collection.advance(
            &StoredTry::item_id(self.valley.id.seed),
            progress,
            StoredTry::of(placement, &self.valley),
        );
    }

    /// Goes on with the first try, or shows its result.
    fn open_first_try(&mut self) {
        let (placement, progress) = self.first_try().unwrap_or_default();
        self.is_first_try = true;
        self.lay_out(placement);
        if progress >= AWAITS_RESULT {
            self.run();
            self.skips_watching = true;
        }
    }

    fn set_phase(&mut self, phase: Phase) {
        if self.phase != phase {
            self.phase = phase;
            self.phase_ms = 0;
        }
    }

    fn reset_worlds(&mut self, phase: Phase, par: Option<Par>) {
        self.set_phase(phase);
        self.world = self.valley.world(self.placement);
        self.par_world = par.map(|par| self.valley.world(par.placement));
    }
}
