//! The messages that ask a worker or a thread for a search or a piece of a review, and bring back its result.

use serde::{Deserialize, Serialize};

use super::record_data::RecordData;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::simulation::search::{Search, SearchKind, SearchRequest};
use crate::catan::rules::simulation::tally::Wins;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::review::{self, GameReview, MoveReview, Piece};
use crate::catan_play::rules::search::{self, RatedMove};
use crate::engine::diagnostic::{Diagnostic, Outcome};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    /// What the seat to move should do, in the draft or after it.
    Advise {
        seed: u32,
    },
    Forecast,
    ReviewLastMove,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub record: RecordData,
    pub question: Question,
    pub games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedPick {
    pub spot: Spot,
    pub road: Option<Spot>,
    pub chance: f64,
    pub margin: f64,
}

impl RatedPick {
    pub(crate) fn settlement(self) -> Settlement {
        Settlement { spot: self.spot, road: self.road }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TaskResult {
    /// These two are best first.
    Picks(Vec<RatedPick>),
    Moves(Vec<RatedMove>),
    Forecast {
        moves: usize,
        wins: Wins,
    },
    Review(MoveReview),
}

impl Task {
    pub(crate) fn of_piece(piece: Piece, record: &Record) -> Self {
        let (question, moves, games) = match piece {
            Piece::Forecast { moves, games } => (Question::Forecast, moves, games),
            Piece::LastMove { moves, games } => (Question::ReviewLastMove, moves, games),
        };
        Self { record: RecordData::of(&record.up_to(moves)), question, games }
    }

    pub(crate) fn run(&self) -> Outcome<TaskResult> {
        let record = self.record.to_record()?;
        Ok(match self.question {
            Question::Advise { seed } if !record.board.is_drafted() => {
                TaskResult::Picks(rank_picks(record, seed, self.games))
            }
            Question::Advise { seed } => {
                let decision = Decision::new(&record, record.last_state().public.to_move, seed.into());
                TaskResult::Moves(search::rank_likely(&decision, self.games))
            }
            Question::Forecast => {
                TaskResult::Forecast { moves: record.moves.len(), wins: review::forecast(&record, self.games) }
            }
            Question::ReviewLastMove => {
                let review = MoveReview::of_last_move(&record, self.games);
                TaskResult::Review(review.ok_or_else(|| Diagnostic::new("there is no move to review"))?)
            }
        })
    }
}

impl TaskResult {
    pub(crate) fn best_pick(&self) -> Option<Settlement> {
        if let TaskResult::Picks(picks) = self { picks.first().map(|pick| pick.settlement()) } else { None }
    }

    pub(crate) fn moves(&self) -> &[RatedMove] {
        if let TaskResult::Moves(moves) = self { moves } else { &[] }
    }

    pub(crate) fn add_to(self, review: &mut GameReview) {
        match self {
            TaskResult::Forecast { moves, wins } => review.add_forecast(moves, wins),
            TaskResult::Review(judged) => review.add_move(judged),
            TaskResult::Picks(_) | TaskResult::Moves(_) => {}
        }
    }
}

/// Of a double turn's pairs, each gives its first pick, once.
fn rank_picks(record: Record, seed: u32, games: u32) -> Vec<RatedPick> {
    let request = SearchRequest { board: record.board, seed: seed.into(), kind: SearchKind::Advise };
    let mut picks: Vec<RatedPick> = Vec::new();
    for candidate in Search::new(&request, games).finish().finalists() {
        let Settlement { spot, road } = candidate.picks[0];
        if picks.iter().all(|better| better.spot != spot) {
            picks.push(RatedPick {
                spot,
                road,
                chance: candidate.chance().share(),
                margin: candidate.chance().margin(),
            });
        }
    }
    picks
}
