//! The stored format, `quad-catan-play`: an item for each game, one for its review's result, and one for the player's preferences.

use serde::{Deserialize, Serialize};

use super::record_data::RecordData;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::ids::Seat;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::{Marks, OfferPause, PlayerGame};
use crate::catan_play::rules::preferences::Preferences;
use crate::catan_play::rules::unfinished_move::UnfinishedMove;
use crate::engine::collection::item::{ItemData, ProgressWorth};
use crate::engine::collection::revision::FINISHED;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, damaged};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Game(Box<StoredGame>),
    /// In hundredths of a point. It is apart from its game, which thus keeps the date of its last move.
    AverageLoss(u32),
    Preferences(Preferences),
}

impl ItemData for Stored {
    const FORMAT: Format = Format { name: "quad-catan-play", migrations: &[] };
    const PROGRESS_WORTH: ProgressWorth = ProgressWorth::Moves;

    fn check(&self) -> Outcome {
        match self {
            Stored::Game(game) => game.read().map(drop),
            Stored::AverageLoss(_) | Stored::Preferences(_) => Ok(()),
        }
    }
}

/// What a list shows of a game, so that it needn't play the record through.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub round: usize,
    pub points: u32,
    pub winner: Option<Seat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub record: RecordData,
    /// As text, because a JavaScript number can't hold 64 bits.
    seed: String,
    pub seat: Seat,
    pub level: Level,
    given_picks: usize,
    pub marks: Marks,
    unfinished: UnfinishedMove,
    offer_pause: OfferPause,
    /// How many of the picks and moves can't be taken back.
    final_length: u32,
    /// How often the game has been stored since `final_length` last rose.
    changes: u16,
    pub standing: Standing,
}

impl StoredGame {
    /// `earlier` is what was last stored of the game. Returns None if that is still up to date.
    pub(crate) fn following(earlier: Option<&Self>, game: &PlayerGame) -> Option<Self> {
        let table = &game.table;
        let final_length = (table.length() - table.revocable(game.seat)) as u32;
        let earlier = earlier.filter(|earlier| earlier.final_length == final_length);
        let stored = Self {
            record: RecordData::of(table.record()),
            seed: table.seed().to_string(),
            seat: game.seat,
            level: game.level,
            given_picks: game.given_picks,
            marks: game.marks,
            unfinished: game.unfinished,
            offer_pause: game.offer_pause,
            final_length,
            changes: earlier.map_or(0, |earlier| earlier.changes),
            standing: Standing {
                round: table.state().round(table.lookup()),
                points: table.state().points(game.seat),
                winner: table.winner(),
            },
        };
        (earlier != Some(&stored)).then(|| Self { changes: stored.changes.saturating_add(1), ..stored })
    }

    /// Rises with every change, a move that is taken back too. Of two copies, the one with more final moves is further.
    pub(crate) fn progress(&self) -> u64 {
        match self.standing.winner {
            Some(_) => FINISHED,
            None => u64::from(self.final_length) << u16::BITS | u64::from(self.changes),
        }
    }

    pub(crate) fn read(&self) -> Outcome<PlayerGame> {
        let record = self.record.to_record()?;
        let seed = self.seed.parse().map_err(|_| damaged("a game's seed is no number"))?;
        let game = PlayerGame {
            given_picks: self.given_picks,
            marks: self.marks,
            unfinished: self.unfinished,
            offer_pause: self.offer_pause,
            ..PlayerGame::going_on_from(record, self.seat, self.level, seed)
        };
        let board = game.table.board();
        let fits_record = self.seat.0 < board.players
            && self.standing.winner == game.table.winner()
            && self.unfinished.spot.is_none_or(|spot| board.layout.has_spot(spot))
            && (self.unfinished.bot_offer.is_none() || game.table.phase() == Some(Phase::Build));
        if fits_record { Ok(game) } else { Err(damaged("a game doesn't fit its record")) }
    }
}
