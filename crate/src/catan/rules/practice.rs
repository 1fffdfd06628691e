//! A draft against bots, with no hints.

use std::rc::Rc;

use super::board::dealer::Style;
use super::board::layout::Layout;
use super::board::{Board, Settlement, islands};
use super::dice::Dice;
use super::draft::drafter::with_drafter;
use super::game::rng::GameRng;
use super::ids::Seat;
use super::illegal::IllegalAction;
use crate::engine::daily::is_daily_seed;
use crate::engine::daily::twists::Twist;
use crate::engine::daily::twists::catan::{CATAN, Table};
use crate::engine::random::Random;

pub(crate) const MOST_PRACTICE_PLAYERS: usize = 4;
/// Enough for the bots to differ in taste, and too little for a poor pick.
pub(crate) const BOT_NOISE: u32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Practice {
    /// The board is never `Unplayable`.
    pub board: Board,
    /// The player's seat.
    pub seat: Seat,
    /// The seed of the bots' picks, and of the games that judge the player's.
    pub seed: u64,
}

impl Practice {
    /// Deals the base board with 6 and 8 apart, and a random seat.
    pub(crate) fn deal(seed: u64, players: usize) -> Result<Self, IllegalAction> {
        let players = players.clamp(2, MOST_PRACTICE_PLAYERS);
        let board = Board { players, ..Board::dealt(Rc::new(Layout::base()), Style::RedsApart, seed)? };
        Ok(Self { board, seat: Seat(Random::new(seed, "seat", 0).index(players)), seed })
    }

    /// The Daily's draft. None for a seed that is no date's.
    pub(crate) fn of_day(seed: u64) -> Option<Self> {
        let Table { island, players, seat } = CATAN.of_seed(seed)?.change;
        Some(Self { board: Board { players, ..islands::deal(island, seed) }, seat: Seat(seat - 1), seed })
    }

    /// The day's twist, if this is its board and seat, however far the draft has come.
    pub(crate) fn twist(&self) -> Option<&'static Twist<Table>> {
        CATAN.of_seed(self.seed).filter(|_| Self::of_day(self.seed) == Some(self.at_start()))
    }

    /// A first try that was stored before days had twists is a plain deal for four, with the harbours of its time.
    pub(crate) fn is_daily(&self) -> bool {
        let is_same = |mut dealt: Self| {
            dealt.board.harbours.clone_from(&self.board.harbours);
            dealt == self.at_start()
        };
        is_daily_seed(self.seed)
            && (self.twist().is_some() || Self::deal(self.seed, MOST_PRACTICE_PLAYERS).is_ok_and(is_same))
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        self.board.seat_to_move() == Some(self.seat) && !self.board.is_drafted()
    }

    pub(crate) fn has_player_placed(&self) -> bool {
        self.picks_placed() > 0
    }

    /// How many of its two picks the player's seat has made.
    pub(crate) fn picks_placed(&self) -> usize {
        self.board.turns_of(self.seat).into_iter().filter(|&turn| turn < self.board.settled.len()).count()
    }

    /// The same board and seat, before any settlement.
    pub(crate) fn at_start(&self) -> Self {
        Self { board: self.board.before(0), ..self.clone() }
    }

    /// Practice rolls no dice, but its links and its JSON have a default run of its seed, as any board's do.
    pub(crate) fn dice(&self) -> Dice {
        Dice::default_run(self.seed)
    }

    pub(crate) fn place(&mut self, pick: Settlement) -> Result<(), IllegalAction> {
        if !self.is_players_turn() {
            return Err(IllegalAction::NotYourTurn);
        }
        if pick.road.is_none() {
            return Err(IllegalAction::RoadLeadsElsewhere);
        }
        self.board.settle(pick)
    }

    /// Makes a bot's pick, if it is a bot's turn. The same position gets the same pick, so a friend meets the same
    /// bots.
    pub(crate) fn let_bot_place(&mut self) -> Option<Settlement> {
        if self.board.seat_to_move()? == self.seat {
            return None;
        }
        // The seed is inverted, so that the picks share no random numbers with the games that judge them.
        let rng = &mut GameRng::of_game(!self.seed, self.board.settled.len() as u32);
        let draft = with_drafter(&self.board, |drafter| drafter.complete(BOT_NOISE, rng));
        let pick = *draft.get(self.board.settled.len())?;
        self.board.settled.push(pick);
        Some(pick)
    }

    /// The draft once the bots have placed, up to the player's turn or to its end.
    pub(crate) fn after_bots(&self) -> Self {
        let mut draft = self.clone();
        while !draft.board.is_drafted() && draft.let_bot_place().is_some() {}
        draft
    }

    /// The draft as it was before the player's first pick (0) or their second (1).
    pub(crate) fn before_pick(&self, pick: usize) -> Self {
        Self { board: self.board.before(self.board.turns_of(self.seat)[pick.min(1)]), ..self.clone() }
    }
}
