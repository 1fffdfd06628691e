//! Whose pace the player races.

use super::Session;
use crate::targets::rules::ghost::pace::Pace;

pub(crate) struct Ghost {
    pub pace: Pace,
    /// False for the player's own best.
    pub is_friends: bool,
}

impl Session {
    /// The pace of the score to beat, or else of the best score. In a drill, an unknown pace is taken to be even.
    pub(crate) fn ghost(&self) -> Option<Ghost> {
        let (score, known) = match self.score_to_beat() {
            Some(score) => (score, self.friends_pace.as_ref().filter(|pace| pace.final_score() == score)),
            None => (self.records().best(self.category())?, self.records().pace_of_best(self.category())),
        };
        let pace = known.cloned().or_else(|| Some(Pace::even(score, self.setup().drill_settings()?.seconds)))?;
        (score > 0).then_some(Ghost { pace, is_friends: self.score_to_beat().is_some() })
    }
}
