//! Directions and positions that are finer than the grid. All is in whole numbers, so every machine gets the same.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::grid::Step;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};

/// A fine position has this many units to a cell.
pub(crate) const FINE: i32 = 1000;
const FULL_TURN: i32 = 360;

static VECTORS: LazyLock<Vec<IVec2>> = LazyLock::new(|| {
    let vector = |degrees: i32| {
        let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
        (vec2(cosine, sine) * f64::from(FINE)).round().as_ivec2()
    };
    (0..FULL_TURN).map(vector).collect()
});

/// Degrees clockwise from the east, which is the way that our pictures and a new entity face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub(crate) struct Heading(u16);

impl From<i32> for Heading {
    fn from(degrees: i32) -> Self {
        Self(degrees.rem_euclid(FULL_TURN) as u16)
    }
}

impl From<Heading> for i32 {
    fn from(heading: Heading) -> Self {
        heading.0.into()
    }
}

impl From<Step> for Heading {
    fn from(step: Step) -> Self {
        Self::from(90 * (step as i32 - Step::East as i32))
    }
}

impl Heading {
    /// None for a vector of no length.
    pub(crate) fn along(vector: IVec2) -> Option<Self> {
        let degrees = libm::atan2(vector.y.into(), vector.x.into()).to_degrees();
        (vector != IVec2::ZERO).then(|| Self::from(degrees.round() as i32))
    }

    pub(crate) fn drawn_from(noise: u64) -> Self {
        Self((noise % FULL_TURN as u64) as u16)
    }

    /// One cell long, in fine units.
    pub(crate) fn vector(self) -> IVec2 {
        VECTORS[usize::from(self.0)]
    }

    /// One cell long, in cells.
    pub(crate) fn direction(self) -> Vec2 {
        in_cells(self.vector())
    }

    pub(crate) fn turned(self, clockwise: i32) -> Self {
        Self::from(i32::from(self.0) + clockwise)
    }

    /// Turned the shorter way, by no more than `most` degrees.
    pub(crate) fn turned_towards(self, goal: Self, most: i32, is_clockwise_in_a_tie: bool) -> Self {
        let half = FULL_TURN / 2;
        let clockwise = (i32::from(goal.0) - i32::from(self.0) + half).rem_euclid(FULL_TURN) - half;
        let clockwise = if clockwise == -half && is_clockwise_in_a_tie { half } else { clockwise };
        self.turned(clockwise.clamp(-most, most))
    }
}

pub(crate) fn in_cells(fine: IVec2) -> Vec2 {
    fine.as_dvec2() / f64::from(FINE)
}

/// The offset of the cell that holds a fine position, which is measured from the middle of a cell.
pub(crate) fn cell_offset(fine: IVec2) -> IVec2 {
    (fine + FINE / 2).div_euclid(IVec2::splat(FINE))
}

/// A fine offset of up to 32 cells. It is half the size of an `IVec2`, as a world can hold half a million.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FineOffset([i16; 2]);

impl FineOffset {
    pub(crate) fn new(fine: IVec2) -> Self {
        Self([fine.x as i16, fine.y as i16])
    }

    pub(crate) fn get(self) -> IVec2 {
        ivec2(self.0[0].into(), self.0[1].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gaia::rules::map::grid::STEPS;

    #[test]
    fn a_steps_heading_is_exactly_that_step_and_each_heading_is_along_its_own_vector() {
        assert_eq!(STEPS.map(|step| Heading::from(step).vector()), STEPS.map(|step| step.offset() * FINE));
        assert!((0..360).map(Heading::from).all(|heading| Heading::along(heading.vector()) == Some(heading)));
    }

    #[test]
    fn a_turn_towards_a_goal_goes_the_shorter_way_and_stops_there() {
        let turned =
            |from: i32, goal: i32, most| i32::from(Heading::from(from).turned_towards(goal.into(), most, false));
        assert_eq!([turned(350, 20, 15), turned(20, 350, 15), turned(350, 20, 90)], [5, 5, 20]);
    }
}
