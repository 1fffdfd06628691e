//! The cells around a cell that rules count, as offsets from it.

use std::sync::LazyLock;

use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const LONGEST_REACH: u32 = 16;

/// Every offset within the longest reach, the nearest first. The cell's own is left out.
static BY_DISTANCE: LazyLock<Vec<IVec2>> = LazyLock::new(|| {
    let reach = LONGEST_REACH as i32;
    let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y)));
    let mut offsets: Vec<_> = square.filter(|offset| (1..=reach * reach).contains(&offset.length_squared())).collect();
    offsets.sort_by_key(|offset| offset.length_squared());
    offsets
});

/// The four cells at its sides, or the eight with those at its corners.
pub(crate) fn nearest(count: usize) -> &'static [IVec2] {
    &BY_DISTANCE[..count]
}

/// The cells within a reach in a straight line, the nearest first.
pub(crate) fn within(reach: u32) -> &'static [IVec2] {
    &BY_DISTANCE[..BY_DISTANCE.partition_point(|offset| offset.length_squared() as u32 <= reach * reach)]
}
