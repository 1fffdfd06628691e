//! The session's actions on the open world's start, its settings as a game, and its best result.

use super::Session;
use super::open_world::Edited;
use super::sandbox::Action;
use super::starting::StartAction;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::fingerprint::fingerprint;
use crate::gaia::files::language::design_text;
use crate::gaia::files::stored::kept_world::Best;
use crate::gaia::rules::design::{Design, GameSettings, MOVES};
use crate::gaia::rules::progress::{GameResult, Progress};

/// An author who tries out each small change must not make a world's item grow without end.
const MOST_BESTS: usize = 30;

impl Session {
    /// Undo doesn't outlast a reload, so a run that the user has built on is first kept as a copy, which `name_copy`
    /// names. Returns that name.
    pub(crate) fn start(&mut self, action: StartAction, name_copy: fn(&str) -> String) -> Outcome<Option<String>> {
        let copy = if action == StartAction::MakeStart { None } else { self.keep_built_run(name_copy) };
        self.current.start(action)?;
        Ok(copy)
    }

    pub(super) fn keep_built_run(&mut self, name_copy: fn(&str) -> String) -> Option<String> {
        self.current.act(Action::EndStroke);
        let is_built_on = self.world().progress.is_built_on;
        is_built_on.then(|| self.current.keep_copy(&name_copy(self.current.name()), &mut self.kept))
    }

    /// A new title is the world's new name too.
    pub(crate) fn set_game(&mut self, game: GameSettings) -> Outcome<Option<Edited>> {
        let game = design_text::checked(game).map_err(Diagnostic::new)?;
        let design = &self.world().design;
        let is_renamed = !["", &design.game.title, self.current.name()].contains(&game.title.as_str());
        let design = Design { game, drawings: design.drawings.clone() };
        if is_renamed {
            self.current.rename(self.kept.unused_name(&design.game.title));
        }
        let edited = self.current.act(Action::Redesign(design));
        self.store_changes();
        Ok(edited)
    }

    fn beats(&self, result: GameResult, other: GameResult) -> bool {
        result.beats(other, self.world().design.game.shows(MOVES))
    }

    fn best_with(&self, fingerprint: &str) -> Option<GameResult> {
        let bests = self.kept.collection.iter().flat_map(|kept| &kept.data.bests).chain(&self.current.bests);
        let results = bests.filter(|best| best.fingerprint == fingerprint).map(|best| best.result);
        results.reduce(|best, result| if self.beats(result, best) { result } else { best })
    }

    /// The best result of the open game, in this world or any other of the same rules and levels.
    pub(crate) fn best(&self) -> Option<GameResult> {
        self.best_with(&fingerprint(self.world()))
    }

    /// Call as a run ends. Only a whole game counts, played on the full screen and so at its true speed.
    pub(crate) fn record_result(&mut self) {
        let world = self.world();
        let Progress { first_level, is_built_on, is_practice, .. } = world.progress;
        let counts = first_level == 0 && !is_built_on && !is_practice;
        let Some(result) = world.result().filter(|_| counts) else { return };
        let fingerprint = fingerprint(world);
        let result = self.best_with(&fingerprint).filter(|&best| !self.beats(result, best)).unwrap_or(result);
        let bests = &mut self.current.bests;
        bests.retain(|best| best.fingerprint != fingerprint);
        bests.push(Best { fingerprint, result });
        bests.drain(..bests.len().saturating_sub(MOST_BESTS));
        self.current.note_change();
    }
}
