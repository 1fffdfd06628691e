//! The games and preferences that the player keeps.

use crate::catan_play::files::stored::{Stored, StoredGame};
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::{Marks, PlayerGame};
use crate::catan_play::rules::preferences::Preferences;
use crate::engine::collection::Collection;

const PREFERENCES_ID: &str = "preferences";

/// A line of the list of games.
pub(crate) struct GameSummary {
    pub id: String,
    pub saved_at: u64,
    pub level: Level,
    pub players: usize,
    pub marks: Marks,
    pub round: usize,
    pub points: u32,
    /// None until the game is over.
    pub is_won: Option<bool>,
    /// In hundredths of a point. None until the game has been reviewed.
    pub average_loss: Option<u32>,
}

impl GameSummary {
    /// Whether the game is among the results. A second try has seen its dice.
    pub(crate) fn counts(&self) -> bool {
        self.is_won.is_some() && !self.marks.is_retry
    }
}

pub(crate) fn summaries(collection: &Collection<Stored>) -> Vec<GameSummary> {
    let games = collection.oldest_first().into_iter().filter_map(|kept| match kept.data {
        Stored::Game(game) => Some(GameSummary {
            id: kept.item.id.clone(),
            saved_at: kept.item.saved_at,
            level: game.level,
            players: game.record.board.players,
            marks: game.marks,
            round: game.standing.round,
            points: game.standing.points,
            is_won: game.standing.winner.map(|winner| winner == game.seat),
            average_loss: game.average_loss,
        }),
        Stored::Preferences(_) => None,
    });
    games.collect()
}

pub(super) struct KeptGames {
    pub(super) collection: Collection<Stored>,
}

impl KeptGames {
    pub(super) fn new_id(&mut self) -> String {
        self.collection.new_id().to_string()
    }

    fn stored(&self, id: &str) -> Option<&StoredGame> {
        match self.collection.get(id)?.data {
            Stored::Game(game) => Some(game),
            Stored::Preferences(_) => None,
        }
    }

    pub(super) fn game(&self, id: &str) -> Option<PlayerGame> {
        self.stored(id)?.read().ok()
    }

    /// Whether what is kept under the id is the game as it now stands.
    pub(super) fn is_current(&self, id: &str, game: &PlayerGame) -> bool {
        StoredGame::following(self.stored(id), game).is_none()
    }

    pub(super) fn store(&mut self, id: &str, game: &PlayerGame) {
        if let Some(stored) = StoredGame::following(self.stored(id), game) {
            self.collection.advance(id, stored.progress(), Stored::Game(Box::new(stored)));
        }
    }

    pub(super) fn store_loss(&mut self, id: &str, average_loss: u32) {
        if let Some(mut stored) = self.stored(id).cloned() {
            stored.average_loss = Some(average_loss);
            self.collection.advance(id, stored.progress(), Stored::Game(Box::new(stored)));
        }
    }

    pub(super) fn delete(&mut self, id: &str) {
        if let Some(item) = self.collection.get(id).filter(|_| id != PREFERENCES_ID).map(|kept| kept.item.to_ref()) {
            self.collection.delete(&item);
        }
    }

    /// The id of the latest game that fits.
    pub(super) fn latest(&self, fits: impl Fn(&GameSummary) -> bool) -> Option<String> {
        summaries(&self.collection).into_iter().rfind(fits).map(|summary| summary.id)
    }

    pub(super) fn preferences(&self) -> Preferences {
        match self.collection.get(PREFERENCES_ID).map(|kept| kept.data) {
            Some(Stored::Preferences(preferences)) => *preferences,
            Some(Stored::Game(_)) | None => Preferences::default(),
        }
    }

    pub(super) fn set_preferences(&mut self, preferences: Preferences) {
        if preferences != self.preferences() {
            self.collection.set_latest(PREFERENCES_ID, Stored::Preferences(preferences));
        }
    }
}
