//! The user's changes to a running world, with undo and redo.

use std::collections::HashMap;

use super::art::Art;
use super::cast::{Cast, Role};
use super::files::{Dialect, values};
use super::sim::entity::{Entity, Id, Walk, Written};
use super::sim::grid::{Cell, Grid};
use super::sim::terrain::Terrain;
use super::sim::world::World;
use crate::engine::prelude::*;

const UNDO_STEPS: usize = 200;
/// How far from its old cell an erased entity may come back, when that cell has been taken since.
const RETURN_REACH: i32 = 4;
const STOCK_AREA: usize = 40 * 30;
/// Populating a huge world stops at this many times the stock numbers.
const MOST_POPULATIONS: usize = 1000;

/// Carrying one out gives the one that reverses it.
enum Edit {
    Terrain(Cell, u16),
    /// With the id that it had, which other edits may know it by.
    Add(Box<Entity>, Id),
    Remove(Id),
}

#[derive(Default)]
pub struct History {
    /// Each stroke's edits, reversed.
    undo: Vec<Vec<Edit>>,
    redo: Vec<Vec<Edit>>,
    in_stroke: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns whether the stroke changed anything.
    pub fn end_stroke(&mut self) -> bool {
        std::mem::take(&mut self.in_stroke)
    }

    pub fn cancel_stroke(&mut self, world: &mut World) {
        if self.in_stroke {
            self.undo(world);
            self.redo.clear();
        }
    }

    fn record(&mut self, reverse: Edit) {
        if !std::mem::replace(&mut self.in_stroke, true) {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS - 1));
            self.undo.push(Vec::new());
            self.redo.clear();
        }
        self.undo.last_mut().expect("a stroke has begun").push(reverse);
    }

    pub fn paint(&mut self, world: &mut World, cell: Cell, terrain: u16) {
        let old = std::mem::replace(&mut world.terrain.cells[cell.index()], terrain);
        if old != terrain {
            self.record(Edit::Terrain(cell, old));
        }
    }

    pub fn place(&mut self, world: &mut World, cell: Cell, kind: usize) {
        if let Some(id) = world.spawn(new_entity(world, kind, cell, None)) {
            self.record(Edit::Remove(id));
        }
    }

    pub fn erase(&mut self, world: &mut World, cell: Cell) {
        if let Some((id, entity)) = world.id_at(cell).and_then(|id| Some((id, world.remove(id)?))) {
            self.record(Edit::Add(Box::new(entity), id));
        }
    }

    /// Scatters the cast over the free cells, as thickly as in the courses' worlds.
    pub fn populate(&mut self, world: &mut World) {
        let (size, mut chance) = (world.grid.size, world.chance());
        let area = (size.element_product() as usize).min(STOCK_AREA * MOST_POPULATIONS);
        for &(name, count) in world.cast.troupe().settlers {
            let kind = world.kind_named(name).expect("a cast names stock kinds");
            for _ in 0..(count * area).div_ceil(STOCK_AREA) {
                let mut tries = (0..30).filter_map(|_| {
                    world.grid.cell(ivec2(chance.below(size.x as u32) as i32, chance.below(size.y as u32) as i32))
                });
                if let Some(cell) = tries.find(|&cell| world.is_free(cell)) {
                    self.place(world, cell, kind);
                }
            }
        }
    }

    pub fn undo(&mut self, world: &mut World) {
        let reverse = self.undo.pop().map(|stroke| self.carry_out(world, stroke));
        self.redo.extend(reverse);
    }

    pub fn redo(&mut self, world: &mut World) {
        let reverse = self.redo.pop().map(|stroke| self.carry_out(world, stroke));
        self.undo.extend(reverse);
    }

    fn carry_out(&mut self, world: &mut World, stroke: Vec<Edit>) -> Vec<Edit> {
        let mut renamed = HashMap::new();
        let reverse = stroke.into_iter().rev().filter_map(|edit| match edit {
            Edit::Terrain(cell, name) => {
                Some(Edit::Terrain(cell, std::mem::replace(&mut world.terrain.cells[cell.index()], name)))
            }
            Edit::Remove(id) => Some(Edit::Add(Box::new(world.remove(id)?), id)),
            Edit::Add(entity, old_id) => {
                let free = world.grid.around(entity.cell, RETURN_REACH).filter(|&cell| world.is_free(cell));
                let cell = free.min_by_key(|&cell| world.grid.distance(cell, entity.cell))?;
                let id = world.spawn(Entity {
                    cell,
                    walk: Walk::default(),
                    claims: Default::default(),
                    pose: Default::default(),
                    ..*entity
                })?;
                renamed.insert(old_id, id);
                Some(Edit::Remove(id))
            }
        });
        let reverse = reverse.collect();
        for edit in self.undo.iter_mut().chain(&mut self.redo).flatten() {
            if let Edit::Remove(id) = edit {
                *id = renamed.get(id).copied().unwrap_or(*id);
            }
        }
        self.in_stroke = false;
        reverse
    }
}

pub fn empty_world(cols: i64, rows: i64, cast: Cast, seed: u64) -> Outcome<World> {
    let dialect = match cast {
        Cast::Miners | Cast::Ocean => Dialect::Flat,
        Cast::Forest => Dialect::Sections,
        Cast::Gatherers => Dialect::Of2014,
    };
    Ok(World::new(Grid::new(cols, rows)?, cast, dialect, Terrain::default(), seed))
}

pub fn assign_role(world: &mut World, kind: usize, role: Role) -> Outcome {
    if world.kinds.get(kind).is_none_or(|kind| kind.stock.is_some()) || !Role::ASSIGNABLE.contains(&role) {
        return Err(Diagnostic::new("only an invented kind can be given a role"));
    }
    let ids: Vec<Id> = world.entities.iter().filter(|(_, entity)| entity.kind == kind).map(|(id, _)| id).collect();
    let members: Vec<_> = ids.into_iter().filter_map(|id| world.remove(id)).collect();
    world.lost.retain(|_, source| source.kind != kind);
    (world.kinds[kind].role, world.kinds[kind].art) = (role, Art::for_invented(&world.kinds[kind].name, role));
    for member in members {
        world.spawn(new_entity(world, kind, member.cell, member.written));
    }
    Ok(())
}

/// Has the values that suit its role. One of an invented kind keeps its own, or copies the first of its kind.
fn new_entity(world: &World, kind: usize, cell: Cell, written: Option<Box<Written>>) -> Entity {
    let (mut entity, kind) = (world.stock_entity(kind, cell), &world.kinds[kind]);
    if let Some(own) =
        written.as_ref().map(|written| &written.values).or(kind.sample.as_ref()).filter(|_| kind.stock.is_none())
    {
        values::apply(&mut entity, kind, world.dialect, true, &own.split_whitespace().collect::<Vec<_>>());
    }
    Entity { written, ..entity }
}
