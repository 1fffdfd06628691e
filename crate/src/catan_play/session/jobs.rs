//! The work for the page's workers. Each takes one task at a time, so a bot's search or a hint can go ahead of a review.

use serde::{Deserialize, Serialize};

use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::Seat;
use crate::catan_play::files::tasks::{Task, TaskResult};
use crate::catan_play::rules::review::GameReview;

/// How many whole reviews are kept after their games have left the screen.
const SPARE_REVIEWS: usize = 3;

/// Says which job a task's result is for. One for a job that has been dropped is ignored.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JobId(u32);

struct AdviceJob {
    id: JobId,
    task: Task,
    is_taken: bool,
    result: Option<TaskResult>,
}

struct ReviewJob {
    id: JobId,
    record: Record,
    review: GameReview,
    pieces_taken: usize,
}

impl ReviewJob {
    fn is_of(&self, record: &Record, seat: Seat) -> bool {
        self.review.seat == seat && self.record == *record
    }
}

#[derive(Default)]
pub(crate) struct Jobs {
    last_id: JobId,
    advice: Option<AdviceJob>,
    /// The most urgent comes first.
    reviews: Vec<ReviewJob>,
}

impl Jobs {
    pub(crate) fn advice(&self) -> Option<&TaskResult> {
        self.advice.as_ref()?.result.as_ref()
    }

    pub(crate) fn review(&self, record: &Record, seat: Seat) -> Option<&GameReview> {
        self.reviews.iter().find(|job| job.is_of(record, seat)).map(|job| &job.review)
    }

    pub(crate) fn has_task(&self) -> bool {
        self.advice.as_ref().is_some_and(|job| !job.is_taken)
            || self.reviews.iter().any(|job| job.pieces_taken < job.review.pieces.len())
    }

    fn new_id(&mut self) -> JobId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub(super) fn want_advice(&mut self, task: Option<Task>) {
        if task.as_ref() != self.advice.as_ref().map(|job| &job.task) {
            self.advice = task.map(|task| AdviceJob { id: self.new_id(), task, is_taken: false, result: None });
        }
    }

    /// Keeps what has been worked out of these reviews. A few whole ones of other games stay too.
    pub(super) fn want_reviews<'a>(&mut self, wanted: impl Iterator<Item = (&'a Record, Seat)>) {
        let mut earlier = std::mem::take(&mut self.reviews);
        for (record, seat) in wanted {
            if self.review(record, seat).is_none() {
                let job = earlier.extract_if(.., |job| job.is_of(record, seat)).next().unwrap_or_else(|| ReviewJob {
                    id: self.new_id(),
                    record: record.clone(),
                    review: GameReview::plan(record, seat),
                    pieces_taken: 0,
                });
                self.reviews.push(job);
            }
        }
        self.reviews.extend(earlier.into_iter().filter(|job| job.review.is_whole()).take(SPARE_REVIEWS));
    }

    pub(super) fn take_task(&mut self) -> Option<(JobId, Task)> {
        if let Some(job) = self.advice.as_mut().filter(|job| !job.is_taken) {
            job.is_taken = true;
            return Some((job.id, job.task.clone()));
        }
        let job = self.reviews.iter_mut().find(|job| job.pieces_taken < job.review.pieces.len())?;
        job.pieces_taken += 1;
        Some((job.id, Task::of_piece(job.review.pieces[job.pieces_taken - 1], &job.record)))
    }

    pub(super) fn add_result(&mut self, id: JobId, result: TaskResult) {
        if let Some(job) = self.advice.as_mut().filter(|job| job.id == id) {
            job.result = Some(result);
        } else if let Some(job) = self.reviews.iter_mut().find(|job| job.id == id) {
            result.add_to(&mut job.review);
        }
    }

    /// The workers have stopped, so the tasks of every unfinished job are handed out again.
    pub(super) fn release_tasks(&mut self) {
        if let Some(job) = &mut self.advice {
            job.is_taken = job.result.is_some();
        }
        self.reviews.iter_mut().filter(|job| !job.review.is_whole()).for_each(|job| job.pieces_taken = 0);
    }
}
