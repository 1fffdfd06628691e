//! A game that is being played, from its draft on. Its seed decides what chance gives, so a move that is made again gets
//! the same, and a friend gets the same dice.

use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase, PlayedMove};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::random::Random;

pub(crate) struct Table {
    record: Record,
    lookup: BoardLookup,
    state: GameState,
    seed: u64,
}

impl Table {
    /// The record's moves must be legal.
    pub(crate) fn new(record: Record, seed: u64) -> Self {
        Self { lookup: record.lookup(), state: record.last_state(), record, seed }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn board(&self) -> &Board {
        &self.record.board
    }

    pub(crate) fn lookup(&self) -> &BoardLookup {
        &self.lookup
    }

    pub(crate) fn state(&self) -> &GameState {
        &self.state
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The seed of the bots' choices and searches at this point. It tells them nothing of the dice.
    pub(crate) fn choice_seed(&self) -> u32 {
        Random::new(self.seed, "table choices", self.length() as u64).bits() as u32
    }

    /// The number of picks and moves so far.
    pub(crate) fn length(&self) -> usize {
        self.board().settled.len() + self.record.moves.len()
    }

    /// None during the draft.
    pub(crate) fn phase(&self) -> Option<Phase> {
        self.board().is_drafted().then_some(self.state.public.phase)
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        (self.state.public.phase == Phase::Won).then_some(self.state.public.to_move)
    }

    pub(crate) fn to_move(&self) -> Seat {
        self.board().seat_to_move().filter(|_| self.phase().is_none()).unwrap_or(self.state.public.to_move)
    }

    /// Makes the next pick of the draft, which must have its road.
    pub(crate) fn place(&mut self, pick: Settlement) -> Result<(), IllegalAction> {
        pick.road.ok_or(IllegalAction::RoadLeadsElsewhere)?;
        self.record.board.settle(pick)?;
        self.state = self.record.last_state();
        Ok(())
    }

    /// Makes a move for the seat to move.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<PlayedMove, IllegalMove> {
        self.check(chosen)?;
        let (purpose, index) = match chosen {
            Move::Roll => ("table dice", self.state.public.turns),
            Move::BuyCard => ("table deck", self.state.deck.total() as usize),
            _ => ("table thefts", self.record.moves.len()),
        };
        let rng = &mut GameRng::of_game(Random::new(self.seed, purpose, index as u64).bits(), 0);
        let played = self.state.with_draw(chosen.canonical(&self.lookup), rng);
        self.state.play_unchecked(played, &self.lookup);
        self.record.moves.push(played);
        Ok(played)
    }

    pub(crate) fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        self.phase().ok_or(IllegalMove::WrongPhase)?;
        self.state.check(self.to_move(), chosen, &self.lookup)
    }

    /// How many of the latest picks or moves the seat may take back: its own, if they have shown it nothing.
    pub(crate) fn revocable(&self, seat: Seat) -> usize {
        if self.winner().is_some() {
            return 0;
        }
        if self.record.moves.is_empty() {
            let turns = (0..self.board().settled.len()).rev();
            return turns.take_while(|&turn| self.board().seat(turn) == Some(seat)).count();
        }
        let moves = self.record.moves.iter().rev();
        moves.take_while(|played| played.seat == seat && !is_revealing(played.chosen)).count()
    }

    /// Takes back the latest pick or move.
    pub(super) fn take_back(&mut self) {
        if self.record.moves.pop().is_none() {
            self.record.board.settled.pop();
        }
        self.state = self.record.last_state();
    }

    /// The trades that the seat on turn has made with other seats in this turn.
    pub(super) fn trades_this_turn(&self) -> usize {
        let turn = self.record.moves.iter().rev().take_while(|played| played.chosen != Move::Roll);
        turn.filter(|played| matches!(played.chosen, Move::Trade { with: Some(_), .. })).count()
    }
}

/// Whether a move shows its maker anything new: dice, a card, what others hold, or what they do next.
fn is_revealing(chosen: Move) -> bool {
    match chosen {
        Move::Roll | Move::BuyCard | Move::Monopoly(_) | Move::End => true,
        Move::Rob { victim: other, .. } | Move::Trade { with: other, .. } => other.is_some(),
        Move::Discard(_)
        | Move::Road(_)
        | Move::Settle(_)
        | Move::City(_)
        | Move::Knight
        | Move::RoadBuilding
        | Move::Plenty(_) => false,
    }
}
