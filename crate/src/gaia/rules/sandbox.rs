//! A running world in a user's hands: what they can do to it, with undo and redo.

use std::rc::Rc;

use super::brushes::{Brush, Reach, scattered};
use super::edits::{Edit, Editor, Placed, Shortfall, remove};
use super::entity::Stride;
use super::grid::{Cell, Step};
use super::rulebook::Rulebook;
use super::world::{Stats, World};
use crate::engine::geometry::Rect;
use crate::engine::history::History;

pub(crate) enum Action {
    /// Adds to the stroke under way, which is undone as one.
    Brush {
        brush: Brush,
        reach: Reach,
        /// A cell changes only where its middle is in here.
        within: Rect,
    },
    EndStroke,
    CancelStroke,
    Undo,
    Redo,
    /// Scatters these kinds over the free cells, each to its share.
    Populate(Vec<usize>),
    /// Other rules take over. Those of its kinds that are named are scattered too.
    Adopt {
        rulebook: Rulebook,
        settlers: Vec<usize>,
    },
    /// The entities of these kinds go, those of the settlers are scattered anew, and the totals begin again.
    Restart {
        cleared: Vec<usize>,
        /// These stay where they are, as new.
        renewed: Vec<usize>,
        settlers: Vec<usize>,
    },
    Renewal(bool),
    /// The players keep going this way.
    Hold(Option<Step>),
    /// They take one step.
    Nudge(Step),
}

pub(crate) struct Sandbox {
    pub world: World,
    /// What reverses the stroke under way, and each one before it.
    stroke: Vec<Edit>,
    history: History<Vec<Edit>>,
    /// Of the latest edit.
    pub shortfall: Shortfall,
}

impl Sandbox {
    pub(crate) fn new(world: World) -> Self {
        Self { world, stroke: Vec::new(), history: History::default(), shortfall: Shortfall::default() }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Returns whether an edit is now complete.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Brush { brush, reach, within } => {
                reach.cells(&self.world, &brush, within).into_iter().for_each(|cell| self.dab(&brush, cell));
                false
            }
            Action::EndStroke => self.end_stroke(),
            Action::CancelStroke => {
                let stroke = std::mem::take(&mut self.stroke);
                self.edit(|editor, _| _ = editor.carry_out(stroke));
                false
            }
            Action::Undo => {
                self.end_stroke();
                let can_undo = self.can_undo();
                self.shortfall = self.edit(|editor, history| history.undo(|stroke| editor.carry_out(stroke)));
                can_undo
            }
            Action::Redo => {
                let is_edited = self.end_stroke() || self.can_redo();
                self.shortfall = self.edit(|editor, history| history.redo(|stroke| editor.carry_out(stroke)));
                is_edited
            }
            Action::Populate(settlers) => self.populate(settlers),
            Action::Adopt { rulebook, settlers } => {
                let has_edits = self.end_stroke();
                if rulebook.definitions == self.world.rulebook().definitions && settlers.is_empty() {
                    return has_edits;
                }
                self.stroke = Editor::new(&mut self.world).adopt(Rc::new(rulebook));
                self.populate(settlers)
            }
            Action::Restart { cleared, renewed, settlers } => {
                self.end_stroke();
                self.world.stats = Stats::default();
                for (cell, kind) in self.world.in_order().map(|entity| (entity.cell, entity.kind)).collect::<Vec<_>>() {
                    if cleared.contains(&kind) || renewed.contains(&kind) {
                        self.dab(&Brush::Erase, cell);
                    }
                    if renewed.contains(&kind) {
                        self.dab(&Brush::Kind(kind), cell);
                    }
                }
                self.populate(settlers)
            }
            Action::Renewal(renewal) => std::mem::replace(&mut self.world.renewal, renewal) != renewal,
            Action::Hold(step) => {
                self.world.steering.held = step;
                false
            }
            Action::Nudge(step) => {
                self.world.steering.tapped = Some(Stride { step, at_ms: self.world.now_ms() });
                false
            }
        }
    }

    fn end_stroke(&mut self) -> bool {
        let has_edits = !self.stroke.is_empty();
        if has_edits {
            self.history.record(std::mem::take(&mut self.stroke));
            self.shortfall = Shortfall::default();
        }
        has_edits
    }

    fn dab(&mut self, brush: &Brush, cell: Cell) {
        let world = &mut self.world;
        self.stroke.extend(match brush {
            Brush::Erase => world.id_at(cell).and_then(|id| remove(world, id)),
            Brush::Kind(kind) => {
                world.spawn(world.stock_entity(*kind, cell)).map(|id| Edit::Remove(Placed::of(world, id)))
            }
            Brush::Terrain(name) => world.terrain_mut().names.number(name).ok().and_then(|new| {
                let number = world.terrain_mut().set(cell, new);
                (number != new).then_some(Edit::Terrain { cell, number })
            }),
        });
    }

    fn populate(&mut self, settlers: Vec<usize>) -> bool {
        for kind in settlers {
            scattered(&mut self.world, kind).into_iter().for_each(|cell| self.dab(&Brush::Kind(kind), cell));
        }
        self.end_stroke()
    }

    fn edit(&mut self, work: impl FnOnce(&mut Editor, &mut History<Vec<Edit>>)) -> Shortfall {
        let mut editor = Editor::new(&mut self.world);
        work(&mut editor, &mut self.history);
        let Editor { new_ids, shortfall, .. } = editor;
        new_ids.tell_world(&mut self.world);
        self.history.changes_mut().flatten().for_each(|edit| new_ids.tell_edit(edit));
        shortfall
    }
}
