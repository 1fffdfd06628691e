//! Keeping a round that is left before its end, and going on with it.

use super::{Event, Phase, Session};
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::daily;
use crate::targets::rules::round::RoundId;
use crate::targets::rules::unfinished::UnfinishedRound;

impl Session {
    /// The unfinished rounds that the player can go back to, newest first.
    pub(crate) fn other_unfinished(&self) -> impl Iterator<Item = &UnfinishedRound> {
        self.records().unfinished.iter().rev().filter(|round| round.info.id != self.info.id)
    }

    /// Opens an unfinished round, paused.
    pub(crate) fn reopen(&mut self, id: RoundId) -> Option<Event> {
        let unfinished = self.other_unfinished().find(|round| round.info.id == id)?.clone();
        self.challenge = Challenge::after_round(unfinished.info);
        self.routine_id = self.routine_of_round(id).map(|routine| routine.id);
        Some(self.replace_round_with(&unfinished))
    }

    /// The Daily's rounds are left out, as any link to the same day goes on with them.
    pub(super) fn unfinished_named_by(&self, challenge: Challenge) -> Option<RoundId> {
        let mut infos = self.other_unfinished().map(|round| round.info);
        infos.find(|&info| Challenge::of_round(info) == challenge && !daily::is_daily(info)).map(|info| info.id)
    }

    /// After the first try, the Daily's link goes on with a later one that was left unfinished.
    pub(super) fn reopen_unfinished_practice(&mut self) -> Option<Event> {
        if !self.is_daily() || daily::is_first_try(self.info) {
            return None;
        }
        let is_same_day = |round: &&UnfinishedRound| daily::is_daily(round.info) && round.info.seed == self.info.seed;
        let unfinished = self.other_unfinished().find(is_same_day)?.clone();
        Some(self.go_on_with(unfinished))
    }

    /// A friend's link to the same round brings its score to beat.
    pub(super) fn go_on_with(&mut self, mut unfinished: UnfinishedRound) -> Event {
        unfinished.info.score_to_beat = self.challenge.score_to_beat.or(unfinished.info.score_to_beat);
        self.replace_round_with(&unfinished)
    }

    fn replace_round_with(&mut self, unfinished: &UnfinishedRound) -> Event {
        self.keep_unfinished();
        self.phase = Phase::Paused;
        self.round = unfinished.rebuild();
        self.info = unfinished.info;
        self.last_round = None;
        Event::Reopened
    }

    /// Adds the open round to the unfinished ones, if it is under way and has something to lose.
    pub(super) fn keep_unfinished(&mut self) {
        let is_kept_already = self.records().find_unfinished(self.info.id).is_some();
        if self.phase.is_in_round() && (self.round.score() > 0 || is_kept_already || daily::is_first_try(self.info)) {
            self.storage.add_unfinished(&UnfinishedRound::of(self.info, &self.round));
        }
    }

    pub(super) fn keep_first_try(&mut self) {
        if daily::is_first_try(self.info) {
            self.keep_unfinished();
        }
    }
}
