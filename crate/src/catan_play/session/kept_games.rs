//! The games and preferences that the player keeps.

use crate::catan_play::files::stored::{Stored, StoredGame};
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::{Marks, PlayerGame};
use crate::catan_play::rules::preferences::Preferences;
use crate::engine::collection::Collection;
use crate::engine::collection::item::{Item, ItemRef};
use crate::engine::collection::revision::{FINISHED, Revision};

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

/// A game that was deleted and restored on one device may meet a further copy from another. That one is the game.
fn furthest_copy<'a>(collection: &'a Collection<Stored>, id: &str) -> Option<(&'a Item<Stored>, &'a StoredGame)> {
    let kept = collection.rivals(id).max_by_key(|kept| kept.item.revision.progress())?;
    if let Stored::Game(game) = kept.data { Some((kept.item, game)) } else { None }
}

/// Copies of a game may have ended differently on two devices, which their dates tell apart.
fn loss_id(game: &Item<Stored>) -> String {
    format!("loss-{}-{}", game.id, game.saved_at)
}

pub(crate) fn summaries(collection: &Collection<Stored>) -> Vec<GameSummary> {
    let games = collection.oldest_first().into_iter().filter_map(|kept| {
        let (item, game) = furthest_copy(collection, &kept.item.id)?;
        (item.revision == kept.item.revision).then(|| GameSummary {
            id: item.id.clone(),
            saved_at: item.saved_at,
            level: game.level,
            players: game.record.board.players,
            marks: game.marks,
            round: game.standing.round,
            points: game.standing.points,
            is_won: game.standing.winner.map(|winner| winner == game.seat),
            average_loss: match collection.get(&loss_id(item)).map(|kept| kept.data) {
                Some(&Stored::AverageLoss(loss)) => Some(loss),
                _ => None,
            },
        })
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
        furthest_copy(&self.collection, id).map(|(_, game)| game)
    }

    pub(super) fn game(&self, id: &str) -> Option<PlayerGame> {
        self.stored(id)?.read().ok()
    }

    /// Whether what is kept under the id is the game as it now stands.
    pub(super) fn is_current(&self, id: &str, game: &PlayerGame) -> bool {
        StoredGame::following(self.stored(id), game).is_none()
    }

    pub(super) fn store(&mut self, id: &str, game: &PlayerGame) {
        let earlier = furthest_copy(&self.collection, id);
        let Some(stored) = StoredGame::following(earlier.map(|(_, stored)| stored), game) else { return };
        let item = earlier.map_or(ItemRef { id: id.into(), revision: Revision::default() }, |(item, _)| item.to_ref());
        self.collection.advance_item(&item, stored.progress(), Stored::Game(Box::new(stored)));
    }

    pub(super) fn store_loss(&mut self, id: &str, average_loss: u32) {
        if let Some(loss_id) = furthest_copy(&self.collection, id).map(|(item, _)| loss_id(item)) {
            self.collection.advance(&loss_id, FINISHED, Stored::AverageLoss(average_loss));
        }
    }

    pub(super) fn delete(&mut self, id: &str) {
        while let Some(copy) = furthest_copy(&self.collection, id).map(|(item, _)| item.to_ref()) {
            self.collection.delete(&copy);
        }
    }

    /// The id of the latest game that fits.
    pub(super) fn latest(&self, fits: impl Fn(&GameSummary) -> bool) -> Option<String> {
        summaries(&self.collection).into_iter().rfind(fits).map(|summary| summary.id)
    }

    pub(super) fn preferences(&self) -> Preferences {
        match self.collection.get(PREFERENCES_ID).map(|kept| kept.data) {
            Some(Stored::Preferences(preferences)) => *preferences,
            _ => Preferences::default(),
        }
    }

    pub(super) fn set_preferences(&mut self, preferences: Preferences) {
        if preferences != self.preferences() {
            self.collection.set_latest(PREFERENCES_ID, Stored::Preferences(preferences));
        }
    }
}
