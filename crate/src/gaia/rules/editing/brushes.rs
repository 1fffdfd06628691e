//! Which cells a brush reaches.

use crate::engine::geometry::{IVec2, Rect};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::map::grid::{Cell, Grid};
use crate::gaia::rules::world::World;

#[derive(Clone)]
pub(crate) enum Brush {
    Erase,
    Terrain(String),
    Kind(KindId),
}

/// Positions are columns and rows, and may lie outside the world.
#[derive(Clone, Copy)]
pub(crate) enum BrushArea {
    /// A line, widened by `margin` cells on each side.
    Line { from: IVec2, to: IVec2, margin: i32 },
    /// The cells that are connected to this one and are like it.
    Fill(IVec2),
}

impl BrushArea {
    /// The cells of the area whose middles are `within`. A cell may come more than once.
    pub(crate) fn cells(self, world: &World, brush: &Brush, within: Rect) -> Vec<Cell> {
        let grid = world.grid();
        let is_within = |cell: &Cell| within.contains(grid.position(*cell).as_dvec2() + 0.5);
        match self {
            BrushArea::Line { from, to, margin } => {
                line(from, to).flat_map(|at| grid.cells_in(at - margin, at + margin)).filter(is_within).collect()
            }
            BrushArea::Fill(at) => {
                let Some(start) = grid.cell(at).filter(is_within) else { return Vec::new() };
                let kind_at = |cell| world.at(cell).map(|entity| entity.kind);
                // Terrain spreads over one ground, under any entity but a wall. A kind spreads over the free cells of
                // one ground. Erasing spreads over the entities of one kind.
                let is_like = |cell: Cell| match brush {
                    Brush::Erase => kind_at(cell).is_some() && kind_at(cell) == kind_at(start),
                    Brush::Kind(_) => world.is_free(cell) && has_ground_of(world, cell, start),
                    Brush::Terrain(_) => {
                        has_ground_of(world, cell, start)
                            && !world.at(cell).is_some_and(|entity| world.kind(entity).behavior.is_wall)
                    }
                };
                flood(grid, start, &|cell| is_within(&cell) && is_like(cell))
            }
        }
    }
}

fn has_ground_of(world: &World, cell: Cell, other: Cell) -> bool {
    world.terrain().name_at(cell) == world.terrain().name_at(other)
}

/// A line without diagonal gaps, so that a quick stroke makes a tight wall.
fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let extent = (to - from).abs();
    std::iter::successors(Some(from), move |&at| {
        let remaining = to - at;
        let along_x = remaining.y == 0 || remaining.x.abs() * extent.y > remaining.y.abs() * extent.x;
        (at != to).then(|| at + if along_x { remaining.signum().with_y(0) } else { remaining.signum().with_x(0) })
    })
}

fn flood(grid: Grid, start: Cell, is_open: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells = vec![start];
    let mut are_seen = vec![false; grid.len()];
    let mut done = 0;
    are_seen[start.index()] = true;
    while let Some(&cell) = cells.get(done) {
        done += 1;
        for side in grid.neighbours(cell) {
            let is_new = !std::mem::replace(&mut are_seen[side.index()], true);
            if is_new && grid.cell(grid.position(side)).is_some() && is_open(side) {
                cells.push(side);
            }
        }
    }
    cells
}
