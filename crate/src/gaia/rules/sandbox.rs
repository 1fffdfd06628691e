//! A running world in a user's hands: what they can do to it, with undo and redo.

use std::collections::HashMap;

use super::cast::{Role, stock};
use super::entity::{Claims, Entity, Id, State, Tag, Walk};
use super::grid::{Cell, Step};
use super::world::World;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::history::History;

/// How far from its old cell an erased entity may come back, when that cell has been taken since.
const RETURN_REACH: i32 = 4;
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

/// Knows what values a new entity has, beyond its kind's stock ones.
pub(crate) trait Maker {
    /// `tag` is that of the entity that it stands in for, if any.
    fn make(&self, world: &World, kind: usize, cell: Cell, tag: Option<Tag>) -> Entity;
}

/// Carrying one out gives the one that reverses it.
enum Edit {
    Terrain {
        cell: Cell,
        number: u16,
    },
    /// Other edits may know it by the id that it had.
    Add {
        entity: Box<Entity>,
        old_id: Id,
    },
    Remove(Id),
}

pub(crate) struct Sandbox {
    pub world: World,
    /// What reverses the stroke under way, and each one before it.
    stroke: Vec<Edit>,
    history: History<Vec<Edit>>,
}

impl Sandbox {
    pub(crate) fn new(world: World) -> Self {
        Self { world, stroke: Vec::new(), history: History::default() }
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
            Action::Brush { brush, from, to } => {
                let grid = self.world.grid();
                line(from, to).filter_map(|at| grid.cell(at)).for_each(|cell| self.dab(&brush, cell, maker));
                false
            }
            Action::EndStroke => self.end_stroke(),
            Action::CancelStroke => {
                let mut renamed = HashMap::new();
                carry_out(&mut self.world, std::mem::take(&mut self.stroke), &mut renamed);
                self.follow(&renamed);
                false
            }
            Action::Undo | Action::Redo => {
                self.end_stroke();
                let (mut renamed, mut is_done) = (HashMap::new(), false);
                let apply = |stroke| {
                    is_done = true;
                    carry_out(&mut self.world, stroke, &mut renamed)
                };
                if matches!(action, Action::Undo) {
                    self.history.undo(apply)
                } else {
                    self.history.redo(apply)
                }
                self.follow(&renamed);
                is_done
            }
            Action::Populate => {
                self.populate(maker);
                self.end_stroke()
            }
            Action::Recast { kind, role } => {
                let Some(members) = self.world.recast(kind, role) else { return false };
                for member in members {
                    self.world.spawn(maker.make(&self.world, kind, member.cell, member.state.tag));
                }
                true
            }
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
        }
        has_edits
    }

    fn dab(&mut self, brush: &Brush, cell: Cell, maker: &dyn Maker) {
        let world = &mut self.world;
        self.stroke.extend(match brush {
            Brush::Erase => world.id_at(cell).and_then(|id| remove(world, id)),
            Brush::Kind(kind) => world.spawn(maker.make(world, *kind, cell, None)).map(Edit::Remove),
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

    /// An entity that has come back has a new id, which the history must know it by.
    fn follow(&mut self, renamed: &HashMap<Id, Id>) {
        for edit in self.history.changes_mut().flatten() {
            if let Edit::Remove(id) = edit {
                *id = renamed.get(id).copied().unwrap_or(*id);
            }
        }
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

fn remove(world: &mut World, id: Id) -> Option<Edit> {
    Some(Edit::Add { entity: Box::new(world.remove(id)?), old_id: id })
}

/// Returns the stroke that reverses this one.
fn carry_out(world: &mut World, stroke: Vec<Edit>, renamed: &mut HashMap<Id, Id>) -> Vec<Edit> {
    let reverse = stroke.into_iter().rev().filter_map(|edit| match edit {
        Edit::Terrain { cell, number } => Some(Edit::Terrain { cell, number: world.terrain_mut().set(cell, number) }),
        Edit::Remove(id) => remove(world, id),
        Edit::Add { entity, old_id } => {
            let grid = world.grid();
            let free = grid.around(entity.cell, RETURN_REACH).filter(|&cell| world.is_free(cell));
            let cell = free.min_by_key(|&cell| grid.distance(cell, entity.cell))?;
            let state = State { walk: Walk::default(), claims: Claims::default(), last_stride: None, ..entity.state };
            let id = world.spawn(Entity { cell, state, ..*entity })?;
            renamed.insert(old_id, id);
            Some(Edit::Remove(id))
        }
    });
    reverse.collect()
}
