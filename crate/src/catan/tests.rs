mod advice;
mod deals;
mod entering;
mod keeping;
mod reading;
mod slips;
mod table;
mod visit;

use super::rules::hex::SIDES;
use super::rules::layout::Layout;
use crate::engine::prelude::*;

/// A connected arrangement of hexes: compact where `wander` is 0, and stringy, with rings, where it is high.
fn random_hexes(seed: u64, count: usize, wander: u32) -> Vec<IVec2> {
    let (mut random, mut hexes) = (Random::new(seed, "hexes", 0), vec![IVec2::ZERO]);
    while hexes.len() < count {
        let hex = random.pick(&hexes) + random.pick(&SIDES);
        let touching = SIDES.iter().filter(|&&side| hexes.contains(&(hex + side))).count();
        let is_wanted =
            if wander == 0 { touching >= 2 || hexes.len() == 1 } else { touching == 1 || random.below(wander) == 0 };
        let is_chained =
            |side: usize| hexes.contains(&(hex + SIDES[side])) && hexes.contains(&(hex + SIDES[(side + 1) % 6]));
        if !hexes.contains(&hex) && is_wanted && (wander > 0 || hexes.len() == 1 || (0..6).any(is_chained)) {
            hexes.push(hex);
        }
    }
    hexes
}

fn random_layout(seed: u64, count: usize, wander: u32) -> Layout {
    Layout::of_hexes(&random_hexes(seed, count, wander)).unwrap()
}
