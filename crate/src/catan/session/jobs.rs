//! The searches that the shown draft needs, which the page's workers play, and the advice or review that they give.

use super::advice::Advice;
use super::replay::Replay;
use super::search_cache::SearchCache;
use crate::catan::files::batch::BatchMessage;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::practice::Practice;
use crate::catan::rules::simulation::playout::OUR_BOTS;
use crate::catan::rules::simulation::review::{PickReview, Review};
use crate::catan::rules::simulation::search::{SearchKind, SearchRequest};
use crate::catan::rules::simulation::tally::Tally;

/// The draft that is being analysed.
#[derive(Clone, PartialEq)]
pub(crate) struct Subject {
    pub board: Board,
    pub seed: u64,
    /// The seat whose picks are reviewed when the draft is over.
    pub seat: Seat,
    /// Whether each pick gets advice. Otherwise the workers use the time to prepare the review.
    pub wants_advice: bool,
}

impl Subject {
    pub(super) fn of_practice(draft: &Practice) -> Self {
        Self { board: draft.board.clone(), seed: draft.seed, seat: draft.seat, wants_advice: false }
    }

    fn needs_advice(&self) -> bool {
        self.wants_advice && !self.board.is_drafted() && Unplayable::of(&self.board).is_none()
    }

    fn request(&self, kind: SearchKind) -> SearchRequest {
        SearchRequest { board: self.board.clone(), seed: self.seed, kind }
    }

    fn requests(&self) -> Vec<SearchRequest> {
        if Unplayable::of(&self.board).is_some() {
            Vec::new()
        } else if self.needs_advice() {
            vec![self.request(SearchKind::Advise)]
        } else {
            Review::requests(&self.board, self.seat, self.seed)
        }
    }
}

#[derive(Default)]
pub(crate) struct AnalysisJobs {
    subject: Option<Subject>,
    /// What the user has asked to have judged beside the best. It is empty until they ask.
    asked: Vec<Settlement>,
    /// The subject's searches, and after them the one for `asked`.
    requests: Vec<SearchRequest>,
    /// A first try that awaits its review, shown or not, and its searches. They are played when the subject's are done.
    unreviewed: Option<(Practice, Vec<SearchRequest>)>,
    searches: SearchCache,
    /// The batches that the workers should be playing.
    round: Vec<BatchMessage>,
    /// Rises whenever `round` changes, so that late results of an earlier round can be ignored.
    round_id: u32,
    advice: Option<Advice>,
    review: Option<Review>,
    /// The index of the review's pick that the board shows.
    focus: usize,
    replay: Option<Replay>,
    games_watched: u32,
}

impl AnalysisJobs {
    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    pub(crate) fn round(&self) -> &[BatchMessage] {
        &self.round
    }

    pub(crate) fn round_id(&self) -> u32 {
        self.round_id
    }

    /// The share of the needed games that has been played, in thousandths.
    pub(crate) fn progress(&self) -> u32 {
        self.searches.progress(&self.requests)
    }

    pub(crate) fn is_review_awaited(&self) -> bool {
        self.is_drafted() && self.searches.pending(&self.requests).is_some()
    }

    pub(crate) fn gives_advice(&self) -> bool {
        self.subject().is_some_and(Subject::needs_advice)
    }

    /// None until its games are played.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(crate) fn asked(&self) -> &[Settlement] {
        &self.asked
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(crate) fn focus(&self) -> usize {
        self.focus
    }

    pub(crate) fn focused_pick(&self) -> Option<&PickReview> {
        self.review()?.picks.get(self.focus)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub(super) fn set_subject(&mut self, subject: Option<Subject>) {
        if subject != self.subject {
            self.requests = subject.as_ref().map_or(Vec::new(), Subject::requests);
            self.subject = subject;
            self.asked.clear();
            self.advice = None;
            self.replay = None;
            self.update_round();
            self.update_results();
        }
    }

    /// The picks must be legal for the seat to move.
    pub(super) fn ask(&mut self, picks: Vec<Settlement>) {
        let Some(subject) = self.subject.as_ref().filter(|subject| subject.needs_advice()) else { return };
        self.requests = [SearchKind::Advise, SearchKind::Judge(picks.clone())].map(|kind| subject.request(kind)).into();
        self.asked = picks;
        self.update_round();
        self.update_results();
    }

    pub(super) fn set_unreviewed(&mut self, draft: Option<&Practice>) {
        if draft != self.unreviewed.as_ref().map(|(draft, _)| draft) {
            self.unreviewed = draft.map(|draft| (draft.clone(), Subject::of_practice(draft).requests()));
            self.update_round();
        }
    }

    /// The unreviewed draft and its review, once that is ready.
    pub(super) fn awaited_review(&self) -> Option<(&Practice, Review)> {
        let (draft, requests) = self.unreviewed.as_ref()?;
        Some((draft, Review::of(&self.searches.finished(requests)?)?))
    }

    /// Takes the tally of each batch of a round. Returns whether they have completed the subject's review.
    pub(super) fn add_results(&mut self, round_id: u32, results: &[Tally]) -> bool {
        let is_for_subject = self.searches.pending(&self.requests).is_some();
        if round_id != self.round_id || !self.searches.add_results(&self.all_requests(), results) {
            return false;
        }
        self.update_round();
        if is_for_subject {
            self.update_results();
        }
        is_for_subject && self.review.is_some()
    }

    /// Shows the reviewed seat's first pick (0) or its second (1).
    pub(super) fn focus_on(&mut self, pick: usize) {
        self.focus = pick.min(1);
        self.replay = None;
    }

    /// Starts a replay of the reviewed draft, with another game each time.
    pub(super) fn watch_game(&mut self) {
        let Some(subject) = self.subject.as_ref().filter(|_| self.review.is_some()) else { return };
        self.replay = Replay::of(&OUR_BOTS.record(&subject.board, subject.seed, self.games_watched));
        self.games_watched += 1;
    }

    /// Returns whether the replay has come to another turn.
    pub(super) fn advance_replay(&mut self, elapsed_ms: u32) -> bool {
        self.replay.as_mut().is_some_and(|replay| replay.advance(elapsed_ms))
    }

    fn is_drafted(&self) -> bool {
        self.subject().is_some_and(|subject| subject.board.is_drafted())
    }

    fn all_requests(&self) -> Vec<SearchRequest> {
        let awaited = self.unreviewed.iter().flat_map(|(_, requests)| requests);
        self.requests.iter().chain(awaited).cloned().collect()
    }

    fn update_round(&mut self) {
        let requests = self.all_requests();
        self.searches.want(&requests);
        let round = self.searches.pending(&requests).map_or(Vec::new(), BatchMessage::for_round);
        if round != self.round {
            self.round = round;
            self.round_id += 1;
        }
    }

    /// Brings the advice and the review up to date with the searches.
    fn update_results(&mut self) {
        let earlier = self.advice.take();
        let finished = self.searches.finished(&self.requests);
        let finished_at = |index: usize| Some(self.searches.finished(self.requests.get(index..=index)?)?[0]);
        let asked = finished_at(1).map(|judging| (&self.asked[..], judging));
        self.advice = finished_at(0).filter(|_| self.gives_advice()).map(|search| Advice::of(search, asked, earlier));
        self.review = finished.filter(|_| self.is_drafted()).and_then(|searches| Review::of(&searches));
        // A review opens on the pick that cost more.
        let picks = self.review().map_or(&[][..], |review| &review.picks);
        self.focus = usize::from(matches!(picks, [first, second] if second.cost() > first.cost()));
    }
}
