//! Undo and redo. A `Change` is whatever takes a step back: the state before it, or the edits that reverse it.

const MOST_STEPS: usize = 200;

pub(crate) struct History<Change> {
    /// Both stacks have their newest change last.
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl<Change> Default for History<Change> {
    fn default() -> Self {
        Self { undo: Vec::new(), redo: Vec::new() }
    }
}

impl<Change> History<Change> {
    /// Records a step, given the change that undoes it.
    pub(crate) fn record(&mut self, reverse: Change) {
        if self.undo.len() == MOST_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(reverse);
        self.redo.clear();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// `apply` makes a change, and returns the one that reverses it.
    pub(crate) fn undo(&mut self, apply: impl FnOnce(Change) -> Change) {
        self.redo.extend(self.undo.pop().map(apply));
    }

    pub(crate) fn redo(&mut self, apply: impl FnOnce(Change) -> Change) {
        self.undo.extend(self.redo.pop().map(apply));
    }

    /// The change that an undo would make.
    pub(crate) fn latest(&self) -> Option<&Change> {
        self.undo.last()
    }

    /// Takes the latest step out of the history, if it is wanted.
    pub(crate) fn take_latest_if(&mut self, is_wanted: impl FnOnce(&mut Change) -> bool) -> Option<Change> {
        self.undo.pop_if(is_wanted)
    }

    pub(crate) fn forget_redo(&mut self) {
        self.redo.clear();
    }

    /// Looks at the steps from the latest back, and forgets the first that isn't to be kept, with all before it.
    pub(crate) fn keep_while(&mut self, is_kept: impl FnMut(&&Change) -> bool) {
        let kept = self.undo.iter().rev().take_while(is_kept).count();
        self.undo.drain(..self.undo.len() - kept);
    }

    /// The changes to undo and those to redo, each nearest first, so that the caller can update what they refer to.
    pub(crate) fn changes_mut(&mut self) -> [impl Iterator<Item = &mut Change>; 2] {
        [&mut self.undo, &mut self.redo].map(|changes| changes.iter_mut().rev())
    }
}

#[cfg(test)]
mod tests {
    use std::mem::replace;

    use super::*;

    #[test]
    fn steps_go_back_and_forth_and_a_new_one_ends_what_could_be_redone() {
        let (mut history, mut state) = (History::default(), 0);
        (1..=3).for_each(|next| history.record(replace(&mut state, next)));
        (0..2).for_each(|_| history.undo(|earlier| replace(&mut state, earlier)));
        history.redo(|later| replace(&mut state, later));
        assert_eq!((state, history.can_redo()), (2, true));
        history.record(replace(&mut state, 9));
        history.redo(|later| replace(&mut state, later));
        assert_eq!((state, history.can_redo()), (9, false));
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let (mut history, mut state) = (History::default(), 0);
        (1..=MOST_STEPS + 5).for_each(|next| history.record(replace(&mut state, next)));
        while history.can_undo() {
            history.undo(|earlier| replace(&mut state, earlier));
        }
        assert_eq!(state, 5);
    }
}
