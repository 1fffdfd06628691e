//! The wildfire: from each fire a forest branches out, all of which burns unless it is cut off.

use super::map::{STEPS, ValleyMap, cells_where, is_inside};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;

const GROWTH_TURNS: usize = 75;
/// Each forest has at least its share of so many.
const FEWEST_PINES: usize = 54;
const FEWEST_SITES: usize = 15;
/// No piece can stand where the square of its distance to a fire is this or less. It would put the fire out at once.
const TOO_HOT: i32 = 5;

/// None if something found no room.
pub(super) fn generate(fire_count: usize, random: &mut Random) -> Option<ValleyMap> {
    let mut map = ValleyMap::default();
    let mut fires: Vec<IVec2> = Vec::new();
    for _ in 0..fire_count {
        let is_on_edge = |at: IVec2| STEPS.iter().any(|&step| !is_inside(at + step));
        fires.push(map.add("fire", random, |at| {
            is_on_edge(at) && fires.iter().all(|&other| at.manhattan_distance(other) >= 7)
        })?);
    }
    let is_hot = |at: IVec2| fires.iter().any(|&fire| at.distance_squared(fire) <= TOO_HOT);
    let mut forests: Vec<_> = fires.iter().map(|&fire| vec![fire]).collect();
    for turn in 0..GROWTH_TURNS {
        let forest = &mut forests[turn % fire_count];
        if let Some(at) = next_pine(&map, forest, random) {
            map.entities.push(("pine", at));
            forest.push(at);
        }
    }
    let are_all_large = forests.iter().all(|forest| forest.len() * fire_count >= FEWEST_PINES);
    let grass = cells_where(|at| map.is_open_grass(at) && !is_hot(at));
    map.sites = [grass.clone(), grass, cells_where(|at| map.has("pine", at) && !is_hot(at))];
    (are_all_large && map.sites.iter().all(|cells| cells.len() >= FEWEST_SITES)).then_some(map)
}

/// A pine that touches only one other makes no loop, and joins no two forests. None if the forest has no room to grow.
fn next_pine(map: &ValleyMap, forest: &[IVec2], random: &mut Random) -> Option<IVec2> {
    let touches_only_one_of = |at: IVec2, own: &[IVec2]| {
        let touched: Vec<_> = map.entities.iter().filter(|&&(_, other)| at.manhattan_distance(other) == 1).collect();
        matches!(touched[..], [(_, other)] if own.contains(other))
    };
    // Going on from the newest makes long branches, which are worth cutting off.
    let onwards = map.find_room(random, |at| touches_only_one_of(at, &forest[forest.len() - 1..]));
    onwards.filter(|_| random.below(5) > 0).or_else(|| map.find_room(random, |at| touches_only_one_of(at, forest)))
}
