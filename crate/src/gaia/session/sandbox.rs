//! A world with its undo history, and the actions that a user can take on it.

use crate::engine::geometry::Rect;
use crate::engine::history::History;
use crate::gaia::rules::editing::actions::{Applied, Restart, RuleChange, apply_brush, populate};
use crate::gaia::rules::editing::brushes::{Brush, BrushArea};
use crate::gaia::rules::editing::edits::{Edit, Editor, UndoFailures};
use crate::gaia::rules::editing::scatter::Shortfall;
use crate::gaia::rules::entity::TimedStep;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::map::grid::Step;
use crate::gaia::rules::world::World;

pub(crate) enum Action {
    /// Adds to the stroke under way, which is undone as one step.
    Brush {
        brush: Brush,
        area: BrushArea,
        /// A cell changes only if its middle is in here.
        within: Rect,
    },
    EndStroke,
    CancelStroke,
    Undo,
    Redo,
    Populate(Vec<KindId>),
    ChangeRules(RuleChange),
    Restart(Restart),
    Renewal(bool),
    /// The steered entities keep going in this direction.
    Hold(Option<Step>),
    /// The steered entities take one step.
    Nudge(Step),
}

pub(crate) struct Sandbox {
    pub world: World,
    /// The edits that reverse the stroke under way.
    stroke: Vec<Edit>,
    history: History<Vec<Edit>>,
    undo_failures: UndoFailures,
    shortfalls: Vec<Shortfall>,
}

impl Sandbox {
    pub(crate) fn new(world: World) -> Self {
        Self {
            world,
            stroke: Vec::new(),
            history: History::default(),
            undo_failures: UndoFailures::default(),
            shortfalls: Vec::new(),
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn is_in_stroke(&self) -> bool {
        !self.stroke.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// What the latest undo or redo could not do. The next edit clears it.
    pub(crate) fn undo_failures(&self) -> UndoFailures {
        self.undo_failures
    }

    /// The kinds that the latest edit had too little room for.
    pub(crate) fn shortfalls(&self) -> &[Shortfall] {
        &self.shortfalls
    }

    /// Returns whether an edit is now complete.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Brush { brush, area, within } => {
                for cell in area.cells(&self.world, &brush, within) {
                    self.stroke.extend(apply_brush(&mut self.world, &brush, cell));
                }
                false
            }
            Action::EndStroke => self.end_stroke(),
            Action::CancelStroke => {
                let stroke = std::mem::take(&mut self.stroke);
                self.with_editor(|editor, _| _ = editor.apply(stroke));
                false
            }
            Action::Undo => {
                self.end_stroke();
                let can_undo = self.can_undo();
                self.undo_failures = self.with_editor(|editor, history| history.undo(|stroke| editor.apply(stroke)));
                can_undo
            }
            Action::Redo => {
                let is_edited = self.end_stroke() || self.can_redo();
                self.undo_failures = self.with_editor(|editor, history| history.redo(|stroke| editor.apply(stroke)));
                is_edited
            }
            Action::Populate(kinds) => self.apply_whole(|world| populate(world, &kinds)),
            Action::ChangeRules(change) => self.apply_whole(|world| change.apply(world)),
            Action::Restart(restart) => self.apply_whole(|world| restart.apply(world)),
            Action::Renewal(renewal) => std::mem::replace(&mut self.world.renewal, renewal) != renewal,
            Action::Hold(step) => {
                self.world.steering.held = step;
                false
            }
            Action::Nudge(step) => {
                self.world.steering.tapped = Some(TimedStep { step, at_ms: self.world.now_ms() });
                false
            }
        }
    }

    /// Does an action that is undone as one step. Returns whether it, or a stroke that it ended, changed anything.
    fn apply_whole(&mut self, action: impl FnOnce(&mut World) -> Applied) -> bool {
        let had_stroke = self.end_stroke();
        let Applied { reverse, shortfalls } = action(&mut self.world);
        self.stroke = reverse;
        let has_edits = self.end_stroke();
        self.shortfalls = shortfalls;
        has_edits || had_stroke
    }

    /// Returns whether the stroke changed anything.
    fn end_stroke(&mut self) -> bool {
        let has_edits = !self.stroke.is_empty();
        if has_edits {
            self.history.record(std::mem::take(&mut self.stroke));
            self.undo_failures = UndoFailures::default();
            self.shortfalls.clear();
        }
        has_edits
    }

    /// Runs `work`, and then updates every reference to the entities that it put back under new ids.
    fn with_editor(&mut self, work: impl FnOnce(&mut Editor, &mut History<Vec<Edit>>)) -> UndoFailures {
        self.shortfalls.clear();
        let mut editor = Editor::new(&mut self.world);
        work(&mut editor, &mut self.history);
        let Editor { new_ids, undo_failures, .. } = editor;
        new_ids.update_world(&mut self.world);
        for edit in self.history.changes_mut().flatten() {
            new_ids.update_edit(edit);
        }
        undo_failures
    }
}
