//! Finds a hex for every tile from the graph alone. Where three tiles meet there is one way to go on. Where tiles
//! only form a chain there are several, and a ring of them has to close, so this is a search that can back up.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use crate::catan::rules::board::hex::{self, SIDES};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;

/// Bounds the search to well under a second.
const MOST_WORK: usize = 6_000_000;
/// A search that has gone wrong early is quicker to restart with other choices than to back out of.
const WORK_PER_ATTEMPT: usize = 20_000;

/// Orders the tiles so that each has a neighbour before it, and those with the most such neighbours come soonest. The
/// error is a tile that is not connected to the first.
pub(crate) fn placing_order(neighbours: &[Vec<usize>]) -> Result<Vec<usize>, usize> {
    // For each tile that is not yet in the order: how many of its neighbours are, and how late the last of them came.
    let mut priorities = vec![Some((0, 0)); neighbours.len()];
    let mut order = Vec::new();
    while let Some((_, Reverse(tile))) =
        priorities.iter().zip((0..).map(Reverse)).filter(|(priority, _)| priority.is_some()).max()
    {
        if priorities[tile].take() == Some((0, 0)) && !order.is_empty() {
            return Err(tile);
        }
        order.push(tile);
        for &other in &neighbours[tile] {
            priorities[other] = priorities[other].map(|(placed, _)| (placed + 1, order.len()));
        }
    }
    Ok(order)
}

struct HexSearch<'a> {
    neighbours: &'a [Vec<usize>],
    hexes: Vec<Option<IVec2>>,
    tile_at: HashMap<IVec2, usize>,
    work: usize,
    random: Option<Random>,
}

/// Returns each tile's hex, or else the furthest tile that found no place.
pub(crate) fn place(neighbours: &[Vec<usize>], order: &[usize]) -> Result<Vec<IVec2>, usize> {
    let mut work = 0;
    let mut furthest = 0;
    for attempt in 0.. {
        let random = (attempt > 0).then(|| Random::new(0, "layout", attempt));
        let mut search =
            HexSearch { neighbours, hexes: vec![None; order.len()], tile_at: HashMap::new(), work: 0, random };
        let allowance = WORK_PER_ATTEMPT + 2 * order.len() * order.len();
        // The untried hexes of each tile so far, best last.
        let mut choices = vec![vec![IVec2::ZERO]];
        while let Some(depth) = choices.len().checked_sub(1).filter(|_| search.work < allowance) {
            let choice = choices[depth].pop();
            search.set(order[depth], choice);
            match (choice, order.get(depth + 1)) {
                (None, _) => {
                    choices.pop();
                }
                (_, Some(&next)) => choices.push(search.candidates(next)),
                (_, None) => return Ok(search.hexes.into_iter().flatten().collect()),
            }
            furthest = furthest.max(depth);
        }
        work += search.work;
        if choices.is_empty() || work > MOST_WORK {
            break;
        }
    }
    Err(order[furthest])
}

impl HexSearch<'_> {
    fn set(&mut self, tile: usize, hex: Option<IVec2>) {
        if let Some(old) = std::mem::replace(&mut self.hexes[tile], hex) {
            self.tile_at.remove(&old);
        }
        self.tile_at.extend(hex.map(|hex| (hex, tile)));
    }

    fn candidates(&mut self, tile: usize) -> Vec<IVec2> {
        self.work += 20;
        let placed: Vec<_> = self.neighbours[tile].iter().filter_map(|&other| self.hexes[other]).collect();
        let touches_just_those = |hex: &IVec2| {
            let touching = SIDES.iter().filter(|&&side| self.tile_at.contains_key(&(*hex + side))).count();
            touching == placed.len() && placed.iter().all(|&other| hex::distance(*hex, other) == 1)
        };
        let mut hexes: Vec<_> = SIDES.iter().map(|&side| placed[0] + side).filter(touches_just_those).collect();
        hexes.retain(|hex| !self.tile_at.contains_key(hex));
        if hexes.len() > 1 {
            let distance_limits = self.distance_limits(tile);
            self.work += distance_limits.len() * hexes.len();
            hexes.retain(|&hex| distance_limits.iter().all(|&(other, length)| hex::distance(hex, other) <= length));
        }
        match &mut self.random {
            Some(random) => random.shuffle(&mut hexes),
            // Heading away from the start keeps a chain from running into itself.
            None => hexes.sort_by_key(|&hex| hex::center(hex).length_squared().round() as i64),
        }
        hexes
    }

    /// Lists the placed tiles that `tile` reaches through unplaced ones, with the number of steps. The tile can't lie
    /// further than that from any of them.
    fn distance_limits(&mut self, tile: usize) -> Vec<(IVec2, i32)> {
        let mut seen = vec![false; self.hexes.len()];
        let mut queue = VecDeque::from([(tile, 0)]);
        let mut distance_limits = Vec::new();
        seen[tile] = true;
        while let Some((from, steps)) = queue.pop_front() {
            self.work += 1;
            for &other in self.neighbours[from].iter().filter(|&&other| !std::mem::replace(&mut seen[other], true)) {
                match self.hexes[other] {
                    Some(hex) => distance_limits.push((hex, steps + 1)),
                    None => queue.push_back((other, steps + 1)),
                }
            }
        }
        distance_limits
    }
}
