//! Generates each problem's valley from a seed.

mod ants;
mod fire;
mod harvest;
pub(super) mod map;
mod mine;

use crate::engine::daily::twists::gaia::{Problem, Setting};
use crate::engine::random::Random;
use map::ValleyMap;

pub(super) fn generate(seed: u64, Setting { problem, sources }: Setting) -> ValleyMap {
    let attempt = match problem {
        Problem::Mine => mine::generate,
        Problem::Harvest => harvest::generate,
        Problem::Ants => ants::generate,
        Problem::Fire => fire::generate,
    };
    (0..)
        .find_map(|number| attempt(sources, &mut Random::new(seed, "valley", number)))
        .expect("the attempts have no end")
}
