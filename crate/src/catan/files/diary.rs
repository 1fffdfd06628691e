//! What is stored of practice: the first tries under way, and what the finished ones cost.

use super::practice_link::{follow, query};
use crate::catan::rules::practice::Practice;
use crate::engine::link::Link;
use crate::engine::random::hash;

/// The average loss is over so many drafts.
pub(crate) const RECENT_DRAFTS: usize = 10;
const MOST_TRIES_KEPT: usize = 8;

/// What the first try at a board cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark {
    /// Tells its board and seat from any other.
    pub board: u32,
    /// In tenths of a point, for a pick.
    pub loss: u32,
}

impl Mark {
    fn key(practice: &Practice) -> u32 {
        hash(&query(&Practice { board: practice.board.before(0), ..practice.clone() })) as u32
    }
}

#[derive(Default)]
pub(crate) struct Diary {
    /// The links of the latest first tries, finished or not, oldest first.
    pub tries: Vec<String>,
    /// Oldest first.
    pub marks: Vec<Mark>,
    /// The last of `tries` has yet to reach storage.
    is_try_newer: bool,
}

impl Diary {
    pub(crate) fn new(tries: Vec<String>, marks: Vec<Mark>) -> Self {
        Self { tries, marks, is_try_newer: false }
    }

    /// What the first try at its board cost, once that is known.
    pub(crate) fn loss_at(&self, practice: &Practice) -> Option<u32> {
        let key = Mark::key(practice);
        self.marks.iter().find(|mark| mark.board == key).map(|mark| mark.loss)
    }

    pub(crate) fn has_marked(&self, practice: &Practice) -> bool {
        self.loss_at(practice).is_some()
    }

    pub(crate) fn mark(&mut self, practice: &Practice, loss: u32) {
        self.marks.push(Mark { board: Mark::key(practice), loss });
    }

    /// The mean over the most recent of the first so many marks.
    pub(crate) fn recent_loss(&self, marks: usize) -> u32 {
        let recent = &self.marks[marks.saturating_sub(RECENT_DRAFTS)..marks];
        (recent.iter().map(|mark| mark.loss).sum::<u32>() + recent.len() as u32 / 2) / recent.len().max(1) as u32
    }

    pub(crate) fn keep(&mut self, practice: &Practice) {
        self.keep_try(query(practice));
        self.is_try_newer = true;
    }

    /// In place of the same draft as it stood earlier.
    fn keep_try(&mut self, link: String) {
        let before_picks = link.split("&settled=").next().unwrap_or_default();
        self.tries.retain(|earlier| !earlier.starts_with(before_picks));
        if self.tries.len() >= MOST_TRIES_KEPT {
            self.tries.remove(0);
        }
        self.tries.push(link);
    }

    /// The draft to go on with. The Daily's has its own link.
    pub(crate) fn unfinished(&self) -> Option<Practice> {
        self.latest_first().find(|practice| !practice.is_daily()).filter(|practice| !self.has_marked(practice))
    }

    /// No link takes back a pick of the first try, or shows a friend's before it. Later, a bare one brings its review.
    pub(crate) fn daily_to_open(&self, asked: Practice) -> Practice {
        if self.has_marked(&asked) && !asked.board.settled.is_empty() {
            return asked;
        }
        let first_try = self.latest_first().find(|tried| Mark::key(tried) == Mark::key(&asked));
        first_try.unwrap_or_else(|| Practice { board: asked.board.before(0), ..asked })
    }

    fn latest_first(&self) -> impl Iterator<Item = Practice> {
        self.tries
            .iter()
            .rev()
            .filter_map(|link| follow(&Link::parse(crate::catan::rules::VERSION, link).ok()?).ok()?)
    }

    /// Takes in another device's, as older than our own.
    pub(crate) fn add(&mut self, theirs: Diary) {
        let Diary { tries, marks, .. } = std::mem::replace(self, theirs);
        self.marks.retain(|theirs| marks.iter().all(|mark| mark.board != theirs.board));
        self.marks.extend(marks);
        tries.into_iter().for_each(|link| self.keep_try(link));
    }

    /// Takes in what another tab has stored.
    pub(crate) fn merge(&mut self, theirs: &Diary) {
        self.marks.retain(|ours| theirs.marks.iter().all(|mark| mark.board != ours.board));
        self.marks = [&theirs.marks[..], &self.marks].concat();
        let unstored = self.tries.pop().filter(|_| self.is_try_newer);
        self.tries = theirs.tries.clone();
        if let Some(link) = unstored {
            self.keep_try(link);
        }
    }

    pub(crate) fn note_stored(&mut self) {
        self.is_try_newer = false;
    }
}
