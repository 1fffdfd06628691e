//! The moves that follow a heading, and the jump that has none.

use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::rules::entity::{Id, State};
use crate::gaia::rules::kinds::rulebook::JUMP_TRIES;
use crate::gaia::rules::lifecycle::trample;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::heading::{FINE, FineOffset, Heading, cell_offset};
use crate::gaia::rules::world::World;

/// The offsets of the cells that an entity would enter if it went on at this heading. The line has no end.
pub(crate) fn line_ahead(state: &State, heading: Heading) -> impl Iterator<Item = IVec2> + use<> {
    let start = state.off_centre.get();
    let offset_after = move |steps: i32| cell_offset(start + heading.vector() * steps);
    (1..).filter(move |&steps| offset_after(steps) != offset_after(steps - 1)).map(offset_after)
}

/// The next cell that an entity would enter at this heading.
pub(crate) fn cell_ahead(world: &World, id: Id, heading: Heading) -> Cell {
    world.beside(world.cell(id), line_ahead(world.state(id), heading).next().expect("a line has no end"))
}

/// Nothing slips between two things that touch at their corners.
fn is_squeezed(world: &World, id: Id, offset: IVec2) -> bool {
    let is_open = |side| world.can_enter(id, world.beside(world.cell(id), side));
    offset.x != 0 && offset.y != 0 && !is_open(offset.with_x(0)) && !is_open(offset.with_y(0))
}

/// Goes one cell's length along the heading, which may end in the same cell. Returns whether the way was open.
fn go_one_length(world: &mut World, id: Id) -> bool {
    let state = world.state(id);
    let fine = state.off_centre.get() + state.heading.vector();
    let offset = cell_offset(fine);
    if offset != IVec2::ZERO {
        let next = world.beside(world.cell(id), offset);
        if is_squeezed(world, id, offset) {
            return false;
        }
        trample(world, id, next);
        if !world.can_enter(id, next) {
            return false;
        }
        world.put_on(id, next);
    }
    world.state_mut(id).off_centre = FineOffset::new(fine - offset * FINE);
    true
}

/// Goes up to this many cells ahead, and stops at anything in the way. Returns whether it moved at all.
pub(crate) fn go_ahead(world: &mut World, id: Id, cells: u32) -> bool {
    world.state_mut(id).walk.stop();
    let gone = (0..cells).take_while(|_| go_one_length(world, id)).count();
    if gone > 0 {
        world.note_step(id, world.state(id).heading.vector() * gone as i32);
    }
    gone > 0
}

/// Moves to a free cell anywhere in the world, at random. Returns whether it found one.
pub(crate) fn jump(world: &mut World, id: Id) -> bool {
    let grid = world.grid();
    let mut random = world.next_random();
    let mut anywhere =
        || grid.wrapped(ivec2(random.below(grid.size.x as u32) as i32, random.below(grid.size.y as u32) as i32));
    let Some(cell) = (0..JUMP_TRIES).map(|_| anywhere()).find(|&cell| world.can_enter(id, cell)) else { return false };
    world.put_on(id, cell);
    let state = world.state_mut(id);
    state.walk.stop();
    state.last_step = None;
    true
}
