//! The ants' march: nests on the edges, and lines of sugar that their ants pass by.

use super::map::{SIDE, STEPS, ValleyMap, cells_where, is_inside};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;

const SUGAR_LINES: [i32; 6] = [6, 6, 5, 5, 4, 3];
const BOULDERS: usize = 7;
/// A nest's ants have at least this many cells to walk, and meet at most this much sugar by themselves.
const SHORTEST_MARCH: usize = 8;
const MOST_SUGAR_MET: usize = 1;

/// None if something found no room.
pub(super) fn generate(nests: usize, random: &mut Random) -> Option<ValleyMap> {
    let mut map = ValleyMap::default();
    for (length, step) in SUGAR_LINES.into_iter().zip([IVec2::X, IVec2::Y].into_iter().cycle()) {
        let line = |start: IVec2| (0..length).map(move |offset| start + step * offset);
        let has_room = |at: IVec2| {
            map.is_open_grass(at) && [step.perp(), -step.perp()].iter().all(|&side| !map.has("snow", at + side))
        };
        let start = map.find_room(random, |start| line(start).all(has_room))?;
        map.grounds.extend(line(start).map(|at| ("snow", at)));
    }
    for _ in 0..BOULDERS {
        map.add("boulder", random, |_| true)?;
    }
    let mut directions = STEPS;
    random.shuffle(&mut directions);
    for direction in directions.into_iter().take(nests) {
        let suits = |at: IVec2| {
            let ahead = (1..SIDE).map(|steps| at + direction * steps);
            let march: Vec<_> = ahead.take_while(|&to| map.entities.iter().all(|&(_, taken)| taken != to)).collect();
            let sugar = march.iter().filter(|&&to| map.has("snow", to)).count();
            !is_inside(at - direction) && march.len() >= SHORTEST_MARCH && sugar <= MOST_SUGAR_MET
        };
        let at = map.find_room(random, suits)?;
        map.entities.push(("nest", at));
        map.facings.push((at, direction));
    }
    let grass = cells_where(|at| map.is_open_grass(at));
    map.sites = [grass.clone(), grass.clone(), grass];
    Some(map)
}
