//! Which cells a brush reaches.

use crate::engine::geometry::{IVec2, Rect, ivec2};
use crate::gaia::rules::kinds::language::{KindId, WHOLE};
use crate::gaia::rules::map::grid::{Cell, Grid};
use crate::gaia::rules::world::{MOST_ENTITIES, World};

/// Populating a huge world stops at what this many cells would get.
const MOST_POPULATED_CELLS: u64 = 1_200_000;
/// After this many random cells in a row are taken, the world counts as full.
const MOST_MISSES_IN_A_ROW: usize = 300;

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

/// Picks random free cells that suit a kind: as many as its share asks for, and at least one.
pub(crate) fn cells_to_scatter_on(world: &mut World, kind: KindId) -> Vec<Cell> {
    let grid = world.grid();
    let mut random = world.next_random();
    let kind = &world.kinds()[kind];
    let area = (grid.size.element_product() as u64).min(MOST_POPULATED_CELLS);
    let room = (MOST_ENTITIES - world.entities().len()) as u64;
    let wanted = (area * u64::from(kind.share)).div_ceil(WHOLE.into()).max(1).min(room) as usize;
    let mut cells = Vec::new();
    let mut are_taken = Vec::new();
    let mut misses = 0;
    while cells.len() < wanted && misses < MOST_MISSES_IN_A_ROW {
        let at = ivec2(random.below(grid.size.x as u32) as i32, random.below(grid.size.y as u32) as i32);
        misses += 1;
        if let Some(cell) = grid.cell(at).filter(|&cell| world.is_free(cell) && world.suits(kind, cell)) {
            are_taken.resize(grid.len(), false);
            if !std::mem::replace(&mut are_taken[cell.index()], true) {
                cells.push(cell);
                misses = 0;
            }
        }
    }
    cells
}
