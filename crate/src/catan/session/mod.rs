//! The application: which board and tab are open, undo, practice, the analysis jobs, and what is stored when.

pub(crate) mod advice;
pub(crate) mod editor;
pub(crate) mod events;
mod invalid_text;
pub(crate) mod jobs;
pub(crate) mod overview;
pub(crate) mod practice;
pub(crate) mod practice_history;
pub(crate) mod replay;
mod saved_boards;
mod search_cache;
pub(crate) mod workspace;

use std::rc::Rc;

use self::editor::{BoardEditor, Edit};
use self::events::{Event, EventQueue};
use self::jobs::{AnalysisJobs, Subject};
use self::practice::PracticeSession;
use self::practice_history::PracticeHistory;
use self::workspace::Workspace;
use crate::catan::files::links::address::{self, Tab};
use crate::catan::files::links::{self, LinkTarget};
use crate::catan::files::readers::{catanatron, deal, layout};
use crate::catan::files::report;
use crate::catan::files::stored::items::Stored;
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::entry::{Cursor, Part};
use crate::catan::rules::board::origin::{Upload, Uploads};
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::practice::Practice;
use crate::catan::rules::simulation::tally::Tally;
use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::daily::RoundReport;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::Link;
use crate::engine::random::next_seed;

pub(crate) struct Session {
    tab: Tab,
    workspace: Workspace,
    /// The latest practice draft, which waits here while another tab is open.
    practice: Option<PracticeSession>,
    practice_history: PracticeHistory,
    /// The seed of the last practice draft that was dealt.
    practice_seed: u64,
    /// The seat whose picks are reviewed on the Draft tab.
    reviewed_seat: Seat,
    jobs: AnalysisJobs,
    collection: Collection<Stored>,
    events: EventQueue,
}

// What the view reads.
impl Session {
    pub(crate) fn tab(&self) -> Tab {
        self.tab
    }

    pub(crate) fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub(crate) fn editor(&self) -> &BoardEditor {
        self.workspace.editor()
    }

    /// The practice draft, while its tab is open.
    pub(crate) fn practice(&self) -> Option<&PracticeSession> {
        self.practice.as_ref().filter(|_| self.tab == Tab::Practice)
    }

    pub(crate) fn practice_history(&self) -> &PracticeHistory {
        &self.practice_history
    }

    pub(crate) fn jobs(&self) -> &AnalysisJobs {
        &self.jobs
    }

    pub(crate) fn shown_board(&self) -> &Board {
        self.practice().map_or(self.editor().board(), |practice| &practice.draft().board)
    }

    /// The spot whose road `point_road` would turn.
    pub(crate) fn road_origin(&self) -> Option<Spot> {
        let newest = self.editor().board().settled.last().copied();
        self.practice().map_or(newest, PracticeSession::pending_pick).map(|pick| pick.spot)
    }

    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        self.practice()?.daily_report(&self.practice_history)
    }

    /// The shown board and its analysis, as `quad catan --json` prints them.
    pub(crate) fn state_json(&self) -> String {
        let Some(draft) = self.practice().map(PracticeSession::draft) else {
            let editor = self.editor();
            return report::json(editor.board(), editor.dice(), editor.analysis(), None);
        };
        let dice = draft.dice();
        report::json(&draft.board, &dice, &Analysis::of(&draft.board, &dice), Some("practice"))
    }

    /// What has happened since the last call, oldest first.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.events.take_events()
    }
}

