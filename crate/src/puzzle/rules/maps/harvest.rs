//! The harvest: fields of ragged shapes, with rabbits' burrows between them.

use super::map::{STEPS, ValleyMap, cells_where};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;

const CELLS_IN_FIELDS: [usize; 4] = [12, 11, 10, 9];
const RIDGES: usize = 3;

/// None if something found no room.
pub(super) fn generate(burrows: usize, random: &mut Random) -> Option<ValleyMap> {
    let mut map = ValleyMap::default();
    for size in CELLS_IN_FIELDS {
        let others: Vec<_> = map.grounds.iter().map(|&(_, at)| at).collect();
        let is_apart = |at: IVec2| others.iter().all(|&other| at.manhattan_distance(other) >= 3);
        let mut field = Vec::new();
        for _ in 0..size {
            let touching = |at: IVec2| STEPS.iter().filter(|&&step| field.contains(&(at + step))).count();
            // Growing only where one side touches makes arms and bays, in which pieces can stand.
            let at = map.find_room(random, |at| is_apart(at) && (field.is_empty() || touching(at) == 1))?;
            map.grounds.push(("dirt", at));
            field.push(at);
        }
    }
    let fields: Vec<_> = map.grounds.iter().map(|&(_, at)| at).collect();
    for _ in 0..burrows {
        map.add("burrow", random, |at| fields.iter().all(|&field| at.manhattan_distance(field) >= 2))?;
    }
    map.add_ridges(RIDGES, random)?;
    let grass = cells_where(|at| map.is_open_grass(at));
    map.sites = [grass.clone(), grass.clone(), grass];
    Some(map)
}
