//! A running world in a user's hands: what they can do to it, with undo and redo.

use super::cast::{Role, stock};
use super::edits::{Edit, Editor, Maker, Placed, Shortfall, remove};
use super::entity::Entity;
use super::grid::{Cell, Step};
use super::world::World;
use crate::engine::geometry::{IVec2, Rect, ivec2};
use crate::engine::history::History;

const STOCK_AREA: usize = 40 * 30;
/// Populating a huge world stops at this many times the stock numbers.
const MOST_POPULATIONS: usize = 1000;
const TRIES_FOR_A_FREE_CELL: usize = 30;

#[derive(Clone)]
pub(crate) enum Brush {
    Erase,
    Terrain(String),
    Kind(usize),
}

/// Positions are columns and rows, and may lie outside the world.
pub(crate) enum Action {
    /// Adds to the stroke under way, which is undone as one.
    Brush {
        brush: Brush,
        from: IVec2,
        to: IVec2,
        /// A cell changes only where its middle is in here.
        within: Rect,
    },
    EndStroke,
    CancelStroke,
    Undo,
    Redo,
    /// Scatters the cast over the free cells, as thickly as in the courses' worlds.
    Populate,
    /// Only an invented kind takes a role, and only an assignable one.
    Recast {
        kind: usize,
        role: Role,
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
    pub(crate) fn act(&mut self, action: Action, maker: &dyn Maker) -> bool {
        match action {
            Action::Brush { brush, from, to, within } => {
                let (grid, reached) = (self.world.grid(), |at: &IVec2| within.contains(at.as_dvec2() + 0.5));
                let cells = line(from, to).filter(reached).filter_map(|at| grid.cell(at));
                cells.for_each(|cell| self.dab(&brush, cell, maker));
                false
            }
            Action::EndStroke => self.end_stroke(),
            Action::CancelStroke => {
                let stroke = std::mem::take(&mut self.stroke);
                self.edit(maker, |editor, _| _ = editor.carry_out(stroke));
                false
            }
            Action::Undo => {
                self.end_stroke();
                let can_undo = self.can_undo();
                self.shortfall = self.edit(maker, |editor, history| history.undo(|stroke| editor.carry_out(stroke)));
                can_undo
            }
            Action::Redo => {
                let is_edited = self.end_stroke() || self.can_redo();
                self.shortfall = self.edit(maker, |editor, history| history.redo(|stroke| editor.carry_out(stroke)));
                is_edited
            }
            Action::Populate => {
                self.populate(maker);
                self.end_stroke()
            }
            Action::Recast { kind, role } => self.recast(kind, role, maker),
            Action::Renewal(renewal) => std::mem::replace(&mut self.world.renewal, renewal) != renewal,
            Action::Hold(step) => {
                self.world.steering.held = step;
                false
            }
            Action::Nudge(step) => {
                self.world.steering.tapped = Some(step);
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

    fn dab(&mut self, brush: &Brush, cell: Cell, maker: &dyn Maker) {
        let world = &mut self.world;
        self.stroke.extend(match brush {
            Brush::Erase => world.id_at(cell).and_then(|id| remove(world, id)),
            Brush::Kind(kind) => {
                world.spawn(maker.make(world, *kind, cell, None)).map(|id| Edit::Remove(Placed::of(world, id)))
            }
            Brush::Terrain(name) => world.terrain_mut().names.number(name).ok().and_then(|new| {
                let number = world.terrain_mut().set(cell, new);
                (number != new).then_some(Edit::Terrain { cell, number })
            }),
        });
    }

    fn populate(&mut self, maker: &dyn Maker) {
        let (grid, mut chance) = (self.world.grid(), self.world.chance());
        let area = (grid.size.element_product() as usize).min(STOCK_AREA * MOST_POPULATIONS);
        let mut anywhere =
            || grid.cell(ivec2(chance.below(grid.size.x as u32) as i32, chance.below(grid.size.y as u32) as i32));
        for &(name, count) in self.world.cast().settlers() {
            for _ in 0..(count * area).div_ceil(STOCK_AREA) {
                let free = (0..TRIES_FOR_A_FREE_CELL).filter_map(|_| anywhere()).find(|&cell| self.world.is_free(cell));
                if let Some(cell) = free {
                    self.dab(&Brush::Kind(stock(name)), cell, maker);
                }
            }
        }
    }

    /// Returns whether the role has changed.
    fn recast(&mut self, kind: usize, role: Role, maker: &dyn Maker) -> bool {
        let is_new = self.world.kinds().get(kind).is_some_and(|kind| kind.is_invented() && kind.role != role);
        if !(is_new && Role::ASSIGNABLE.contains(&role)) {
            return false;
        }
        self.end_stroke();
        // Only a source comes back by itself, so those that were destroyed do so now.
        let lost = self.world.grid().cells().filter_map(|cell| self.world.lost().get(&cell));
        let lost: Vec<Entity> = lost.filter(|source| source.kind == kind).cloned().collect();
        lost.into_iter().for_each(|source| _ = self.world.spawn(source));
        self.history.changes_mut().flatten().for_each(|edit| edit.pin(&self.world));
        self.edit(maker, |editor, _| _ = editor.recast(kind, role));
        true
    }

    fn edit(&mut self, maker: &dyn Maker, work: impl FnOnce(&mut Editor, &mut History<Vec<Edit>>)) -> Shortfall {
        let mut editor = Editor::new(&mut self.world, maker);
        work(&mut editor, &mut self.history);
        let Editor { new_ids, shortfall, .. } = editor;
        new_ids.tell_world(&mut self.world);
        self.history.changes_mut().flatten().for_each(|edit| new_ids.tell_edit(edit));
        shortfall
    }
}

/// A line without diagonal gaps, so that a quick stroke makes a tight wall.
fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let whole = (to - from).abs();
    std::iter::successors(Some(from), move |&at| {
        let left = to - at;
        let along_x = left.y == 0 || left.x.abs() * whole.y > left.y.abs() * whole.x;
        (at != to).then(|| at + if along_x { left.signum().with_y(0) } else { left.signum().with_x(0) })
    })
}
