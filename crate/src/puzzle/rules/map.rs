//! Generates a valley from a seed: a river with one far bridge, veins on both banks, and a blacksmith that is near none
//! of them.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::random::Random;

pub(super) const SIDE: i32 = 12;
const CLUSTERS: usize = 3;
const VEINS_IN_A_CLUSTER: usize = 3;
const MINERS: usize = 6;
const RIDGES: usize = 4;
const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub(super) struct ValleyMap {
    pub river: Vec<IVec2>,
    pub old_bridge: IVec2,
    /// Each entity's kind and cell.
    pub entities: Vec<(&'static str, IVec2)>,
}

pub(super) fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE))
}

impl ValleyMap {
    pub(super) fn of(seed: u64) -> Self {
        let attempt = |number| Self::generate(&mut Random::new(seed, "valley", number)).filter(Self::is_connected);
        (0..).find_map(attempt).expect("the attempts have no end")
    }

    pub(super) fn is_open_land(&self, at: IVec2) -> bool {
        let is_inside = at.min_element() >= 0 && at.max_element() < SIDE;
        is_inside && !self.river.contains(&at) && self.entities.iter().all(|&(_, taken)| taken != at)
    }

    /// A bridge needs a place where the river is one cell wide.
    pub(super) fn can_be_bridged(&self, at: IVec2) -> bool {
        let is_bank = |side| !self.river.contains(&(at + side));
        self.river.contains(&at) && at != self.old_bridge && is_bank(IVec2::X) && is_bank(IVec2::NEG_X)
    }

    /// Generates a map with the old bridge at the top and the blacksmith on the left, and then mirrors it at random.
    /// None if an entity found no room.
    fn generate(random: &mut Random) -> Option<Self> {
        let river = river(random);
        let mut map = Self { old_bridge: river[0], river, entities: Vec::new() };
        let home = map.add("blacksmith", random, &|at| at.x < 2)?;
        for _ in 0..MINERS {
            map.add("miner", random, &|at| at.x < 4 && at.manhattan_distance(home) <= 3)?;
        }
        let mut clusters: Vec<IVec2> = Vec::new();
        for cluster in 0..CLUSTERS {
            // The first cluster is on the left bank, the second on the right, and the third on either.
            let is_on_its_bank = |at: IVec2| [at.x < 4, at.x > 7, !(4..=7).contains(&at.x)][cluster];
            let is_apart = |at: IVec2| clusters.iter().chain([&home]).all(|&other| at.manhattan_distance(other) >= 7);
            let middle = map.add("vein", random, &|at| at.y >= 2 && is_on_its_bank(at) && is_apart(at))?;
            for _ in 1..VEINS_IN_A_CLUSTER {
                map.add("vein", random, &|at| is_on_its_bank(at) && [2, 4].contains(&at.distance_squared(middle)))?;
            }
            clusters.push(middle);
        }
        for is_left in [true, false] {
            let is_apart = |at: IVec2| clusters.iter().all(|&cluster| at.manhattan_distance(cluster) >= 5);
            map.add("portal", random, &|at| (if is_left { at.x < 4 } else { at.x > 7 }) && is_apart(at))?;
        }
        for _ in 0..RIDGES {
            let start = map.add("boulder", random, &|_| true)?;
            let step = random.pick(&STEPS);
            for length in 1..2 + random.below(2) as i32 {
                map.add("boulder", random, &|at| at == start + step * length);
            }
        }
        map.mirror(ivec2(random.below(2) as i32, random.below(2) as i32));
        Some(map)
    }

    /// Puts an entity on a random open cell that `suits` it. None if there is no such cell.
    fn add(&mut self, kind: &'static str, random: &mut Random, suits: &dyn Fn(IVec2) -> bool) -> Option<IVec2> {
        let candidates: Vec<_> = cells().filter(|&at| suits(at) && self.is_open_land(at)).collect();
        if candidates.is_empty() {
            return None;
        }
        let at = random.pick(&candidates);
        self.entities.push((kind, at));
        Some(at)
    }

    /// Mirrors the map in each axis where `flips` is 1.
    fn mirror(&mut self, flips: IVec2) {
        let entities = self.entities.iter_mut().map(|(_, at)| at);
        for at in entities.chain(&mut self.river).chain([&mut self.old_bridge]) {
            *at += flips * (SIDE - 1 - 2 * *at);
        }
    }

    /// Whether a miner can get to all open land.
    fn is_connected(&self) -> bool {
        let is_passable =
            |at: IVec2| self.is_open_land(at) || at == self.old_bridge || self.entities.contains(&("miner", at));
        let mut reached = vec![self.old_bridge];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            for to in STEPS.map(|step| from + step) {
                if is_passable(to) && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        reached.len() == cells().filter(|&at| is_passable(at)).count()
    }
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
