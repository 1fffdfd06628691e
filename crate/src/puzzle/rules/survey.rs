//! What a seed draws: a river with one far bridge, veins on both banks, and a blacksmith that is near none of them.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::random::Random;

pub(super) const SIDE: i32 = 12;
const LODES: usize = 3;
const VEINS_IN_A_LODE: usize = 3;
const MINERS: usize = 6;
const RIDGES: usize = 4;
const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub(super) struct Survey {
    pub river: Vec<IVec2>,
    pub old_bridge: IVec2,
    /// Each with the name of its kind.
    pub things: Vec<(&'static str, IVec2)>,
}

pub(super) fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE))
}

impl Survey {
    pub(super) fn of(seed: u64) -> Self {
        let attempt = |number| Self::draw(&mut Random::new(seed, "valley", number)).filter(Self::is_connected);
        (0..).find_map(attempt).expect("the attempts have no end")
    }

    pub(super) fn is_open_land(&self, at: IVec2) -> bool {
        let is_inside = at.min_element() >= 0 && at.max_element() < SIDE;
        is_inside && !self.river.contains(&at) && self.things.iter().all(|&(_, taken)| taken != at)
    }

    /// The river is one cell wide there.
    pub(super) fn can_be_bridged(&self, at: IVec2) -> bool {
        let is_bank = |side| !self.river.contains(&(at + side));
        self.river.contains(&at) && at != self.old_bridge && is_bank(IVec2::X) && is_bank(IVec2::NEG_X)
    }

    /// Drawn with the old bridge at the top and the blacksmith on the left, and then mirrored by lot.
    fn draw(random: &mut Random) -> Option<Self> {
        let river = river(random);
        let mut survey = Self { old_bridge: river[0], river, things: Vec::new() };
        let home = survey.add("blacksmith", random, &|at| at.x < 2)?;
        for _ in 0..MINERS {
            survey.add("miner", random, &|at| at.x < 4 && at.manhattan_distance(home) <= 3)?;
        }
        let mut lodes: Vec<IVec2> = Vec::new();
        for lode in 0..LODES {
            let is_on_its_bank = |at: IVec2| [at.x < 4, at.x > 7, !(4..=7).contains(&at.x)][lode];
            let is_apart = |at: IVec2| lodes.iter().chain([&home]).all(|&other| at.manhattan_distance(other) >= 7);
            let middle = survey.add("vein", random, &|at| at.y >= 2 && is_on_its_bank(at) && is_apart(at))?;
            for _ in 1..VEINS_IN_A_LODE {
                survey
                    .add("vein", random, &|at| is_on_its_bank(at) && [2, 4].contains(&at.distance_squared(middle)))?;
            }
            lodes.push(middle);
        }
        for is_left in [true, false] {
            let is_apart = |at: IVec2| lodes.iter().all(|&lode| at.manhattan_distance(lode) >= 5);
            survey.add("portal", random, &|at| (if is_left { at.x < 4 } else { at.x > 7 }) && is_apart(at))?;
        }
        for _ in 0..RIDGES {
            let (start, step) = (survey.add("boulder", random, &|_| true)?, random.pick(&STEPS));
            for length in 1..2 + random.below(2) as i32 {
                survey.add("boulder", random, &|at| at == start + step * length);
            }
        }
        survey.mirror(ivec2(random.below(2) as i32, random.below(2) as i32));
        Some(survey)
    }

    fn add(&mut self, kind: &'static str, random: &mut Random, suits: &dyn Fn(IVec2) -> bool) -> Option<IVec2> {
        let places: Vec<_> = cells().filter(|&at| suits(at) && self.is_open_land(at)).collect();
        let at = (!places.is_empty()).then(|| random.pick(&places))?;
        self.things.push((kind, at));
        Some(at)
    }

    /// In each axis where `flips` is 1.
    fn mirror(&mut self, flips: IVec2) {
        let things = self.things.iter_mut().map(|(_, at)| at);
        for at in things.chain(&mut self.river).chain([&mut self.old_bridge]) {
            *at += flips * (SIDE - 1 - 2 * *at);
        }
    }

    /// Whether a miner can get to all open land.
    fn is_connected(&self) -> bool {
        let is_passable =
            |at: IVec2| self.is_open_land(at) || at == self.old_bridge || self.things.contains(&("miner", at));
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

/// From the top to the bottom, with two bends.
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
