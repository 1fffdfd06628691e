//! Which of a level's bricks no ball can reach.

use super::kinds::{Nature, Power};
use super::level::{GRID, Level, flood, places_around, places_between};
use crate::engine::geometry::{IVec2, ivec2};

/// The breakable bricks that are walled in, and out of reach of any bomb that isn't.
pub(crate) fn walled_in(level: &Level) -> Vec<IVec2> {
    let mut reached = reached_by_ball(level, Nature::is_breakable);
    let frees_steel = |&place: &IVec2| level.at(place).is_some_and(|cell| cell.bonus == Some(Power::Energy));
    if reached.iter().any(frees_steel) {
        reached = reached_by_ball(level, |nature| nature != Nature::Wall);
    }
    let mut next = 0;
    while let Some(&place) = reached.get(next) {
        next += 1;
        if level.at(place).is_some_and(|cell| cell.kind.nature == Nature::Bomb) {
            let blasted: Vec<_> = places_around(place, 1).filter(|other| !reached.contains(other)).collect();
            reached.extend(blasted);
        }
    }
    let is_left =
        |place| level.at(place).is_some_and(|cell| cell.kind.nature.is_breakable()) && !reached.contains(&place);
    level.bricks().map(|(place, _)| place).filter(|&place| is_left(place)).collect()
}

/// It comes from below, fits any row or column, and can't pass between two corners.
fn reached_by_ball(level: &Level, gives_way: fn(Nature) -> bool) -> Vec<IVec2> {
    let lowest_row = places_between(ivec2(0, GRID.y - 1), GRID).collect();
    flood(lowest_row, &|place| level.at(place).is_none_or(|cell| gives_way(cell.kind.nature)))
}