// Opening things, and the passing of time.
impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            tab: Tab::Analysis,
            workspace: Workspace::new(seed),
            practice: None,
            practice_history: PracticeHistory::default(),
            practice_seed: seed,
            reviewed_seat: Seat(0),
            jobs: AnalysisJobs::default(),
            collection: Collection::new(seed),
            events: EventQueue::default(),
        }
    }

    pub(crate) fn enter(&mut self, link: &Link) -> Outcome {
        match links::read(link)? {
            LinkTarget::Board(linked) => {
                let is_board_replaced = self.workspace.enter(linked)?;
                if is_board_replaced || self.tab == Tab::Practice {
                    self.tab = Tab::Analysis;
                    self.reviewed_seat = Seat(0);
                }
                let (tab, seat) = address::read(link);
                self.tab = tab.unwrap_or(self.tab);
                self.reviewed_seat = seat.unwrap_or(self.reviewed_seat);
                if tab.is_none() && self.tab != Tab::Analysis {
                    self.update_address();
                }
                self.finish_action();
                Ok(())
            }
            LinkTarget::Practice(linked) => {
                self.workspace.enter(None)?;
                self.open_practice(linked)
            }
        }
    }

    /// Opens a layout, a deal for the open layout, or Catanatron's whole board.
    pub(crate) fn open_file(&mut self, name: &str, text: &str) -> Outcome {
        let upload = |notes: &[Diagnostic]| Upload {
            name: name.into(),
            notes: notes.iter().map(Diagnostic::to_string).collect(),
        };
        let edit = if catanatron::looks_like_export(text) {
            let game = catanatron::read(text)?;
            let uploads = Rc::new(Uploads { layout: Some(upload(&game.notes)), deal: None });
            Edit::SetUp(Board { uploads, ..game.value }, self.editor().latest_dice().clone())
        } else if deal::looks_like_deal(text) {
            let deal = deal::read_deal(text, &self.editor().board().layout)?;
            Edit::UploadedDeal(deal.value, upload(&deal.notes))
        } else {
            let layout = layout::read(text)?;
            Edit::Layout(layout.value, Some(upload(&layout.notes)))
        };
        self.workspace.edit(edit, &mut self.events)?;
        self.open_tab(Tab::Analysis)
    }

    pub(crate) fn open_tab(&mut self, tab: Tab) -> Outcome {
        if tab == Tab::Practice {
            return self.open_practice(None);
        }
        self.tab = tab;
        self.update_address();
        self.finish_action();
        Ok(())
    }

    pub(crate) fn new_practice(&mut self, players: usize) -> Outcome {
        let draft = self.deal_practice(players)?;
        self.open_practice(Some(draft))
    }

    pub(crate) fn tick(&mut self, elapsed_ms: u32, budget: Budget) {
        let has_finished_rolling = self.workspace.continue_rolling(budget, &mut self.events);
        let practice = self.practice.as_mut().filter(|_| self.tab == Tab::Practice);
        let has_bot_placed =
            practice.is_some_and(|practice| practice.tick(elapsed_ms, &mut self.practice_history, &mut self.events));
        if has_finished_rolling || has_bot_placed {
            self.finish_action();
        }
        if self.jobs.advance_replay(elapsed_ms) {
            self.events.push(Event::ReplayAdvanced);
        }
    }

    /// Opens the given draft. Without one, it goes on with the last draft, or else deals a new one.
    fn open_practice(&mut self, wanted: Option<Practice>) -> Outcome {
        let history = &self.practice_history;
        let last = self.practice.as_ref().map(PracticeSession::draft);
        let wanted = wanted.map(|draft| history.to_open(draft));
        let resumable = last.filter(|last| !last.is_daily() || !history.has_result(last)).cloned();
        let draft = match wanted.or(resumable).or_else(|| history.unfinished()) {
            Some(draft) => draft,
            None => self.deal_practice(self.editor().board().players)?,
        };
        if self.practice.as_ref().is_some_and(|practice| *practice.draft() != draft) {
            self.practice = None;
        }
        let practice = self.practice.get_or_insert_with(|| PracticeSession::new(draft, &self.practice_history));
        practice.update_address(&mut self.events);
        self.tab = Tab::Practice;
        self.finish_action();
        Ok(())
    }

    /// Has the address bar say what is open, for a reload. Practice writes its own address.
    fn update_address(&mut self) {
        if self.tab != Tab::Practice {
            let query = address::write(self.tab, self.reviewed_seat(), self.workspace.linked());
            self.events.push(Event::AddressChanged(query));
        }
    }

    fn deal_practice(&mut self, players: usize) -> Outcome<Practice> {
        self.practice_seed = next_seed(self.practice_seed);
        Ok(Practice::deal(self.practice_seed, players)?)
    }
}

// Changes to the workspace.
impl Session {
    pub(crate) fn edit(&mut self, edit: Edit) -> Outcome {
        self.change_workspace(|workspace, events| workspace.edit(edit, events))
    }

    /// Deals in the style of the open board, or plainly if it has none.
    pub(crate) fn deal_again(&mut self) -> Outcome {
        self.edit(Edit::Deal(self.editor().board().dealt.style().unwrap_or(Style::Plain)))
    }

    pub(crate) fn roll_again(&mut self) -> Outcome {
        self.edit(Edit::Roll(self.editor().latest_dice().wanted))
    }

    pub(crate) fn move_cursor(&mut self, cursor: Cursor) {
        self.workspace.move_cursor(cursor);
    }

    pub(crate) fn choose_part(&mut self, part: Part) {
        self.move_cursor(self.editor().cursor().for_part(part, self.editor().board()));
    }

    pub(crate) fn type_tiles(&mut self, text: String) -> Outcome {
        self.change_workspace(|workspace, events| workspace.type_tiles(text, events))
    }

    pub(crate) fn retype_tiles(&mut self, text: String) -> Outcome {
        self.change_workspace(|workspace, events| workspace.retype_tiles(text, events))
    }

    pub(crate) fn open_saved(&mut self, index: usize) -> Outcome {
        self.change_workspace(|workspace, events| workspace.open_saved(Some(index), events))
    }

    pub(crate) fn reopen_replaced(&mut self) -> Outcome {
        self.change_workspace(|workspace, events| workspace.open_saved(workspace.replaced_index(), events))
    }

    pub(crate) fn delete_saved(&mut self, index: usize) -> Outcome {
        self.change_workspace(|workspace, events| workspace.delete_saved(index, events))
    }

    fn change_workspace(&mut self, change: impl FnOnce(&mut Workspace, &mut EventQueue) -> Outcome) -> Outcome {
        change(&mut self.workspace, &mut self.events)?;
        self.update_address();
        self.finish_action();
        Ok(())
    }
}

