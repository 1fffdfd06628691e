//! The mine: a river with one far bridge, the village on one bank, and the veins on the other.

use super::map::{SIDE, STEPS, ValleyMap, cells_where};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::random::Random;

const VEINS_IN_CLUSTERS: [usize; 2] = [5, 2];
const MINERS: usize = 5;
const RIDGES: usize = 4;

/// The old bridge is at the top and the village on the left, until the map is mirrored at random. None if an entity
/// found no room, or some land can't be reached.
pub(super) fn generate(portals: usize, random: &mut Random) -> Option<ValleyMap> {
    let river = river(random);
    let old_bridge = river[0];
    let ground = |&at: &IVec2| (if at == old_bridge { "bridge" } else { "water" }, at);
    let mut map = ValleyMap { grounds: river.iter().map(ground).collect(), ..ValleyMap::default() };
    let home = map.add("blacksmith", random, |at| at.x < 2)?;
    for _ in 0..MINERS {
        map.add("miner", random, |at| at.x < 4 && at.manhattan_distance(home) <= 3)?;
    }
    let mut clusters: Vec<IVec2> = Vec::new();
    for veins in VEINS_IN_CLUSTERS {
        let is_apart = |at: IVec2| clusters.iter().all(|&other| at.manhattan_distance(other) >= 6);
        let middle = map.add("vein", random, |at| at.y >= 4 && at.x > 8 && is_apart(at))?;
        for _ in 1..veins {
            map.add("vein", random, |at| at.x > 7 && [2, 4].contains(&at.distance_squared(middle)))?;
        }
        clusters.push(middle);
    }
    for _ in 0..portals {
        map.add("portal", random, |at| {
            at.x > 7 && clusters.iter().all(|&cluster| at.manhattan_distance(cluster) >= 3)
        })?;
    }
    map.add_ridges(RIDGES, random)?;
    let is_home_bank = |at: IVec2| river.iter().all(|water| water.y != at.y || water.x > at.x);
    let is_narrow = |at: IVec2| [IVec2::X, IVec2::NEG_X].iter().all(|&side| !river.contains(&(at + side)));
    map.sites = [
        cells_where(|at| map.is_open_grass(at) && is_home_bank(at)),
        cells_where(|at| map.has("water", at) && is_narrow(at)),
        cells_where(|at| map.is_open_grass(at)),
    ];
    let is_connected = is_connected(&map, old_bridge);
    map.mirror(ivec2(random.below(2) as i32, random.below(2) as i32));
    is_connected.then_some(map)
}

/// Whether a miner can get to all open land.
fn is_connected(map: &ValleyMap, old_bridge: IVec2) -> bool {
    let is_passable = |at: IVec2| map.is_open_grass(at) || at == old_bridge || map.has("miner", at);
    let mut reached = vec![old_bridge];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        for to in STEPS.map(|step| from + step) {
            if is_passable(to) && !reached.contains(&to) {
                reached.push(to);
            }
        }
    }
    reached.len() == cells_where(is_passable).len()
}

/// Generates a river from the top to the bottom, with two bends.
fn river(random: &mut Random) -> Vec<IVec2> {
    let bends = [2 + random.below(3) as i32, 7 + random.below(3) as i32];
    let mut x = 5 + random.below(2) as i32;
    let mut cells = Vec::new();
    for y in 0..SIDE {
        cells.push(ivec2(x, y));
        if bends.contains(&y) {
            x = (x + random.pick(&[-1, 1])).clamp(4, 7);
            cells.push(ivec2(x, y));
        }
    }
    cells.dedup();
    cells
}
