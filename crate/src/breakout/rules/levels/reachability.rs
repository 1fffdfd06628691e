//! Which of a level's bricks no ball can reach.

use super::kinds::{Behavior, Bonus};
use super::level::{GRID, Level, flood, positions_around, positions_between};
use crate::engine::geometry::{IVec2, ivec2};

/// The breakable bricks that are walled in, and out of reach of any bomb that isn't.
pub(crate) fn walled_in(level: &Level) -> Vec<IVec2> {
    let mut reached = reached_by_ball(level, Behavior::is_breakable);
    let drops_blaze = |&position: &IVec2| level.at(position).is_some_and(|cell| cell.bonus == Some(Bonus::Blaze));
    if reached.iter().any(drops_blaze) {
        reached = reached_by_ball(level, |behavior| behavior != Behavior::Wall);
    }
    // A bomb that is reached blasts its neighbours, which may be bombs too.
    let mut next = 0;
    while let Some(&position) = reached.get(next) {
        next += 1;
        if level.at(position).is_some_and(|cell| cell.kind.behavior == Behavior::Bomb) {
            let blasted: Vec<_> = positions_around(position, 1).filter(|other| !reached.contains(other)).collect();
            reached.extend(blasted);
        }
    }
    let breakable = level.bricks().filter(|(_, cell)| cell.kind.behavior.is_breakable());
    breakable.map(|(position, _)| position).filter(|position| !reached.contains(position)).collect()
}

/// A ball comes from below, fits any row or column, and can't pass between two corners.
fn reached_by_ball(level: &Level, can_break: fn(Behavior) -> bool) -> Vec<IVec2> {
    let lowest_row = positions_between(ivec2(0, GRID.y - 1), GRID).collect();
    flood(lowest_row, |position| level.at(position).is_none_or(|cell| can_break(cell.kind.behavior)))
}