// The shown draft, which is the practice draft or the open board's, and its analysis.
impl Session {
    /// Settles on a spot. In practice this only chooses the spot, until `place_pending_pick`.
    pub(crate) fn settle(&mut self, spot: Spot) -> Outcome {
        match &mut self.practice {
            Some(practice) if self.tab == Tab::Practice => Ok(practice.choose_spot(spot)?),
            _ => self.edit(Edit::Settle(Settlement::roadless(spot))),
        }
    }

    /// Has a spot judged beside the best, with a second one if the seat places twice in a row.
    pub(crate) fn ask_about(&mut self, spots: &[Spot]) -> Outcome {
        let mut board = self.editor().board().clone();
        let turn = board.settled.len();
        for &spot in spots.iter().take(1 + usize::from(board.is_double_turn())) {
            board.settle(Settlement::roadless(spot))?;
        }
        if board.settled.len() > turn {
            self.jobs.ask(board.settled.split_off(turn));
        }
        Ok(())
    }

    pub(crate) fn point_road(&mut self, towards: Spot) -> Outcome {
        match &mut self.practice {
            Some(practice) if self.tab == Tab::Practice => Ok(practice.choose_road(towards)?),
            _ => self.edit(Edit::Road(towards)),
        }
    }

    pub(crate) fn place_pending_pick(&mut self) -> Outcome {
        if let Some(practice) = self.practice.as_mut().filter(|_| self.tab == Tab::Practice) {
            practice.place(&mut self.practice_history, &mut self.events)?;
            self.finish_action();
        }
        Ok(())
    }

    /// Goes back to before the reviewed seat's first pick (0) or its second (1).
    pub(crate) fn try_again(&mut self, pick: usize) -> Outcome {
        match &mut self.practice {
            Some(practice) if self.tab == Tab::Practice => {
                practice.try_again(pick, &self.practice_history, &mut self.events);
                self.finish_action();
                Ok(())
            }
            _ => self.edit(Edit::RewindDraft(self.editor().board().turns_of(self.reviewed_seat())[pick.min(1)])),
        }
    }

    pub(crate) fn review_seat(&mut self, seat: Seat) {
        self.reviewed_seat = seat;
        self.update_address();
        self.finish_action();
    }

    pub(crate) fn focus_on_pick(&mut self, pick: usize) {
        self.jobs.focus_on(pick);
    }

    pub(crate) fn watch_game(&mut self) {
        self.jobs.watch_game();
    }

    pub(crate) fn add_batch_results(&mut self, round_id: u32, results: &[Tally]) {
        if self.jobs.add_results(round_id, results) {
            self.events.push(Event::ReviewReady);
        }
        self.record_reviews();
    }

    /// The chosen seat, or the last one if the board now has fewer players.
    fn reviewed_seat(&self) -> Seat {
        self.reviewed_seat.min(Seat(self.editor().board().players - 1))
    }

    /// Stores what has changed, and points the analysis jobs at the shown draft. Every action ends with this.
    fn finish_action(&mut self) {
        self.workspace.store(&mut self.collection);
        self.practice_history.store(&mut self.collection);
        let subject = match self.tab {
            Tab::Practice => self.practice().map(|practice| Subject::of_practice(practice.draft())),
            Tab::Draft => Some(Subject {
                board: self.editor().board().without_robber(),
                seed: self.editor().dice().seed,
                seat: self.reviewed_seat(),
                wants_advice: true,
            }),
            Tab::Analysis | Tab::Board | Tab::Details => None,
        };
        self.jobs.set_subject(subject);
        // The searches may all be cached, and the review ready at once.
        self.record_reviews();
    }

    fn queue_next_review(&mut self) {
        let next = self.practice_history.unreviewed(self.practice().map(PracticeSession::draft));
        self.jobs.set_unreviewed(next.as_ref());
    }

    /// A first try counts once its review is ready, even if the player has gone on to something else.
    fn record_reviews(&mut self) {
        self.queue_next_review();
        if let Some((draft, review)) = self.jobs.awaited_review() {
            let loss = review.loss();
            self.practice_history.record_result(draft, loss);
            self.practice_history.store(&mut self.collection);
            if self.practice().is_none_or(|shown| shown.draft() != draft)
                && let Some(report) = practice::daily_report(draft, Some(loss), true)
            {
                self.events.push(Event::DailyScored(report));
            }
            self.queue_next_review();
        }
    }
}

// What is kept, as the `Game` trait describes it.
impl Session {
    pub(crate) fn collection(&mut self) -> &mut Collection<Stored> {
        &mut self.collection
    }

    pub(crate) fn resume_visit(&mut self) {
        self.workspace.resume(&self.collection);
        self.practice_history.follow(&self.collection);
    }

    pub(crate) fn follow(&mut self) {
        self.workspace.follow(&self.collection);
        self.practice_history.follow(&self.collection);
        if let Some(practice) = &mut self.practice {
            // The address belongs to the tab that is open.
            let events = if self.tab == Tab::Practice { &mut self.events } else { &mut EventQueue::default() };
            practice.follow(&self.practice_history, events);
        }
        self.finish_action();
    }
}
