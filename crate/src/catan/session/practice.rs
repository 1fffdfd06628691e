//! A practice draft as it is played: the bots' pace, the pick that the player is choosing, and whether it counts.

use super::events::{Event, EventQueue};
use super::practice_history::PracticeHistory;
use crate::catan::files::links;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::draft::drafter::with_drafter;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::illegal::IllegalAction;
use crate::catan::rules::practice::Practice;
use crate::engine::daily::twists::catan::{CATAN, rating};
use crate::engine::daily::{RoundReport, RoundStatus, stars};

const BOT_DELAY_MS: u32 = 650;

pub(crate) struct PracticeSession {
    draft: Practice,
    /// It is kept, as working it out deals the day's island again.
    is_daily: bool,
    /// The pick that the player has chosen but not yet placed.
    pending_pick: Option<Settlement>,
    /// The picks are the player's own, and were made before any review of this board.
    is_first_try: bool,
    /// How many of the seat's picks came with a link, and are not those of the player's own first try.
    linked_picks: usize,
    ms_since_last_pick: u32,
}

impl PracticeSession {
    pub(super) fn new(draft: Practice, history: &PracticeHistory) -> Self {
        let first_try = history.first_try_through(&draft);
        let are_picks_own = !draft.has_player_placed() || first_try == Some(&draft);
        Self {
            is_first_try: are_picks_own && !history.has_result(&draft),
            linked_picks: if first_try.is_some() { 0 } else { draft.picks_placed() },
            is_daily: draft.is_daily(),
            draft,
            pending_pick: None,
            ms_since_last_pick: 0,
        }
    }

    pub(crate) fn draft(&self) -> &Practice {
        &self.draft
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.is_daily
    }

    pub(crate) fn pending_pick(&self) -> Option<Settlement> {
        self.pending_pick
    }

    pub(crate) fn linked_picks(&self) -> usize {
        self.linked_picks
    }

    /// Does nothing while the bots are placing. The Daily is for those who don't know the game too, so there a spot
    /// comes with a good road.
    pub(super) fn choose_spot(&mut self, spot: Spot) -> Result<(), IllegalAction> {
        if self.draft.is_players_turn() && self.pending_pick.is_none_or(|pending| pending.spot != spot) {
            let pick = Settlement::roadless(spot);
            self.choose(pick)?;
            if self.is_daily {
                self.pending_pick = with_drafter(&self.draft.board, |drafter| drafter.with_roads(&[pick])).pop();
            }
        }
        Ok(())
    }

    pub(super) fn choose_road(&mut self, towards: Spot) -> Result<(), IllegalAction> {
        let pending = self.pending_pick.ok_or(IllegalAction::RoadLeadsElsewhere)?;
        self.choose(Settlement { road: Some(towards), ..pending })
    }

    fn choose(&mut self, pick: Settlement) -> Result<(), IllegalAction> {
        self.draft.board.check_settlement(pick)?;
        self.pending_pick = Some(pick);
        Ok(())
    }

    pub(super) fn place(
        &mut self,
        history: &mut PracticeHistory,
        events: &mut EventQueue,
    ) -> Result<(), IllegalAction> {
        let Some(pick) = self.pending_pick else { return Ok(()) };
        self.draft.place(pick)?;
        self.pending_pick = None;
        self.note_placed(pick, history, events);
        Ok(())
    }

    /// Returns whether a bot has placed.
    pub(super) fn tick(&mut self, elapsed_ms: u32, history: &mut PracticeHistory, events: &mut EventQueue) -> bool {
        self.ms_since_last_pick = BOT_DELAY_MS.min(self.ms_since_last_pick + elapsed_ms);
        if self.ms_since_last_pick < BOT_DELAY_MS || self.draft.board.is_drafted() {
            return false;
        }
        let Some(pick) = self.draft.let_bot_place() else { return false };
        self.note_placed(pick, history, events);
        true
    }

    fn note_placed(&mut self, pick: Settlement, history: &mut PracticeHistory, events: &mut EventQueue) {
        self.ms_since_last_pick = 0;
        events.push(Event::PracticeSettled(pick.spot));
        self.update_address(events);
        if self.is_first_try && self.draft.has_player_placed() {
            history.record_first_try(&self.draft);
        }
    }

    /// Goes back to before the player's first pick (0) or their second (1).
    pub(super) fn try_again(&mut self, pick: usize, history: &PracticeHistory, events: &mut EventQueue) {
        // Whoever takes back a friend's pick before any review has had no hint, so their own picks still count.
        let starts_own_try = pick == 0 && self.linked_picks > 0 && !self.draft.board.is_drafted();
        *self = Self {
            is_first_try: starts_own_try && !history.has_result(&self.draft),
            linked_picks: self.linked_picks.min(pick),
            draft: self.draft.before_pick(pick),
            is_daily: self.is_daily,
            pending_pick: None,
            ms_since_last_pick: 0,
        };
        self.follow(history, events);
        self.update_address(events);
    }

    pub(super) fn update_address(&self, events: &mut EventQueue) {
        events.push(Event::AddressChanged(links::practice::write(&self.draft)));
    }

    /// A first try goes on from wherever another tab has taken it.
    pub(super) fn follow(&mut self, history: &PracticeHistory, events: &mut EventQueue) {
        let Some(first_try) = history.first_try_at(&self.draft).filter(|_| self.is_first_try) else { return };
        self.is_first_try = first_try.loss.is_none();
        if let Some(further) = first_try.draft.as_ref().filter(|&stored| *stored != self.draft) {
            self.draft = further.clone();
            self.pending_pick = None;
            self.ms_since_last_pick = 0;
            self.update_address(events);
        }
    }

    /// None unless this is the Daily's draft.
    pub(super) fn daily_report(&self, history: &PracticeHistory) -> Option<RoundReport> {
        let first_try = history.first_try_at(&self.draft);
        let is_first_try =
            self.is_first_try || first_try.is_some_and(|first| first.draft.as_ref() == Some(&self.draft));
        daily_report(&self.draft, first_try.and_then(|first| first.loss), is_first_try)
    }
}

/// None unless this is the Daily's draft. Its score is the first try's loss, which is unknown until the review.
pub(super) fn daily_report(draft: &Practice, loss: Option<u32>, is_first_try: bool) -> Option<RoundReport> {
    let status = match loss {
        Some(_) if draft.board.is_drafted() => RoundStatus::Over,
        None if draft.has_player_placed() => RoundStatus::Unscored,
        Some(_) | None => RoundStatus::Fresh,
    };
    let score = loss.unwrap_or(0);
    let stars = stars(rating(score), CATAN.of_seed(draft.seed)?.stars);
    let has_twist = draft.twist().is_some();
    // Each of these checks deals the island again, so the second is made only if the first fails.
    (has_twist || draft.is_daily()).then_some(RoundReport {
        seed: draft.seed,
        is_first_try,
        has_twist,
        status,
        progress: 0,
        score,
        stars,
    })
}
