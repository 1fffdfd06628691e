//! A practice draft as it is played: the bots' pace, the piece in the player's hand, and whether it counts.

use super::advice::{placing, tenths};
use super::coach::Lesson;
use super::contract::{Out, Practising, Surface, View};
use crate::catan::files::diary::{Diary, RECENT_DRAFTS};
use crate::catan::files::practice_link;
use crate::catan::files::words::full_spot_name;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::illegal::Illegal;
use crate::catan::rules::practice::Practice;
use crate::catan::rules::review::Review;
use crate::engine::daily::{MOST_STARS, RoundReport, RoundStatus, TENTHS_LOST, stars};
use crate::engine::sound::Wave;

const BOT_MS: u32 = 650;

pub(crate) struct Sitting {
    pub practice: Practice,
    /// Where the player means to place, which can still be changed.
    pub placing: Option<Settlement>,
    /// The picks are the player's own, made before any review of this board.
    is_first_try: bool,
    waited_ms: u32,
}

impl Sitting {
    pub(crate) fn new(practice: Practice, diary: &Diary) -> Self {
        let is_own = !practice.has_player_placed() || diary.tries.contains(&practice_link::query(&practice));
        Self { is_first_try: is_own && !diary.has_marked(&practice), practice, placing: None, waited_ms: 0 }
    }

    pub(crate) fn lesson(&self) -> Lesson {
        let Practice { board, seat, seed } = self.practice.clone();
        Lesson { board, seed, seat, has_hints: false }
    }

    /// A tap while the bots place does nothing.
    pub(crate) fn choose_spot(&mut self, spot: usize) -> Result<(), Illegal> {
        if self.practice.is_players_turn() && self.placing.is_none_or(|placing| placing.spot != spot) {
            let pick = Settlement { spot, road: None };
            self.practice.board.clone().settle(pick)?;
            self.placing = Some(pick);
        }
        Ok(())
    }

    pub(crate) fn choose_road(&mut self, towards: usize) -> Result<(), Illegal> {
        let pick = Settlement { road: Some(towards), ..self.placing.ok_or(Illegal::RoadLeadsElsewhere)? };
        self.practice.board.clone().settle(pick)?;
        self.placing = Some(pick);
        Ok(())
    }

    pub(crate) fn place(&mut self, diary: &mut Diary, out: &mut Out) -> Result<(), Illegal> {
        let Some(pick) = self.placing else { return Ok(()) };
        self.practice.place(pick)?;
        self.placing = None;
        self.note_placed(pick, diary, out);
        Ok(())
    }

    /// Returns whether a bot has placed.
    pub(crate) fn tick(&mut self, elapsed_ms: u32, diary: &mut Diary, out: &mut Out) -> bool {
        self.waited_ms = BOT_MS.min(self.waited_ms + elapsed_ms);
        let pick = if self.waited_ms == BOT_MS && !self.practice.board.is_drafted() {
            self.practice.let_bot_place()
        } else {
            None
        };
        pick.inspect(|&pick| self.note_placed(pick, diary, out)).is_some()
    }

    fn note_placed(&mut self, pick: Settlement, diary: &mut Diary, out: &mut Out) {
        let board = &self.practice.board;
        let seat = board.seat(board.settled.len() - 1).unwrap_or(0);
        let next = if self.practice.is_players_turn() { " Your turn." } else { "" };
        out.announce(format!("Seat {} settled on {}.{next}", seat + 1, full_spot_name(board, pick.spot)));
        out.sound(Wave::Triangle.slide(if seat == self.practice.seat { 440 } else { 260 }, 150, 90));
        self.waited_ms = 0;
        self.set_link(out);
        if self.is_first_try && self.practice.has_player_placed() {
            diary.keep(&self.practice);
            out.ask_for_stored();
        }
    }

    pub(crate) fn try_again(&mut self, pick: usize, out: &mut Out) {
        *self = Self { practice: self.practice.before_pick(pick), placing: None, is_first_try: false, waited_ms: 0 };
        self.set_link(out);
    }

    pub(crate) fn set_link(&self, out: &mut Out) {
        out.set_link(practice_link::query(&self.practice));
    }

    /// Marks a first try, once.
    pub(crate) fn note_review(&mut self, review: &Review, diary: &mut Diary, out: &mut Out) {
        if std::mem::take(&mut self.is_first_try) && !diary.has_marked(&self.practice) {
            diary.mark(&self.practice, tenths(review.loss()));
            out.ask_for_stored();
        }
    }

    /// Its score is the first try's loss, which only a review can give.
    pub(crate) fn daily_report(&self, diary: &Diary) -> Option<RoundReport> {
        let practice = Some(&self.practice).filter(|practice| practice.is_daily())?;
        let loss = diary.loss_at(practice);
        let status = match loss {
            Some(_) if practice.board.is_drafted() => RoundStatus::Over,
            None if practice.has_player_placed() => RoundStatus::Unscored,
            Some(_) | None => RoundStatus::Fresh,
        };
        let score = loss.unwrap_or(0);
        Some(RoundReport {
            seed: practice.seed,
            status,
            progress: 0,
            score,
            stars: MOST_STARS - stars(score, TENTHS_LOST),
        })
    }

    pub(crate) fn publish(&self, diary: &Diary, out: &mut Out) {
        let (practice, board) = (&self.practice, &self.practice.board);
        let is_over = board.is_drafted();
        out.view(View::Practising(Practising {
            is_daily: practice.is_daily(),
            players: board.players,
            seat: practice.seat,
            to_move: board.seat_to_move().filter(|_| !is_over),
            is_second: practice.has_player_placed(),
            placing: self.placing.map(|pick| placing(board, pick)),
            // A friend is to find the picks, and not be shown them.
            link: practice_link::query(&if is_over { practice.before_pick(0) } else { practice.clone() }),
            recent_drafts: diary.marks.len().min(RECENT_DRAFTS),
            recent_loss: diary.recent_loss(diary.marks.len()),
        }));
        out.redraw(Surface::Losses);
    }
}
