//! The frame round a board, which says on which shores its harbours lie.

use super::face::Resource::{Brick, Forest, Ore, Sheep, Wheat};
use super::layout::Layout;
use super::{ANY, Board, Harbour};
use crate::catan::rules::ids::Shore;

/// An official frame counts shores clockwise from the middle shore of a corner tile, where a side of three tiles begins.
const BASE_FRAME: &[usize] = &[0, 3, 7, 10, 13, 17, 20, 23, 27];
/// The 5–6 player board with a harbour on every other sea tile, and with the base game's frame and four short pieces.
const LARGE_FRAMES: [&[usize]; 2] =
    [&[0, 3, 7, 10, 14, 17, 21, 24, 28, 31, 34], &[0, 3, 7, 12, 15, 18, 21, 24, 27, 30, 33]];
/// The shores from one corner to the next, along a side of three tiles.
const SHORT_SIDE: i64 = 5;
/// On any other board, the shores from one harbour to the next repeat as they do on the base board.
const GAPS: [usize; 3] = [3, 4, 3];

const HARBOUR_CYCLE: [Harbour; 11] = [
    ANY,
    Harbour(Some(Brick)),
    ANY,
    Harbour(Some(Forest)),
    Harbour(Some(Ore)),
    ANY,
    Harbour(Some(Sheep)),
    Harbour(Some(Wheat)),
    ANY,
    ANY,
    Harbour(Some(Sheep)),
];

/// The shores that get a harbour in a standard set-up, and the harbours.
pub(crate) fn standard_harbours(layout: &Layout) -> (Vec<Shore>, Vec<Harbour>) {
    frames(layout).swap_remove(0).into_iter().zip(HARBOUR_CYCLE.into_iter().cycle()).unzip()
}

/// Where the harbour after the one on `shore` probably lies. A real frame may be turned any way round, so this follows
/// the one that has most of the harbours so far.
pub(super) fn next_harbour_shore(board: &Board, shore: Shore) -> Shore {
    let layout = &board.layout;
    let has_harbour = |shore: Shore| board.harbours[shore].is_some();
    let harbours_on = |frame: &Vec<Shore>| frame.iter().filter(|&&shore| has_harbour(shore)).count();
    // Reversed, because `max_by_key` returns the last of equals.
    let mut frame = frames(layout).into_iter().rev().max_by_key(harbours_on).unwrap_or_default();
    frame.sort_by_key(|&other| (other <= shore, other));
    let has_room = |&&shore: &&Shore| !(-1..=1).any(|steps| has_harbour(layout.shore_after(shore, steps)));
    frame.iter().find(has_room).or(frame.first()).copied().unwrap_or(shore)
}

/// Each way in which a frame fits the layout. There is at least one, and the first is the one that is dealt.
fn frames(layout: &Layout) -> Vec<Vec<Shore>> {
    let official: &[&[usize]] = match (layout.tiles.len(), layout.spots.len()) {
        (19, 54) => &[BASE_FRAME],
        (30, 80) => &LARGE_FRAMES,
        _ => &[],
    };
    let is_corner = |shore: Shore| layout.coast[shore].spots.iter().all(|&spot| layout.spots[spot].tiles.len() == 1);
    let begins_short_side = |&shore: &Shore| is_corner(shore) && is_corner(layout.shore_after(shore, SHORT_SIDE));
    let mut frames = Vec::new();
    for frame in official {
        for start in layout.all_shores().filter(begins_short_side) {
            frames.push(frame.iter().map(|&steps| layout.shore_after(start, steps as i64)).collect());
        }
    }
    if frames.is_empty() {
        let spaced = GAPS.iter().cycle().scan(0, |next, gap| Some(std::mem::replace(next, *next + gap)));
        frames.push(spaced.take_while(|shore| shore + 3 <= layout.coast.len()).map(Shore).collect());
    }
    frames
}
